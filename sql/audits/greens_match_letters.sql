-- Mean greens, taken from the pairs, equal what the letters' positions alone give.
--
-- inputs: words, answer_weights, rankings
with tiles as (
  select word_id, word, unnest([{{ l#, }}]) as letter, unnest([{{ #, }}]) as position
  from words
),

shares as (
  select letter, position, sum(weight) / (select sum(weight) from answer_weights) as share
  from tiles
  join answer_weights on answer_id = word_id
  group by letter, position
)

select word, mean_greens, coalesce(sum(share), 0) as from_letters
from tiles
left join shares using (letter, position)
join rankings using (word)
group by word, mean_greens
having abs(mean_greens - from_letters) > 1e-9
