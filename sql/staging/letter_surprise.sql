-- One row per word: how unusual its letters are among likely words, beside those of the average likely word.
-- `in_place` adds up the surprise of each letter at its position, and `rarest` is that of the letter that fewest words have.
-- Surprise is minus the logarithm of a share. Weights and surprises are whole numbers, whose sums are the same in any order.
--
-- inputs: words, word_traits
with tiles as (
  select word, (base_prior * 1e12)::bigint as weight, unnest([{{ l#, }}]) as letter, unnest([{{ #, }}]) as position
  from words
  join word_traits using (word)
),
shares as (
  select
    word,
    weight,
    sum(weight) over (partition by position) as total,
    sum(weight) over (partition by letter, position) as here,
    sum(weight) filter (is_first) over (partition by letter) as anywhere
  from (select *, position = min(position) over (partition by word, letter) as is_first from tiles)
),
surprises as (
  select word, weight, sum((ln(total / here) * 1e9)::bigint) as in_place, max((ln(total / anywhere) * 1e9)::bigint) as rarest
  from shares
  group by word, weight
)
select
  word,
  weight,
  (in_place - sum(weight * in_place) over () / sum(weight) over ()) / 1e9 as in_place,
  (rarest - sum(weight::hugeint * rarest) over () / sum(weight) over ()) / 1e9 as rarest
from surprises
