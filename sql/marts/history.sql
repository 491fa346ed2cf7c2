-- One row per day of --history, before the day of --as-of. It is empty without a history.
--   date: The day
--   answer: Its answer
--   is_repeat: Whether an earlier day had the same answer
--
-- loaded by code: past_answers
select date::date as date, answer, row_number() over (partition by answer order by date) > 1 as is_repeat
from past_answers
order by date
