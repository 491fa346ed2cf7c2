-- One row per claim of the two studies, put to the test on this warehouse's lists.
--   id: M1 to M3 for the Monte Carlo study, G1 to G9 for the Guess Strength study
--   claim: What the study says
--   measured: What was measured here
--   verdict: holds, partly, fails or not testable
--   method: How it was measured, and the rule that gives the verdict
--
-- loaded by code: verdicts
select id, claim, measured, verdict, method
from verdicts
order by id[1] desc, id
