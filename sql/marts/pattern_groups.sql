-- One row per guess and pattern that it can get.
--   guess: The word played
--   pattern: The colours as G, Y and B
--   size: The number of answers that give this pattern
--
-- inputs: coded_groups, words, patterns
select word as guess, pattern, size::integer as size
from coded_groups
join words on word_id = guess_id
join patterns using (pattern_code)
