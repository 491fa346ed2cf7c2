-- One row per legal guess, with what is known of it as a word.
--   word: The word
--   level: Its level in SCOWL, from 10 for the commonest words to 70; NULL if it has none, or the list is not English
--   is_familiar: Whether most speakers know it, and would not take offence
--   is_slur: Whether it is an English slur
--   base_prior: Its prior before any history is allowed for
--   base_role: What it is without the history: answer or guess; NULL for a word that only the history has
--
-- loaded by code: traits
select word, level, is_familiar, is_slur, base_prior, base_role
from traits
order by word
