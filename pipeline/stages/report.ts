import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeManifest } from "../build/folder.ts";
import { writeFile } from "../output/write.ts";
import { articleOf } from "../report/article.ts";
import { testClaims } from "../report/claims/list.ts";
import { readReportData } from "../report/data.ts";
import { EXPORTED_TABLES } from "../report/exported-tables.ts";
import { markdownFiles } from "../report/markdown.ts";
import { articlePage, helperPage } from "../report/pages.ts";
import { type Progress, withProgress } from "../reporter.ts";
import { FORMAT_VERSION, optionsIn, usedSourcesIn } from "../warehouse/build-info.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { FIND_STEPS_FIRST } from "../warehouse/model-builder.ts";
import { namesOf } from "../warehouse/models.ts";
import { queryTable } from "../warehouse/results.ts";
import { openingsOf } from "./openings.ts";
import type { Build } from "./stage.ts";

/** As `Promise.all`, but all work ends before a failure is raised, since the database is closed after it. */
async function allEnded<Works extends Promise<unknown>[]>(
  works: [...Works],
): Promise<{ [Place in keyof Works]: Awaited<Works[Place]> }> {
  await Promise.allSettled(works);
  return Promise.all(works);
}

async function exportTables({ db, draftReports, reporter, threads }: Build<"report">): Promise<void> {
  // The others are stored in the order that they are exported in. Sorting this one on every build
  // would slow those that stop before the report.
  await db.run("create table steps.pattern_groups as from pattern_groups order by guess, pattern");
  const relations = [...EXPORTED_TABLES, "claims", ...namesOf("reports")];
  // Where Parquet's row groups end depends on the threads that write them.
  await db.run("set threads = 1");
  const exportAs = (format: "csv" | "parquet", progress: Progress): Promise<void> =>
    db.alongside(async (own) => {
      await own.run(FIND_STEPS_FIRST);
      for (const name of relations) {
        await writeFile(queryTable(own, `from ${name}`), format, join(draftReports, `${name}.${format}`));
        progress.advance();
      }
    });
  await withProgress(reporter, "report", 2 * relations.length, (progress) =>
    allEnded([exportAs("csv", progress), exportAs("parquet", progress)]),
  );
  await db.run(`drop table steps.pattern_groups; set threads = ${threads}`);
}

export async function run(build: Build<"report">): Promise<void> {
  const { facts, models, draftReports } = build;
  const lexicon = await readLexicon(build.db, facts);
  const data = await readReportData(models, facts, lexicon);
  const claims = testClaims(data);
  await models.load(
    "verdicts",
    { id: "varchar", claim: "varchar", measured: "varchar", verdict: "varchar", method: "varchar" },
    claims,
  );
  await models.make("claims");

  mkdirSync(draftReports);
  // The export leaves a core idle.
  const [openings] = await allEnded([openingsOf(lexicon, build), exportTables(build)]);
  facts.openings = JSON.stringify(openings);
  const whole = { ...data, lexicon: { ...lexicon, openings } };
  const article = articleOf(whole, claims);
  const pages = { "index.html": articlePage(article, whole), "play.html": helperPage(whole) };
  for (const [name, content] of Object.entries({ ...pages, ...markdownFiles(article) })) {
    writeFileSync(join(draftReports, name), content);
  }

  const manifest = {
    format_version: FORMAT_VERSION,
    guesswork_version: facts.guesswork_version,
    options: Object.fromEntries(optionsIn(facts)),
    sources: usedSourcesIn(facts),
  };
  facts.manifest_sha256 = await writeManifest(draftReports, manifest);
}
