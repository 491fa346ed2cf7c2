import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
import { optionsIn, usedSourcesIn } from "../warehouse/facts.ts";
import { writeFile } from "../warehouse/formats.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { FIND_STEPS_FIRST, type ModelBuilder } from "../warehouse/model-builder.ts";
import { EXPORTED_TABLES, namesOf } from "../warehouse/models.ts";
import { queryTable } from "../warehouse/results.ts";
import { VERSIONS } from "../warehouse/upgrades.ts";
import type { Build } from "./stage.ts";

/** With fewer words, the work is over before a thread has started. */
const LEAST_WORDS_FOR_A_THREAD = 1000;
/** With more, a workspace beside the export would take too much memory. */
const MOST_WORDS_BESIDE_EXPORT = 15_000;

/** The helper's first suggestions. Each is a single job. */
function openingsOf(lexicon: Lexicon, build: Build<"report">): Promise<Lexicon["openings"]> {
  const poolName = usualLivePool(lexicon);
  const starts = REPORTED_MODES.flatMap((mode) =>
    [false, true].map((familiar) => ({ poolName, mode, familiar })),
  );
  const threads = lexicon.words.length < LEAST_WORDS_FOR_A_THREAD ? 1 : Math.min(build.threads, 2);
  return withThreads(threads, async (runner) => {
    const call = callOf({ ...build, lexicon, runner, reporter: {} });
    const found = [];
    for (const start of starts) found.push([openingKey(lexicon, start), await findOpenings(call, start)]);
    return Object.fromEntries(found);
  });
}

/** As `Promise.all`, but all work ends before a failure is raised, since the database is closed after it. */
async function allEnded<Works extends Promise<unknown>[]>(
  works: [...Works],
): Promise<{ [Place in keyof Works]: Awaited<Works[Place]> }> {
  await Promise.allSettled(works);
  return Promise.all(works);
}

async function exportTables(
  { db, facts }: ModelBuilder,
  draftReports: string,
  { reporter, threads }: Build<"report">,
): Promise<void> {
  // The others are stored in the order that they are exported in. Sorting this one on every build
  // would slow those that stop before the report.
  await db.run("create table steps.pattern_groups as from pattern_groups order by guess, pattern");
  const relations = [
    ...EXPORTED_TABLES,
    ...(facts.as_of ? ["history"] : []),
    "claims",
    ...namesOf("reports"),
  ];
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
  const exported = exportTables(models, draftReports, build);
  if (lexicon.words.length > MOST_WORDS_BESIDE_EXPORT) await exported;
  // The export leaves a core idle.
  const [openings] = await allEnded([openingsOf(lexicon, build), exported]);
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
