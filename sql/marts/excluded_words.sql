-- One row per legal guess that --exclude-answers names. The helper takes these to be unlikely answers.
--   word: The word
--   was_answer: Whether it was on the answer list until it was excluded
--
-- loaded by code: exclusions
select word, was_answer
from exclusions
order by word
