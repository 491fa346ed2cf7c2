-- One row per guess, with how much it matters to opener_scores. The first words get more effort, and a usual build also
-- scores those with a place up to 1 in hard mode and for the casual player: the 100 leaders, the 90 best familiar words, the
-- 30 in use with the most vowels, 30 from the best entropy to the worst, and the 450 that people are likeliest to open with.
--
-- inputs: leading_words, rankings, word_traits, word_vowels
with traits as (
  select
    word,
    lead,
    rankings.entropy_rank,
    group_count_rank,
    word_traits.is_familiar,
    is_slur,
    base_prior as prior,
    -- People open with words that come to mind and that get many colours.
    round(base_prior * (mean_greens + mean_yellows) ** 2, 14) as appeal,
    vowels,
    by_vowels,
    ntile(30) over (order by rankings.entropy_rank) as band
  from leading_words
  join rankings using (word)
  join word_traits using (word)
  join word_vowels using (word)
),

places as (
  select
    *,
    row_number() over (order by lead, entropy_rank) as as_leader,
    row_number() over (order by is_familiar desc, group_count_rank) as as_familiar,
    row_number() over (order by is_slur, appeal desc, entropy_rank) as as_played,
    row_number() over (partition by band order by is_slur, prior desc, entropy_rank) = 1 as stands_for_band
  from traits
)

select
  word,
  as_leader,
  least(
    as_leader / 100,
    as_played / 450,
    if(is_familiar, as_familiar / 90, null),
    -- The article names the first few of these, so they are drawn to the front.
    if(vowels > 0 and not is_slur, (by_vowels / 30) ** 3, null),
    -- Steps of 17 go round all the bands, so that a build that takes few still spans the range.
    if(stands_for_band, (band * 17 % 30 + 1) / 30, null)
  ) as place
from places
order by place, entropy_rank
