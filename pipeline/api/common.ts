import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { protectInputs } from "../build/files.ts";
import { hashFile } from "../build/fingerprint.ts";
import * as check from "../checks.ts";
import { UserError } from "../errors.ts";
import { EXCLUDED_MARKDOWN, hasWord, type Lexicon, playedWord, wordsOf } from "../game/lexicon.ts";
import { projectPaths } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import { listed } from "../text.ts";
import { type Facts, ownSourcesIn, sourcesIn } from "../warehouse/build-info.ts";
import type { Database } from "../warehouse/database.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { readWarehouse } from "../warehouse/open.ts";

export interface CommonOptions {
  /** The project folder. Default: the current one. */
  dir?: string;
  /** Default: every core. */
  threads?: number;
  /** Hears notes and progress. Default: silence. */
  reporter?: Partial<Reporter>;
}

export function withWarehouse<T>(
  options: CommonOptions,
  work: (db: Database, facts: Facts) => Promise<T>,
): Promise<T> {
  return readWarehouse(
    projectPaths(options.dir).warehouse,
    { threads: check.threads(options.threads) },
    work,
  );
}

/** A misspelt option would otherwise be passed over in silence. */
export function refuseUnknown<Options extends CommonOptions>(
  options: Options,
  own: (keyof Options & string)[],
): void {
  const known = [...own, "dir", "threads", "reporter"];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown) throw new UserError(`"${unknown}" is not an option here. The options are ${listed(known)}.`);
}

export function loadLexicon(options: CommonOptions): Promise<Lexicon> {
  return withWarehouse(options, readLexicon);
}

/** Refuses to write `file` over the project's own files, or over one that the warehouse was built from. */
export async function protectSources(file: string, flag: string, options: CommonOptions): Promise<void> {
  const paths = projectPaths(options.dir);
  const remedy = `Name another file with ${flag}.`;
  protectInputs(file, [paths.warehouse, paths.config], remedy);
  if (!existsSync(file) || !statSync(file).isFile()) return;
  const facts = await withWarehouse(options, async (_, facts) => facts);
  const { configuredFiles } = await import("../stages/options.ts");
  const places = ownSourcesIn(facts).map(({ path }) => resolve(paths.dir, path));
  protectInputs(file, [...places, ...(await configuredFiles(paths))], remedy);
  // A source that has been moved is still known by its content.
  const hash = await hashFile(file);
  const source = sourcesIn(facts).find(({ sha256 }) => sha256 === hash);
  if (source)
    throw new UserError(
      `${file} is an input (the pipeline's --${source.role}), and would be overwritten. ${remedy}`,
    );
}

/** An option that takes one value or several. */
export function listOf<T>(value: T | readonly T[] | undefined): T[] {
  return value === undefined ? [] : ([value].flat() as T[]);
}

export function warnIfUnlisted(word: string, lexicon: Lexicon, reporter: Reporter): void {
  if (hasWord(lexicon.entries, word)) return;
  reporter.warn(`${word} is not in the dictionary, so this game would refuse it. It is played all the same.`);
}

export function warnOfExcluded(
  words: readonly { word: string }[],
  { excluded }: Lexicon,
  reporter: Reporter,
): void {
  const marked = wordsOf(words).filter((word) => excluded.has(word));
  if (marked.length === 0) return;
  reporter.warn(
    `Words that --exclude-answers took out count as ${EXCLUDED_MARKDOWN} times less likely, not as impossible, ` +
      `since a game may reuse an answer: ${listed(marked, 5)}.`,
  );
}

export function warnOfEqualWeights({ weighsAnswers }: Lexicon, reporter: Reporter): void {
  if (!weighsAnswers) return;
  reporter.warn(
    "The exact search counts every answer once, although this warehouse has --answer-weights prior.",
  );
}

/** The distinct words of `--opener`. */
export function openersOf(
  given: string | string[] | undefined,
  lexicon: Lexicon,
  reporter: Reporter,
): string[] {
  const openers = [...new Set(listOf(given).map((text) => playedWord(text, lexicon, "opener")))];
  for (const opener of openers) warnIfUnlisted(opener, lexicon, reporter);
  return openers;
}
