-- One row per letter and position. Every word counts once, whatever the answer weights.
--   letter: The tile
--   position: Its position, from 1
--   answer_count: The answers that have it there
--   answer_share: answer_count as a share of all answers
--   word_count: The legal guesses that have it there
--   word_share: word_count as a share of all legal guesses
--
-- inputs: words
with tiles as (
  select is_answer, unnest([{{ l#, }}]) as letter, unnest([{{ #, }}]) as position
  from words
),

grid as (
  from (select distinct letter from tiles)
  cross join (select distinct position from tiles)
)

select
  letter,
  position,
  count(*) filter (is_answer)::integer as answer_count,
  answer_count / (select count(*) from words where is_answer) as answer_share,
  count(is_answer)::integer as word_count,
  word_count / (select count(*) from words) as word_share
from grid
left join tiles using (letter, position)
group by letter, position
order by letter, position
