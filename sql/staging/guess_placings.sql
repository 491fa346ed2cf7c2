-- One row per guess, with its placing at each position.
--
-- inputs: word_letters, placings
select
  word_id as guess_id,
  {{ any_value(placing_id) filter (position = #) as placing#, }}
from word_letters
join placings using (position, letter_id, places)
group by word_id
order by word_id
