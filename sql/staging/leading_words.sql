-- One row per guess, with its best place by any measure: among all words, and among familiar ones.
-- Guess Strength has its usual green weight here, so that --green-weight does not change which words are scored.
--
-- inputs: rankings, word_traits
with familiarity as (
  select
    rankings.* exclude (strength, strength_rank, weighted_strength_rank),
    is_answer and word_traits.is_familiar as is_familiar,
    round(mean_yellows + 2.5 * mean_greens, 10) as usual,
    row_number() over (order by usual desc, is_slur, is_answer desc, word) as strength_rank,
    row_number() over (order by round(usual * prior, 14) desc, is_slur, is_answer desc, word) as weighted_strength_rank
  from rankings
  join word_traits using (word)
)

select
  word,
  is_answer,
  entropy_rank,
  -- The number of groups foretells the total best, so more of its leaders are taken.
  least(
    strength_rank, weighted_strength_rank, entropy_rank, expected_remaining_rank, worst_case_rank,
    group_count_rank / 4,
    case when is_familiar then row_number() over (partition by is_familiar order by group_count_rank) end
  ) as lead
from familiarity
order by lead, entropy_rank
