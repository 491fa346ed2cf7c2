-- One row per mode and answer: its game in the best strategy found for the best opener.
--   mode: normal or hard
--   answer: The hidden word
--   guesses: How many guesses it takes
--   path: The guesses, between spaces
--
-- loaded by code: best_games
select mode, answer, guesses, path
from best_games
order by mode desc, answer
