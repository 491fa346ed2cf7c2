-- One row per scored opener and mode, with the guesses that a game takes after it. Normal mode has every legal guess, unless the game is very large.
--   word: The opener
--   mode: normal or hard
--   is_familiar: Whether most speakers know it
--   mean: Guesses a game with the best play found. Without a sure win, games run on to their end
--   behind: How far that is above the best word of the mode, which always wins if any does
--   status: proven (exact, and it always wins), unsolvable (exact, and no play always wins) or upper-bound (the mean may be too high)
--   failures: The answers that this play finds only after the guess limit
--   trap: Where there are failures: the tiles shared by words that cannot all be found in time, such as _atch
--   casual_mean: Guesses a game for the casual player, who plays alike in both modes; NULL for a word that was not sampled
--   casual_loss_rate: The share of that player's games that go past the guess limit
--   rank: Place within the mode. Sure wins come first, then the least mean, and ties are broken as in rankings
--
-- inputs: words, word_traits
-- loaded by code: searched_scores, casual_scores
select
  word,
  mode,
  is_familiar,
  mean,
  mean - first(mean) over (partition by mode order by failures is distinct from 0, mean) as behind,
  status,
  failures,
  trap,
  casual_mean,
  casual_loss_rate,
  row_number() over (
    partition by mode order by failures is distinct from 0, mean nulls last, is_slur, is_answer desc, word
  )::integer as rank
from searched_scores
left join casual_scores using (word)
join words using (word)
join word_traits using (word)
order by mode desc, rank
