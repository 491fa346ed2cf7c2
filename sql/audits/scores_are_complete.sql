-- Each opener that the casual player has tried has both modes, and any opener fails only where it has no sure win. Each answer has a difficulty.
--
-- inputs: opener_scores, difficulty, words
select word
from opener_scores
group by word
having count(casual_mean) not in (0, 2) or bool_or(status = 'proven' and failures <> 0 or status = 'unsolvable' and failures = 0)

union all

select word
from words
anti join difficulty on answer = word and casual_mean >= 1
where is_answer
