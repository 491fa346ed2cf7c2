-- One row per legal guess.
--   word_id: The word's place in code point order, from 1
--   word: The word, in lower case
{{--   l#: The tile at position #
}}--   frequency: The word's count in the frequency file; NULL if unknown
--   prior: How plausible the word is as an answer, in (0, 1]. With a history, that is as the next answer
--   is_answer: Whether the word is on the answer list
--
-- loaded by code: kept_words
select
  (row_number() over (order by word))::integer as word_id,
  word,
  {{ l#, }}
  frequency,
  prior,
  is_answer
from kept_words
order by word
