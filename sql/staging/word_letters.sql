-- One row per word and position. `places` has a bit for each position of that letter in the word.
--
-- inputs: words
with tiles as (
  select word_id, is_answer, unnest([{{ l#, }}]) as letter, unnest([{{ #, }}]) as position
  from words
)

select
  word_id,
  is_answer,
  position,
  dense_rank() over (order by letter) as letter_id,
  bit_or(1 << (position - 1)) over (partition by word_id, letter) as places
from tiles
