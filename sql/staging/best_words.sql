-- One row per searched mode, with the opener that needs the fewest guesses.
--
-- inputs: openers
select 'guesses' || if(mode = 'hard', '_in_hard_mode', '') as measure, guess as word, mean as score
from openers
where rank = 1 and mean is not null
order by mode desc
