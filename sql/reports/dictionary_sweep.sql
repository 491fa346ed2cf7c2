-- One row per dictionary size and rule: random play on that many of the most frequent words.
--   dictionary_size: How many of the most frequent words were played
--   rule: How tiles were coloured: wordle or naive
--   games: The number of games
--   mean: Guesses per game
--   ci_low: The low end of the mean's 95% interval
--   ci_high: The high end of that interval
--
-- inputs: simulations
select pool_size as dictionary_size, rule, games, mean, ci_low, ci_high
from simulations
where experiment = 'dictionary-size'
order by dictionary_size, rule
