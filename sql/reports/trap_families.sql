-- One row per family of three or more answers that differ at one position only, largest first.
-- The strength strategy plays only words that fit, as a player caught in such a trap does.
--   family: The tiles that its answers share, with _ for the one that differs
--   size: The number of its answers
--   mean_guesses: Their guesses per game by the strength strategy, with each counting once
--   words: Its answers, between spaces
--
-- inputs: family_members, games, simulations
with played as (
  select answer as word, guesses
  from games
  join simulations using (simulation_id)
  where experiment = 'strategies' and simulations.strategy = 'strength' and simulations.mode = 'normal'
)

select
  family,
  count(*)::integer as size,
  sum(guesses) / count(*) as mean_guesses,
  string_agg(word, ' ' order by word) as words
from family_members
join played using (word)
group by family, position
order by count(*) desc, mean_guesses desc, family, position
