-- One row per guess and answer, self pairs included.
--   guess_id: The guess's word_id
--   answer_id: The answer's word_id
--   pattern_code: The colours in base 3, with the first tile as the lowest digit
{{--   t#: The colour of tile #: 0 grey, 1 yellow, 2 green
}}with pairs as (
  select guess_id, answer_id, {{ tiles[placing#]::integer as t#, }}
  from staging.guess_placings
  cross join staging.answer_tiles
  where guess_id between getvariable('first_guess') and getvariable('last_guess')
)

select
  guess_id,
  answer_id,
  0 {{ + t# * (3 ** (# - 1))::integer }} as pattern_code,
  {{ t#, }}
from pairs
