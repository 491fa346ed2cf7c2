-- One row per answer. shares[placing_id] is what that placing adds to a pattern code against it.
--
-- inputs: word_letters, tile_rule
with letter_shares as (
  select
    row_number() over (order by letter_id, in_answer) as part_id,
    letter_id,
    in_answer,
    list(share order by placing_id) as shares
  from tile_rule
  group by letter_id, in_answer
),

answer_letters as (
  select word_id, letter_id, coalesce(places, 0) as in_answer
  from (select distinct word_id from word_letters where is_answer)
  cross join (select distinct letter_id from word_letters)
  left join (select distinct word_id, letter_id, places from word_letters where is_answer) using (word_id, letter_id)
)

-- Placings are numbered letter by letter, so an answer's shares are those of each letter in turn.
select
  word_id as answer_id,
  flatten(list_select((select list(shares order by part_id) from letter_shares), list_sort(list(part_id)))) as shares
from answer_letters
join letter_shares using (letter_id, in_answer)
group by word_id
order by word_id
