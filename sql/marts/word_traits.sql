-- One row per legal guess, with what is known of it as a word.
--   word: The word
--   level: Its level in SCOWL, from 10 for the commonest words to 70; NULL if it has none, or the list is not English
--   is_familiar: Whether most speakers know it, and would not take offence
--   is_slur: Whether it is an English slur
--
-- loaded by code: traits
select word, level, is_familiar, is_slur
from traits
order by word
