-- One row per measure and place, for the first ten places.
--   measure: The column of rankings
--   place: The place by that measure, from 1
--   word: The guess in that place
--   score: Its value by that measure
--
-- inputs: rankings
with places as (
  select word, unnest([
{{measure:    {number: <number>, measure: '<column>', place: <column>_rank, score: <column>::double},
}}  ], recursive := true)
  from rankings
)

select measure, place, word, score
from places
where place <= 10
order by number, place
