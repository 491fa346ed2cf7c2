-- One row per strategy and number of guesses, in normal mode. `best` is the search's strategy.
--   strategy: The way of playing
--   opener: Its first guess; NULL where each game draws its own
--   mean: Its guesses per game
--   guesses: A number of guesses
--   games: The games that took that many
--   share: Those games, as a share of the strategy's, with each answer counting by its weight
--
-- inputs: best_play, words, answer_weights, simulations, guess_counts, games, openers
with best_games as (
  select guesses, weight
  from best_play
  join words on word = answer
  join answer_weights on answer_id = word_id
  where mode = 'normal'
),

-- Sampled games have drawn their answers by weight already.
weighed as (
  select simulation_id, guesses, sum(weight) / sum(sum(weight)) over (partition by simulation_id) as share
  from games
  join words on word = answer
  join answer_weights on answer_id = word_id
  group by simulation_id, guesses
),

counts as (
  select simulation_id, strategy, opener, mean, guesses, guess_counts.games, coalesce(weighed.share, guess_counts.share) as share
  from simulations
  join guess_counts using (simulation_id)
  left join weighed using (simulation_id, guesses)
  where experiment = 'strategies' and mode = 'normal'

  union all

  select
    null, 'best', guess, (select sum(guesses * weight) / sum(weight) from best_games),
    guesses, count(*), sum(weight) / sum(sum(weight)) over ()
  from best_games
  join openers on mode = 'normal' and rank = 1
  group by guess, guesses
)

select strategy, opener, mean, guesses, games, share
from counts
order by simulation_id nulls last, guesses
