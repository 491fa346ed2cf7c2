-- strength_at(green_weight): every guess's strength and weighted_strength at that green weight, strongest first.
--
-- inputs: rankings, word_traits
create macro strength_at(green_weight) as table
with _chosen as (
  select case
    when try_cast(green_weight as double) between 0 and 1000 then try_cast(green_weight as double)
    else error('strength_at needs a number from 0 to 1,000, such as 2.5, not ' || coalesce(green_weight::varchar, 'NULL') || '.')
  end as _per_green
),

_scored as (
  select word, is_answer, prior, round(mean_yellows + _per_green * mean_greens, 10) as strength
  from main.rankings
  cross join _chosen
)

select word, strength, round(strength * prior, 14) as weighted_strength
from _scored
join main.word_traits using (word)
order by strength desc, is_slur, is_answer desc, word
