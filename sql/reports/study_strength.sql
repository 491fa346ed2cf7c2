-- One row per rule and word, with its Guess Strength where every word is an answer and a green is worth 2.5.
-- It has a closed form, so it needs no cross join: a tile is green as often as words have its letter there,
-- and a letter's k-th copy is coloured as often as they have k copies of it (one copy, by the naive rule).
--   rule: How tiles were coloured: wordle or naive
--   word: The guess
--   strength: Its Guess Strength against all words
--   rank: Its place under that rule, strongest first
--
-- inputs: words
with tiles as (
  select word, letter, position, row_number() over (partition by word, letter order by position) as copy
  from (select word, unnest([{{ l#, }}]) as letter, unnest([{{ #, }}]) as position from words)
),

shares as (
  select
    word,
    count(*) over (partition by letter, position) as green,
    count(*) over (partition by letter, copy) as coloured,
    count(*) filter (copy = 1) over (partition by letter) as present
  from tiles
),

strengths as (
  select
    rule,
    word,
    (sum(if(rule = 'naive', present, coloured)) + 1.5 * sum(green)) / (select count(*) from words) as strength
  from shares
  cross join (values ('wordle'), ('naive')) as rules (rule)
  group by rule, word
)

select rule, word, strength, row_number() over (partition by rule order by strength desc, word)::integer as rank
from strengths
order by rule desc, rank
