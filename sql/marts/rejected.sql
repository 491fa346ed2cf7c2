-- One row per input line that was not used. A dictionary's words of other lengths are not listed.
--   source: The file's name
--   line: The line in that file; the row or item where it has no lines
--   text: The cell that was at fault, without the rest of its row; empty for a title
--   reason: Why it was not used
--
-- loaded by code: rejections
select distinct source, line, text, reason
from rejections
order by all
