-- One row per scored opener and mode, for wins within the guess limit.
--   guess: The opener
--   mode: normal or hard
--   total_guesses: The least total over all answers that was found; NULL where no win was, and with --answer-weights prior
--   mean: Guesses a game
--   status: proven, upper-bound (from a screened or narrow search) or unsolvable (proven so)
--   rank: Place by mean within the mode, with ties broken as in rankings
--
-- inputs: words, word_traits
-- loaded by code: solutions
select
  guess,
  mode,
  total_guesses,
  mean,
  status,
  row_number() over (partition by mode order by mean nulls last, is_slur, is_answer desc, guess)::integer as rank
from solutions
join words on word = guess
join word_traits using (word)
order by mode desc, rank
