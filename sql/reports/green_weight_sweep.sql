-- One row per green weight: how the strength strategy does, and which word is strongest.
select
  green_weight,
  mean,
  failures,
  opener,
  first(word order by round(mean_yellows + green_weight * mean_greens, 10) desc, is_answer desc, word) as top_word
from simulations
cross join rankings
where experiment = 'green-weight'
group by green_weight, mean, failures, opener
order by green_weight
