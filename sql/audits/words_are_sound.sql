-- No two words have the same tiles, a word of plain letters is spelt by its tiles, and each has a prior in (0, 1].
--
-- inputs: words
select word, prior
from words
qualify count(*) over (partition by [{{ l#, }}]) > 1
  or word similar to '[ -~]+' and word is distinct from '' {{ || l# }}
  or not coalesce(prior > 0 and prior <= 1, false)
