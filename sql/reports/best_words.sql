-- One row per measure, with the word that leads by it.
--   measure: A column of rankings
--   word: The word in first place
--   score: Its value
with leaders as (
  select 1 as place, 'weighted_strength' as measure, word, weighted_strength as score
  from rankings where weighted_strength_rank = 1
  union all
  select 2, 'strength', word, strength from rankings where strength_rank = 1
  union all
  select 3, 'entropy', word, entropy from rankings where entropy_rank = 1
  union all
  select 4, 'expected_remaining', word, expected_remaining from rankings where expected_remaining_rank = 1
  union all
  select 5, 'worst_case', word, worst_case from rankings where worst_case_rank = 1
  union all
  select 6, 'group_count', word, group_count from rankings where group_count_rank = 1
)

select measure, word, score
from leaders
order by place
