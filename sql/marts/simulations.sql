-- One row per simulated run.
--   simulation_id: The run's number
--   experiment: strategies, green-weight, leading-openers, ordinary-openers, unknown-answers, dictionary-size or casual
--   rule: How tiles were coloured: wordle or naive
--   pool: What the player believed could be the answer: answers or words
--   pool_size: The number of words in that pool; in the dictionary-size experiment, the dictionary's size
--   green_weight: The green weight, which only the strength strategies use
--   strategy: The way of playing
--   opener: The first guess; NULL where each game draws its own
--   mode: normal or hard
--   games: The number of games
--   total_guesses: The guesses of all games together
--   mean: Guesses per game, by the answer weights
--   ci_low: The low end of the mean's 95% interval; NULL where the mean is exact
--   ci_high: The high end of that interval
--   median: The guesses of the median game
--   worst: The guesses of the longest game
--   failures: The games that took more guesses than the game allows
--
-- loaded by code: runs
select *
from runs
order by simulation_id
