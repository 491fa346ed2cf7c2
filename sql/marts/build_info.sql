-- One row per fact about the build: format version, options, source hashes and stage fingerprints.
--   key: The fact's name, such as format_version, option.rule or stage.pairs.fingerprint
--   value: The fact, as text
select key, value
from staging.main.facts
order by key
