-- One row per guess, measured as a first word. Ties in a rank go to an answer, then to code point order.
--   word: The guess
--   is_answer: Whether it is on the answer list
--   prior: How plausible it is as an answer, in (0, 1]
--   mean_greens: Green tiles, averaged over the answers
--   mean_yellows: Yellow tiles, averaged over the answers
--   strength: Guess Strength: mean_yellows, plus mean_greens times the green weight
--   weighted_strength: strength times prior
--   entropy: The information in its colours, in bits
--   expected_remaining: The answers that still fit after it, on average
--   worst_case: The most answers that can still fit after it
--   group_count: The number of different patterns that it can get
--   strength_rank: Place by strength, highest first
--   weighted_strength_rank: Place by weighted_strength, highest first
--   entropy_rank: Place by entropy, highest first
--   expected_remaining_rank: Place by expected_remaining, lowest first
--   worst_case_rank: Place by worst_case, lowest first
--   group_count_rank: Place by group_count, highest first
with measures as (
  -- `rank --green-weight` reads these from `rankings`, whose own strength would shadow the one below.
  select word, is_answer, prior, mean_greens, mean_yellows, entropy, expected_remaining, worst_case, group_count
  from query_table(getvariable('measures'))
),

scored as (
  -- Rounding makes ties of scores that differ only by floating-point noise.
  select
    word,
    is_answer,
    prior,
    mean_greens,
    mean_yellows,
    round(mean_yellows + getvariable('green_weight') * mean_greens, 10) as strength,
    round(strength * prior, 14) as weighted_strength,
    round(entropy, 10) as entropy,
    round(expected_remaining, 10) as expected_remaining,
    worst_case,
    group_count
  from measures
)

select
  *,
  row_number() over (order by strength desc, is_answer desc, word)::integer as strength_rank,
  row_number() over (order by weighted_strength desc, is_answer desc, word)::integer as weighted_strength_rank,
  row_number() over (order by entropy desc, is_answer desc, word)::integer as entropy_rank,
  row_number() over (order by expected_remaining, is_answer desc, word)::integer as expected_remaining_rank,
  row_number() over (order by worst_case, is_answer desc, word)::integer as worst_case_rank,
  row_number() over (order by group_count desc, is_answer desc, word)::integer as group_count_rank
from scored
order by word
