-- There are guesses × answers pairs, their ids add up, and their codes are patterns.
--
-- inputs: words, pair_tiles
with expected as (
  select
    count(*) * count(*) filter (is_answer) as pairs,
    sum(word_id) * count(*) filter (is_answer) as guess_ids,
    sum(word_id) filter (is_answer) * count(*) as answer_ids
  from words
),

found as (
  select
    count(*) as pairs,
    sum(guess_id) as guess_ids,
    sum(answer_id) as answer_ids,
    min(pattern_code) >= 0 and max(pattern_code) < 3 ** getvariable('length') as codes_fit
  from pair_tiles
)

from found, expected
where (found.pairs, found.guess_ids, found.answer_ids, codes_fit)
  is distinct from (expected.pairs, expected.guess_ids, expected.answer_ids, true)
