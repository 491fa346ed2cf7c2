-- Each run's total agrees with its histogram, and a deterministic run plays each answer once.
--
-- inputs: simulations, guess_counts, games, words
with histograms as (
  select simulation_id, sum(guesses * games) as from_histogram from guess_counts group by all
),

played as (
  select simulation_id, sum(guesses) as from_games, count(distinct answer) as answers from games group by all
)

select simulation_id, total_guesses, from_histogram, from_games, answers
from simulations
left join histograms using (simulation_id)
left join played using (simulation_id)
where from_histogram is distinct from total_guesses
  or strategy not in ('random', 'casual')
  and (from_games, answers) is distinct from (total_guesses, (select count(*) from words where is_answer))
