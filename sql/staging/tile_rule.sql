-- One row per placing, and per places that its letter has in some answer. This is the colouring rule:
-- share is the placing's tile against such an answer, as a digit of the pattern code.
--
-- inputs: placings, word_letters
with answer_sides as (
  select letter_id, places as in_answer from word_letters where is_answer
  union
  select letter_id, 0 from placings
)

select
  placing_id,
  letter_id,
  in_answer,
  case
    when in_answer = 0 then 0
    when in_answer & here <> 0 then 2
    when getvariable('rule') = 'naive' then 1
    -- The answer's unmatched copies go to the guess's unmatched copies, from the left.
    when bit_count(in_guess & ~in_answer & (here - 1)) < bit_count(in_answer & ~in_guess) then 1
    else 0
  end * (3 ** (position - 1))::integer as share
from (select *, places as in_guess, 1 << (position - 1) as here from placings)
join answer_sides using (letter_id)
