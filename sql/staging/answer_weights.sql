-- One row per answer. Weights are whole numbers, so that their sums are the same in any order.
--
-- inputs: words
select
  word_id as answer_id,
  case when getvariable('answer_weights') = 'prior' then (prior * 1e12)::bigint else 1 end as weight
from words
where is_answer
