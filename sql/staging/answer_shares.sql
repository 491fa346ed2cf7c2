-- One row per answer. shares[placing_id] is what that placing adds to a pattern code against it.
--
-- inputs: word_letters, placings, tile_rule
with answers as (
  select word_id, list(letter_id) as letter_ids, list(places) as places
  from word_letters
  where is_answer
  group by word_id
),

all_placings as (
  select
    list(letter_id order by placing_id) as placed_letters,
    flatten(list(shares order by placing_id)) as placed_shares
  from placings
  join tile_rule on tile_rule.position = placings.position and in_guess = places
)

select
  word_id as answer_id,
  list_transform(
    placed_letters,
    lambda letter_id, placing_id: placed_shares[
      ((placing_id - 1) << getvariable('length')) + coalesce(places[list_position(letter_ids, letter_id)], 0) + 1
    ]
  ) as shares
from answers
cross join all_placings
order by word_id
