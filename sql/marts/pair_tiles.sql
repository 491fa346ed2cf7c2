-- One row per guess and answer, self pairs included.
--   guess_id: The guess's word_id
--   answer_id: The answer's word_id
--   pattern_code: The colours in base 3, with the first tile as the lowest digit
{{--   t#: The colour of tile #: 0 grey, 1 yellow, 2 green
}}--
-- It selects one range of guesses. The tile columns are generated from the code.
select
  guess_id,
  answer_id,
  0 {{ + shares[placing#] }} as pattern_code
from staging.main.guess_placings
cross join staging.main.answer_shares
where guess_id between getvariable('first_guess') and getvariable('last_guess')
