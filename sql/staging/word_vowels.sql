-- One row per guess, with its number of different vowels and its place among the words in use that have the most.
--
-- inputs: words, word_traits, rankings
with counted as (
  select
    word,
    base_prior as prior,
    frequency,
    entropy_rank,
    list_unique(
      list_filter(list_transform([{{ l#, }}], lambda tile: strip_accents(tile)), lambda tile: contains('aeiouаеиоуыэюяαεηιουω', tile))
    ) as vowels
  from words
  join word_traits using (word)
  join rankings using (word)
)

select
  word,
  vowels,
  row_number() over (order by frequency is null, vowels desc, round(prior, 1) desc, frequency desc, entropy_rank) as by_vowels
from counted
