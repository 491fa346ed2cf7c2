-- A sample of the pairs has the colours that the plain rule gives.
-- Words that repeat a letter are where colouring goes wrong, so they are half of the sample.
--
-- inputs: words, pair_tiles, _colours_of
with sample as (
  select word_id, word, is_answer, [{{ l#, }}] as letters
  from words
  qualify row_number() over (partition by is_answer, list_unique(letters) < len(letters) order by md5(word)) <= 40
)

select
  guesses.word as guess,
  answers.word as answer,
  '' {{ || ['B', 'Y', 'G'][t# + 1] }} as stored,
  _colours_of(guesses.letters, answers.letters) as by_rule
from pair_tiles
join sample as guesses on guesses.word_id = guess_id
join sample as answers on answers.word_id = answer_id
where stored <> by_rule
