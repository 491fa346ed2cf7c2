import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeManifest } from "../build/folder.ts";
import { writeFile } from "../output/write.ts";
import { testClaims } from "../report/claims/list.ts";
import { DATASET_MODELS, readReportData } from "../report/data.ts";
import { headlineOf } from "../report/headline.ts";
import { markdownFiles } from "../report/markdown.ts";
import { page } from "../report/page.ts";
import { sectionsOf } from "../report/sections.ts";
import { withProgress } from "../reporter.ts";
import { type Facts, FORMAT_VERSION, optionsIn, usedSourcesIn } from "../warehouse/build-info.ts";
import { queryTable } from "../warehouse/results.ts";
import { type Build, modelsFor } from "./stage.ts";

/** Each is stored in the order that it is exported in. */
const SUMMARY_TABLES = [
  "words",
  "rejected",
  "letter_stats",
  "rankings",
  "simulations",
  "guess_counts",
  "games",
  "openers",
  "best_play",
  "claims",
];

async function exportTables({ db, draftReports, reporter, threads }: Build): Promise<void> {
  // Sorting it on every build would slow those that stop before the report.
  await db.run(
    "create or replace table staging.main.pattern_groups as from pattern_groups order by guess, pattern",
  );
  const staged = ["pattern_groups", ...Object.keys(DATASET_MODELS)];
  const relations = [
    ...SUMMARY_TABLES.map((name) => [name, name]),
    ...staged.map((name) => [name, `staging.main.${name}`]),
  ];
  // Where Parquet's row groups end depends on the threads that write them.
  await db.run("set threads = 1");
  await withProgress(reporter, "report", relations.length, async (progress) => {
    for (const [name, relation] of relations) {
      for (const format of ["csv", "parquet"] as const) {
        await writeFile(queryTable(db, `from ${relation}`), format, join(draftReports, `${name}.${format}`));
      }
      progress.advance();
    }
  });
  await db.run(`set threads = ${threads}`);
}

export async function run(build: Build): Promise<Facts> {
  const { db, facts, draftReports } = build;
  const models = await modelsFor(build, Number(facts.length));
  await models.stage("staging/answer_weights");
  const data = await readReportData(db, models, facts);
  const claims = testClaims(data);
  await db.load(
    "staging.main.verdicts",
    { id: "varchar", claim: "varchar", measured: "varchar", verdict: "varchar", method: "varchar" },
    claims,
  );
  await models.table("marts/claims");

  mkdirSync(draftReports);
  await exportTables(build);
  const report = { data, claims, headline: headlineOf(data), sections: sectionsOf(data, claims) };
  for (const [name, content] of Object.entries({ "index.html": page(report), ...markdownFiles(report) })) {
    writeFileSync(join(draftReports, name), content);
  }

  const manifest = {
    format_version: FORMAT_VERSION,
    options: Object.fromEntries(optionsIn(facts)),
    sources: usedSourcesIn(facts),
  };
  return { manifest_sha256: await writeManifest(draftReports, manifest) };
}
