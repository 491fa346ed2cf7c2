-- One row per mode and answer: its game in the best strategy found for the first of the openers.
--   mode: normal or hard
--   answer: The hidden word
--   guesses: How many guesses it takes
--   path: The guesses, between spaces
select mode, answer, guesses, path
from staging.main.best_games
order by mode desc, answer
