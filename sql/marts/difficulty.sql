-- One row per answer, hardest first for the casual player, who is a model of an ordinary person.
--   answer: The hidden word
--   casual_mean: The guesses that the casual player takes to find it, on average
--   casual_loss_rate: The share of those games that go past the guess limit
--   best_guesses: Its guesses in the best strategy found for normal mode; NULL where none always wins
--   trap: The largest family of three or more answers that differ from it in one tile, such as _atch; NULL if it has none
--
-- inputs: best_play, family_members
-- loaded by code: casual_answers
with traps as (
  select word, first(family order by size desc, position) as trap
  from family_members
  group by word
)

select word as answer, casual_mean, casual_loss_rate, guesses as best_guesses, trap
from casual_answers
left join best_play on best_play.answer = word and mode = 'normal'
left join traps using (word)
order by casual_mean desc, word
