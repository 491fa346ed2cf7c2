import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { callOf } from "../analysis/call.ts";
import { findOpenings, openingKey } from "../analysis/openings.ts";
import { withThreads } from "../engine/threads.ts";
import { REPORTED_MODES } from "../game/colours.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { usualLivePool } from "../game/pools.ts";
import { articleOf } from "../report/article.ts";
import { testClaims } from "../report/claims/list.ts";
import { readReportData } from "../report/data.ts";
import { articlePage, helperPage, markdownFiles } from "../report/pages.ts";
import { type Progress, withProgress } from "../support/reporter.ts";
import { draftReportsOf } from "../warehouse/build/draft.ts";
import { writeManifest } from "../warehouse/build/folder.ts";
import type { Database } from "../warehouse/database.ts";
import { optionsIn, usedSourcesIn } from "../warehouse/facts.ts";
import { writeFile } from "../warehouse/formats.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { FIND_STEPS_FIRST, type ModelBuilder } from "../warehouse/model-builder.ts";
import { EXPORTED_TABLES, namesOf } from "../warehouse/models.ts";
import { queryTable } from "../warehouse/results.ts";
import { VERSIONS } from "../warehouse/upgrades.ts";
import type { Build } from "./stage.ts";

/** With fewer words, the work is over before a thread has started. With more, two boards take too much memory. */
const LEAST_WORDS_FOR_TWO = 1000;
const MOST_WORDS_FOR_TWO = 15_000;

/** The helper's first suggestions. Each is one long job, so two run side by side. */
async function openingsOf(lexicon: Lexicon, build: Build<"report">): Promise<Lexicon["openings"]> {
  const poolName = usualLivePool(lexicon);
  const atOnce =
    lexicon.words.length >= LEAST_WORDS_FOR_TWO && lexicon.words.length <= MOST_WORDS_FOR_TWO
      ? Math.min(build.threads, 2)
      : 1;
  const found = await pLimit(atOnce).map(REPORTED_MODES, (mode) =>
    withThreads(atOnce, (runner) => {
      const call = callOf({ ...build, lexicon, runner, reporter: {} });
      const starts = [false, true].map((familiar) => ({ poolName, mode, familiar }));
      return Promise.all(
        starts.map(async (start) => [openingKey(lexicon, start), await findOpenings(call, start)]),
      );
    }),
  );
  return Object.fromEntries(found.flat());
}

/** As `Promise.all`, but all work ends before a failure is raised, since the database is closed after it. */
async function allEnded<Works extends Promise<unknown>[]>(
  works: [...Works],
): Promise<{ [Place in keyof Works]: Awaited<Works[Place]> }> {
  await Promise.allSettled(works);
  return Promise.all(works);
}

async function exportTables(
  db: Database,
  draftReports: string,
  { reporter, threads }: Build<"report">,
): Promise<void> {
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

export async function run(build: Build<"report">, models: ModelBuilder): Promise<void> {
  const { db, facts } = models;
  const draftReports = draftReportsOf(build.paths.warehouse);
  const lexicon = await readLexicon(db, facts);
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
  const [openings] = await allEnded([openingsOf(lexicon, build), exportTables(db, draftReports, build)]);
  facts.openings = openings;
  const whole = { ...data, lexicon: { ...lexicon, openings } };
  const article = articleOf(whole, claims);
  const pages = { "index.html": articlePage(article, whole), "play.html": helperPage(whole) };
  for (const [name, content] of Object.entries({ ...pages, ...markdownFiles(article) })) {
    writeFileSync(join(draftReports, name), content);
  }

  const manifest = {
    format_version: VERSIONS.warehouse,
    guesswork_version: facts.guesswork_version,
    options: Object.fromEntries(optionsIn(facts)),
    sources: usedSourcesIn(facts),
  };
  facts.manifest_sha256 = await writeManifest(draftReports, manifest);
}
