-- One row per answer, past ones included. The hardest for the casual player, who is a model of an ordinary person, come first.
--   answer: The hidden word
--   casual_mean: The guesses that the casual player takes to find it, on average
--   casual_loss_rate: The share of those games that go past the guess limit
--   best_guesses: Its guesses in the best strategy found for normal mode; NULL where none always wins
--   trap: The largest family of three or more answers that differ from it in one tile, such as _atch; NULL if it has none
--   expected_score: What people would score, with a loss as one more than the guess limit
--
-- inputs: best_play, family_members, letter_surprise
-- loaded by code: casual_answers
with traps as (
  select word, first(family order by size desc, position) as trap
  from family_members
  group by word
),
scores as (
  select *, sum(weight::hugeint * (casual_score * 1e9)::bigint) over () / sum(weight) over () / 1e9 as usual
  from casual_answers
  join letter_surprise using (word)
)
select
  word as answer,
  casual_mean,
  casual_loss_rate,
  guesses as best_guesses,
  trap,
  -- The four constants are fitted to real scores: see docs/methods.md.
  round(
    greatest(least(1 + 1.035 * (usual - 1) + 0.63 * (casual_score - usual) + 0.046 * in_place + 0.076 * rarest, getvariable('max_guesses') + 1), 1),
    6
  ) as expected_score
from scores
left join best_play on best_play.answer = word and mode = 'normal'
left join traps using (word)
order by casual_mean desc, word
