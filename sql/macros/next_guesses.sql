-- next_guesses('crane:BYBBG'): every guess, measured as in rankings on the answers that fit, highest entropy first.
--
-- inputs: words_left, words, word_traits, pair_tiles
create macro next_guesses(turns) as table
with _fitting as materialized (from words_left(turns)),

_left as materialized (
  select
    word_id as answer_id,
    case when getvariable('answer_weights') = 'prior' then (prior * 1e12)::bigint else 1 end as weight
  from _fitting
  join main.words using (word, prior)
),

_groups as (
  select guess_id, pattern_code, count(*) as size, sum(weight)::bigint as weight
  from main.pair_tiles
  join _left using (answer_id)
  group by guess_id, pattern_code
),

_tile_counts as (
  select
    pattern_code,
    0 {{ + (pattern_code // (3 ** (# - 1))::integer % 3 = 2)::integer }} as greens,
    0 {{ + (pattern_code // (3 ** (# - 1))::integer % 3 = 1)::integer }} as yellows
  from (select range::integer as pattern_code from range((3 ** getvariable('length'))::integer))
),

_measures as (
  select
    guess_id as word_id,
    max(pattern_code) = 3 ** getvariable('length') - 1 as is_candidate,
    round(sum(weight * yellows) / total + getvariable('green_weight') * (sum(weight * greens) / total), 10) as strength,
    round(sum((weight / total * log2(total / weight) * 1e15)::bigint) / 1e15, 10) as entropy,
    round(sum(weight::hugeint * size) / total, 10) as expected_remaining,
    max(size)::integer as worst_case,
    count(*)::integer as group_count
  from _groups
  join _tile_counts using (pattern_code)
  cross join (select sum(weight)::double as total from _left)
  group by guess_id, total
)

select word, _measures.* exclude (word_id)
from _measures
join main.words using (word_id)
join main.word_traits using (word)
order by entropy desc, is_slur, is_candidate desc, word
