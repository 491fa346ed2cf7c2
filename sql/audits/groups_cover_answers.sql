-- Every guess is ranked, and its groups hold each answer once.
--
-- inputs: words, pattern_groups, rankings
with totals as (
  select guess as word, sum(size) as answers, count(*) as groups
  from pattern_groups
  group by guess
)

select word, answers, groups, group_count
from words
left join totals using (word)
left join rankings using (word)
where answers is distinct from (select count(*) from words where is_answer)
  or groups is distinct from group_count
