-- One row per colouring of the best opener, short of a win, with the guess that best play makes next.
--   opener: The best opener
--   pattern: Its colours as G, Y and B
--   answers: The answers that give those colours
--   second_guess: What best play guesses next
--   mean_guesses: Guesses per game for those answers
--
-- inputs: best_play, pair_tiles, words, answer_weights, openers
with played as (
  select answer, guesses, string_split(path, ' ') as path
  from best_play
  where mode = 'normal' and guesses > 1
),

colourings as (
  select word as answer, '' {{ || ['B', 'Y', 'G'][t# + 1] }} as pattern, weight
  from pair_tiles
  join answer_weights using (answer_id)
  join words on word_id = answer_id
  where guess_id = (select word_id from openers join words on word = guess where mode = 'normal' and rank = 1)
)

select
  path[1] as opener,
  pattern,
  count(*)::integer as answers,
  path[2] as second_guess,
  sum(guesses * weight) / sum(weight) as mean_guesses
from played
join colourings using (answer)
group by opener, pattern, second_guess
order by translate(pattern, 'BYG', '012')
