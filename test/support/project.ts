import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject, vi } from "vitest";
import wordListPath from "word-list";
import { USUAL_BUDGET } from "../../pipeline/analysis/effort.ts";
import { buildProject } from "../../pipeline/api/pipeline.ts";
import { runPipeline } from "../../pipeline/index.ts";
import { hashFile, hashText } from "../../pipeline/support/node/hash.ts";
import { Database, using } from "../../pipeline/warehouse/database.ts";
import { readWarehouse } from "../../pipeline/warehouse/open.ts";
import { root } from "./cli.ts";
import { scratch } from "./scratch.ts";

/** Some sixty common words with made-up counts, among them the _ATCH, _IGHT and _OLLY traps. */
export const WORDS_FILE = join(root, "test/fixtures/words.csv");
export const SMALL = { dictionary: WORDS_FILE, frequencies: WORDS_FILE, answers: "top:50" };

export const warehouseIn = (dir) => join(dir, "data/guesswork.duckdb");

/** A folder whose guesswork.json names the small list. Nothing is built yet. */
export const smallProject = (files = {}) => scratch({ "guesswork.json": JSON.stringify(SMALL), ...files });

export async function built(options, dir = scratch()) {
  await runPipeline({ dir, ...options });
  return dir;
}

/** A build with less effort than the usual one, for a test that does not depend on the sampled figures. */
export async function builtCheaply({ reporter, ...options }, dir = scratch(), budget = {}) {
  const small = { ...USUAL_BUDGET, sampledGames: 2000, casualGames: { leader: 16, other: 4 }, ...budget };
  await buildProject({ dir, reporter }, options, { budget: small });
  return dir;
}

/** Returns a function that copies a build into a folder. Whichever test process asks first makes it, for all of them. */
export function copiesOf(name, build) {
  return async (dir = scratch()) => {
    const shared = join(inject("temporaryFolder"), name);
    if (mkdirSync(shared, { recursive: true }))
      await build(shared).finally(() => writeFileSync(`${shared}.done`, ""));
    await vi.waitUntil(() => existsSync(`${shared}.done`), { timeout: 300_000 });
    cpSync(shared, dir, { recursive: true });
    return dir;
  };
}

function buildSmall(options, dir) {
  cpSync(smallProject(), dir, { recursive: true });
  return built(options, dir);
}

/** A folder with the default words ingested. */
export const withDefaultWords = copiesOf("default-words", (dir) => built({ until: "ingest" }, dir));

/** A folder with the whole build of the small list. */
export const withSmallBuild = copiesOf("small", (dir) => buildSmall({}, dir));

/** The same, as far as the rankings. */
export const withSmallRankings = copiesOf("small-ranked", (dir) => buildSmall({ until: "rank" }, dir));

/** A folder with three words of two letters ingested. */
export const withThreeWords = copiesOf("three", (dir) =>
  builtFrom(["ab", "ba", "cd"], { until: "ingest" }, built, dir),
);

/** A sample of the English words of a length. Some 12,600 have five letters. */
export const everyNthWord = (step, length = 5) =>
  readFileSync(wordListPath, "utf8")
    .match(new RegExp(`^.{${length}}$`, "gm"))
    .filter((_, i) => i % step === 0);

/** A build of just these words, all of them answers. */
export function builtFrom(words, options = {}, build = built, dir = scratch()) {
  const file = join(dir, "words.json");
  writeFileSync(file, JSON.stringify(words.map((word, i) => ({ word, count: 7 + i * i }))));
  return build({ dictionary: file, frequencies: file, answers: "all", ...options }, dir);
}

export const select = (dir, sql) => readWarehouse(warehouseIn(dir), {}, (db) => db.rows(sql));
export const scalar = async (dir, sql) => Object.values((await select(dir, sql))[0])[0];

export const edit = (dir, sql) => using(Database.open(warehouseIn(dir)), (db) => db.run(sql));
export const stateOf = async (dir) => [await hashFile(warehouseIn(dir)), reportHashes(dir)];

export const reportFile = (dir, name) => readFileSync(join(dir, "reports", name), "utf8");

export function reportHashes(dir) {
  const folder = join(dir, "reports");
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, hashText(readFileSync(join(folder, name)))]),
  );
}

/** A reporter that keeps what it hears. */
export function listener() {
  const heard = [];
  const hear = (message) => heard.push(message);
  return { reporter: { note: hear, warn: hear }, text: () => heard.join("\n") };
}
