-- One row per placing: a letter with a set of places that it has in some guess.
-- The first has no places. It stands for a repeat, whose letter is counted at its first position.
with placings as (
  select letter_id, places from staging.letter_places
  union
  select 1, 0
)

select row_number() over (order by places, letter_id) as placing_id, letter_id, places
from placings
