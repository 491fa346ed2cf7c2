-- One row per game of a deterministic run.
--   simulation_id: The run in simulations
--   strategy: The run's strategy
--   opener: The run's first guess
--   mode: The run's mode
--   answer: The hidden word
--   guesses: How many guesses it took
--   path: The guesses, between spaces
--
-- loaded by code: played_games
select *
from played_games
order by simulation_id, answer
