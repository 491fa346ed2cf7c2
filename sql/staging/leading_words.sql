-- One row per guess, with its best place by any measure: among all words, and among familiar ones.
--
-- inputs: rankings, word_traits
with familiarity as (
  select rankings.*, is_answer and word_traits.is_familiar as is_familiar
  from rankings
  join word_traits using (word)
)

select
  word,
  is_answer,
  is_familiar,
  entropy_rank,
  -- The number of groups foretells the total best, so more of its leaders are taken.
  least(
    strength_rank, weighted_strength_rank, entropy_rank, expected_remaining_rank, worst_case_rank,
    group_count_rank / 4,
    case when is_familiar then row_number() over (partition by is_familiar order by group_count_rank) end
  ) as lead
from familiarity
order by lead, entropy_rank
