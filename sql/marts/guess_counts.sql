-- One row per simulated run and number of guesses: its histogram.
--   simulation_id: The run in simulations
--   guesses: A number of guesses
--   games: The games that took that many
--   share: Those games, as a share of the run's
--
-- loaded by code: histograms
select simulation_id, guesses, games, share
from histograms
order by simulation_id, guesses
