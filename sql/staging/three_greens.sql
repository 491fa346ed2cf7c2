-- One row: over all pairs with exactly three greens, the answers that those colours leave, on average.
--
-- inputs: pattern_groups
select coalesce(sum(size), 0) as pairs, sum(size::bigint * size) / sum(size) as answers_left
from pattern_groups
where length(pattern) - length(replace(pattern, 'G', '')) = 3
