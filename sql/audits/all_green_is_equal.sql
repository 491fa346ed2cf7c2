-- The all-green pairs are exactly each answer with itself.
--
-- inputs: pair_tiles, words
with all_green as (
  select guess_id, answer_id, 0 {{ + t# }} as tile_sum
  from pair_tiles
  where pattern_code = (3 ** getvariable('length') - 1)::integer
)

select guess_id, answer_id, word_id
from all_green
full join (select word_id from words where is_answer) on word_id = guess_id and word_id = answer_id
where guess_id is null or word_id is null or tile_sum <> 2 * getvariable('length')
