-- One row per leading fixed pair, in normal mode. It is not exhaustive: only --prove shows that no other pair beats the first.
--   rank: Place by mean, among these pairs
--   first: The first word
--   second: The word that is always played next, unless the first one wins
--   entropy: The information in the colours of both, in bits
--   expected_remaining: The answers that still fit after both, on average
--   worst_case: The most answers that can still fit after both
--   group_count: The number of different colourings that the two can get
--   mean: Guesses a game with the best play after them; NULL where no sure win was found
--   status: Of that mean: proven, upper-bound (from a screened or narrow search) or unsolvable (proven to have no sure win)
--
-- loaded by code: valued_pairs
select *
from valued_pairs
order by rank
