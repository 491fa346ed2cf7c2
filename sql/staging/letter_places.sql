-- One row per word and distinct letter, with the letter's positions as bits: 1 for the first, 2, 4, …
with tiles as (
  select word_id, is_answer, unnest([{{ l#, }}]) as letter, unnest([{{ #, }}]) as position
  from words
)

select
  word_id,
  is_answer,
  dense_rank() over (order by letter) as letter_id,
  min(position) as first_position,
  bit_or(1 << (position - 1)) as places
from tiles
group by word_id, is_answer, letter
