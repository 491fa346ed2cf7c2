-- The best opener's games add up to its total, and none takes more guesses than the game allows.
--
-- inputs: openers, best_play
select mode, total_guesses, sum(guesses) as from_games, max(guesses) as worst
from openers
left join best_play using (mode)
where rank = 1
group by mode, total_guesses
having from_games is distinct from total_guesses or worst > getvariable('max_guesses')
