-- One row per guess, with each letter's placing at its first position.
select
  word_id as guess_id,
  {{
  coalesce(any_value(placing_id) filter (first_position = #), 1) as placing#, }}
from staging.letter_places
join staging.placings using (letter_id, places)
group by word_id
order by word_id
