-- One row per guess, with the measures that do not depend on the green weight.
-- Every sum is of whole numbers, because a parallel sum of floats varies in its last digits.
-- Rounding makes ties of scores that differ only by floating-point noise.
--
-- inputs: coded_groups, patterns, answer_weights, words
with measures as (
  select
    guess_id as word_id,
    sum(weight * greens) / total as mean_greens,
    sum(weight * yellows) / total as mean_yellows,
    round(sum((weight / total * log2(total / weight) * 1e15)::bigint) / 1e15, 10) as entropy,
    round(sum(weight::hugeint * size) / total, 10) as expected_remaining,
    max(size)::integer as worst_case,
    count(*)::integer as group_count
  from coded_groups
  join patterns using (pattern_code)
  cross join (select sum(weight)::double as total from answer_weights)
  group by guess_id, total
)

select word, is_answer, prior, measures.* exclude (word_id)
from measures
join words using (word_id)
