-- Each word is listed once, is spelled by its tiles, and has a prior in (0, 1].
--
-- inputs: words
select word, prior
from words
qualify count(*) over (partition by word) > 1
  or word is distinct from '' {{ || l# }}
  or not coalesce(prior > 0 and prior <= 1, false)
