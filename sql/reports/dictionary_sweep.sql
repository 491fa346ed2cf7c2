-- One row per dictionary size and rule: random play on that many of the most frequent words.
select pool_size as dictionary_size, rule, games, mean, ci_low, ci_high
from simulations
where experiment = 'dictionary-size'
order by dictionary_size, rule
