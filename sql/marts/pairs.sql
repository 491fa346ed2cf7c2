-- One row per guess and answer: pair_tiles, made readable.
--   guess: The word played
--   answer: The hidden word
{{--   x#: The guess's tile at position #
--   y#: The answer's tile at position #
--   t#: The colour of tile #: 0 grey, 1 yellow, 2 green
}}--   greens: The number of green tiles
--   yellows: The number of yellow tiles
--   pattern: The colours as G, Y and B
--   strength: Yellows, plus greens times the green weight
--
-- inputs: pair_tiles, words, build_info
select
  guesses.word as guess,
  answers.word as answer,
  {{ guesses.l# as x#, }}
  {{ answers.l# as y#, }}
  {{ t#, }}
  0 {{ + (t# = 2)::integer }} as greens,
  0 {{ + (t# = 1)::integer }} as yellows,
  '' {{ || ['B', 'Y', 'G'][t# + 1] }} as pattern,
  yellows + greens * green_weight as strength
from pair_tiles
join words as guesses on guesses.word_id = guess_id
join words as answers on answers.word_id = answer_id
cross join (select value::double as green_weight from build_info where key = 'option.green-weight')
