-- One row per set of places that a letter has in some guess.
-- What a letter adds to a pattern code depends only on its places in the guess and in the answer.
-- So the colouring rule is applied here, once: shares[answer_places + 1] is that amount.
with guess_sides as (
  select places as in_guess from staging.letter_places
  union
  select 0
),

tiles as (
  select
    in_guess,
    in_answer,
    position,
    1 << (position - 1) as here,
    case
      when in_guess & here = 0 or in_answer = 0 then 0
      when in_answer & here <> 0 then 2
      when getvariable('rule') = 'naive' then 1
      -- The answer's unmatched copies go to the guess's unmatched copies, from the left.
      when bit_count(in_guess & ~in_answer & (here - 1)) < bit_count(in_answer & ~in_guess) then 1
      else 0
    end as tile
  from guess_sides
  cross join range(1 << getvariable('length')) as answer_sides (in_answer)
  cross join range(1, getvariable('length') + 1) as positions (position)
),

shares as (
  select in_guess, in_answer, sum(tile * 3 ** (position - 1))::integer as share
  from tiles
  group by all
)

select in_guess, list(share order by in_answer) as shares
from shares
group by in_guess
