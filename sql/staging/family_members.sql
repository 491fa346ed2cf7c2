-- One row per answer and family. A family is three or more answers that differ at one position only.
--
-- inputs: words
with members as (
  select
    word,
    unnest([{{ array_to_string(tiles[:# - 1] || ['_'] || tiles[# + 1:], ''), }}]) as family,
    unnest([{{ #, }}]) as position
  from (select word, [{{ l#, }}] as tiles from words where is_answer)
)

select *, count(*) over (partition by family, position) as size
from members
qualify size >= 3
