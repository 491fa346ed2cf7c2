-- One row per green weight: how the strength strategy does, and which word is strongest.
--   green_weight: How many yellows a green is worth
--   mean: Guesses per game of the strength strategy
--   failures: Its games that took more guesses than the game allows
--   opener: Its first guess
--   top_word: The strongest of all guesses
--
-- inputs: simulations, rankings, word_traits
select
  green_weight,
  mean,
  failures,
  opener,
  first(word order by round(mean_yellows + green_weight * mean_greens, 10) desc, is_slur, is_answer desc, word) as top_word
from simulations
cross join rankings
join word_traits using (word)
where experiment = 'green-weight'
group by green_weight, mean, failures, opener
order by green_weight
