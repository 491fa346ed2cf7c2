-- One row per fact about the build: format version, options, source hashes and stage fingerprints.
--   key: The fact's name, such as format_version, option.rule or stage.pairs.fingerprint
--   value: The fact, as text
--
-- loaded by code: facts
select key, value
from facts
order by key
