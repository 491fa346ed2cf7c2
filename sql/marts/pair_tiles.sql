-- One row per guess and answer, self pairs included.
--   guess_id: The guess's word_id
--   answer_id: The answer's word_id
--   pattern_code: The colours in base 3, with the first tile as the lowest digit
{{--   t#: The colour of tile #: 0 grey, 1 yellow, 2 green
}}--
-- This is the fast way to colour. The macro _colours_of has the plain way, and an audit checks one by the other.
-- The table stores only the first three columns, and generates the tiles from the code.
--
-- inputs: guess_placings, answer_shares
select
  guess_id,
  answer_id,
  0 {{ + shares[placing#] }} as pattern_code,
{{  pattern_code // (3 ** (# - 1))::integer % 3 as t#,
}}from guess_placings
cross join answer_shares
