-- One row per simulated opener: its measures, and the guesses that entropy play takes after it.
select
  word,
  replace(experiment, '-openers', '') as kind,
  strength,
  entropy,
  entropy_rank,
  mean
from simulations
join rankings on word = opener
where experiment in ('leading-openers', 'ordinary-openers')
order by mean, word
