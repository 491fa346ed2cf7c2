-- One row per strategy and number of guesses, in normal mode. `best` is the search's strategy.
with counts as (
  select simulation_id, strategy, opener, mean, guesses, guess_counts.games, share
  from simulations
  join guess_counts using (simulation_id)
  where experiment = 'strategies' and mode = 'normal'

  union all

  select null, 'best', guess, mean, guesses, count(*), count(*) / sum(count(*)) over ()
  from best_play
  join openers using (mode)
  where mode = 'normal' and rank = 1
  group by guess, mean, guesses
)

select strategy, opener, mean, guesses, games, share
from counts
order by simulation_id nulls last, guesses
