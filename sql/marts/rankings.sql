-- One row per guess, measured as a first word. A slur loses every tie, and other ties go to an answer, then to code point order.
--   word: The guess
--   is_answer: Whether it is on the answer list
--   prior: How plausible it is as an answer, in (0, 1]
--   mean_greens: Green tiles, averaged over the answers
--   mean_yellows: Yellow tiles, averaged over the answers
{{measure:--   <column>: <meaning>
}}{{measure:--   <column>_rank: Place by <column>, <best> first
}}--
-- inputs: word_measures, word_traits
with scored as (
  -- Rounding makes ties of scores that differ only by floating-point noise.
  select
    *,
    round(mean_yellows + getvariable('green_weight') * mean_greens, 10) as strength,
    round(strength * prior, 14) as weighted_strength
  from word_measures
  join (select word, is_slur from word_traits) using (word)
)

select
  word,
  is_answer,
  prior,
  mean_greens,
  mean_yellows,
{{measure:  <column>,
}}{{measure:  row_number() over (order by <column> <order>, is_slur, is_answer desc, word)::integer as <column>_rank,
}}from scored
order by word
