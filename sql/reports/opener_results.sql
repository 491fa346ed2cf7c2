-- One row per simulated opener: its measures, and the guesses that entropy play takes after it.
--   word: The opener
--   kind: leading, or ordinary for one that was picked to span the range
--   strength: Its Guess Strength
--   entropy: The information in its colours, in bits
--   entropy_rank: Its place by entropy
--   mean: Guesses per game when entropy play follows it
--
-- inputs: simulations, rankings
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
