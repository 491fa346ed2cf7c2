-- One row per guess, with its placing at each position.
select
  word_id as guess_id,
  {{ any_value(placing_id) filter (position = #) as placing#, }}
from staging.main.word_letters
join staging.main.placings using (position, letter_id, places)
group by word_id
order by word_id
