-- The best opener's games add up to its total and its mean, and none takes more guesses than the game allows.
--
-- inputs: openers, best_play, words, answer_weights
with played as (
  select mode, sum(guesses) as total, sum(guesses * weight) / sum(weight) as played_mean, max(guesses) as worst
  from best_play
  join words on word = answer
  join answer_weights on answer_id = word_id
  group by mode
)

select *
from openers
left join played using (mode)
where rank = 1
  and (
    total <> total_guesses
    or (played_mean is null) <> (mean is null)
    -- The search rounds the weights in its own way.
    or abs(played_mean - mean) > 1e-5
    or worst > getvariable('max_guesses')
  )
