-- One row per answer, hardest first: its guesses under the deterministic strategies, in both modes.
--   answer: The hidden word
--   mean_guesses: Its guesses, averaged over the runs
--   worst: Its guesses in the worst run
--   failures: The runs in which it took more guesses than the game allows
--   runs: The number of runs
--
-- inputs: games, simulations
select
  answer,
  sum(guesses) / count(*) as mean_guesses,
  max(guesses) as worst,
  count(*) filter (guesses > getvariable('max_guesses'))::integer as failures,
  count(*)::integer as runs
from games
join simulations using (simulation_id)
where experiment = 'strategies'
group by answer
order by mean_guesses desc, answer
