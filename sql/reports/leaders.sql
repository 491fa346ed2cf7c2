-- One row per measure and place, for the first ten places.
with places as (
  select 1 as measure_order, 'weighted_strength' as measure, weighted_strength_rank as place, word, weighted_strength as score
  from rankings
  union all
  select 2, 'strength', strength_rank, word, strength from rankings
  union all
  select 3, 'entropy', entropy_rank, word, entropy from rankings
  union all
  select 4, 'expected_remaining', expected_remaining_rank, word, expected_remaining from rankings
  union all
  select 5, 'worst_case', worst_case_rank, word, worst_case from rankings
  union all
  select 6, 'group_count', group_count_rank, word, group_count from rankings
)

select measure, place, word, score
from places
where place <= 10
order by measure_order, place
