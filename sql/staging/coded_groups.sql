-- One row per guess and pattern code.
-- Only one branch runs: equal weights need no join, which is a third of the work.
--
-- inputs: pair_tiles, answer_weights
select guess_id, pattern_code, count(*) as size, count(*) as weight
from pair_tiles
where getvariable('answer_weights') = 'equal'
group by all

union all

select guess_id, pattern_code, count(*), sum(weight)::bigint
from pair_tiles
join answer_weights using (answer_id)
where getvariable('answer_weights') = 'prior'
group by all
