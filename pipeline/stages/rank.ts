import type { Facts } from "../warehouse/build-info.ts";
import { type Build, modelsFor } from "./stage.ts";

export async function run(build: Build): Promise<Facts> {
  const models = await modelsFor(build, Number(build.facts.length));
  await models.stage("staging/answer_weights");
  await models.stage("staging/patterns");
  // Lets DuckDB count up to 2^22 guess × pattern groups in an array, without hashing.
  await build.db.run("set perfect_ht_threshold = 22");
  await models.stage("staging/coded_groups");
  await models.stage("staging/word_measures");

  await build.db.setVariables({ measures: "staging.main.word_measures" });
  await models.table("marts/rankings");
  await models.table("marts/pattern_groups");
  await models.table("marts/letter_stats");

  await models.audit("audits/groups_cover_answers");
  await models.audit("audits/greens_match_letters");
  await build.db.run("drop table staging.main.coded_groups");
  return {};
}
