-- One row per placing: a letter at a position, with all its places in the guess.
-- Guesses that share a placing get the same tile there, whatever the answer.
--
-- inputs: word_letters
select row_number() over (order by letter_id, position, places) as placing_id, position, letter_id, places
from (select distinct position, letter_id, places from word_letters)
