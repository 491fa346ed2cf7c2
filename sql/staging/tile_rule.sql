-- One row per position and set of places in the guess. This is the colouring rule:
-- shares[in_answer + 1] is the tile there, as a digit of the pattern code,
-- where in_answer is that letter's places in the answer.
--
-- inputs: placings
with guess_sides as (
  select distinct position, places as in_guess, 1 << (position - 1) as here
  from placings
)

select
  position,
  in_guess,
  list_transform(
    range(1 << getvariable('length')),
    lambda in_answer: case
      when in_answer = 0 then 0
      when in_answer & here <> 0 then 2
      when getvariable('rule') = 'naive' then 1
      -- The answer's unmatched copies go to the guess's unmatched copies, from the left.
      when bit_count(in_guess & ~in_answer & (here - 1)) < bit_count(in_answer & ~in_guess) then 1
      else 0
    end * 3 ** (position - 1)
  )::integer[] as shares
from guess_sides
