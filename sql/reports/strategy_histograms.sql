-- One row per strategy and number of guesses, in normal mode. `best` is the search's strategy.
with best_games as (
  select guesses, weight
  from best_play
  join words on word = answer
  join staging.main.answer_weights on answer_id = word_id
  where mode = 'normal'
),

counts as (
  select simulation_id, strategy, opener, mean, guesses, guess_counts.games, share
  from simulations
  join guess_counts using (simulation_id)
  where experiment = 'strategies' and mode = 'normal'

  union all

  select
    null, 'best', guess, (select sum(guesses * weight) / sum(weight) from best_games),
    guesses, count(*), count(*) / sum(count(*)) over ()
  from best_games
  join openers on mode = 'normal' and rank = 1
  group by guess, guesses
)

select strategy, opener, mean, guesses, games, share
from counts
order by simulation_id nulls last, guesses
