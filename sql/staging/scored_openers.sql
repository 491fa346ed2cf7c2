-- One row per scored opener, best first, with all that the article says of it.
--
-- inputs: opener_scores, rankings, word_traits, word_vowels
select
  word,
  normal.rank,
  normal.mean,
  normal.status,
  normal.failures,
  normal.trap,
  if(hard.status is null, null, {mean: hard.mean, status: hard.status, failures: hard.failures, trap: hard.trap}) as hard,
  hard.rank as by_hard_mode,
  normal.casual_mean,
  normal.is_familiar,
  is_slur,
  strength,
  entropy,
  vowels,
  by_vowels
from opener_scores as normal
left join (from opener_scores where mode = 'hard') as hard using (word)
join rankings using (word)
join word_traits using (word)
join word_vowels using (word)
where normal.mode = 'normal'
order by normal.rank
