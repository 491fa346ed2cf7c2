-- One row per pattern code.
--
-- inputs: none
with tiles as (
  select pattern_code::integer as pattern_code, {{ pattern_code // (3 ** (# - 1))::integer % 3 as t#, }}
  from range((3 ** getvariable('length'))::integer) as codes (pattern_code)
)

select
  pattern_code,
  '' {{ || ['B', 'Y', 'G'][t# + 1] }} as pattern,
  0 {{ + (t# = 2)::integer }} as greens,
  0 {{ + (t# = 1)::integer }} as yellows
from tiles
