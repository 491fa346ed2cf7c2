import * as check from "../checks.ts";
import { type Lexicon, playedWord } from "../game/lexicon.ts";
import { projectPaths } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import type { Facts } from "../warehouse/build-info.ts";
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

export function loadLexicon(options: CommonOptions): Promise<Lexicon> {
  return withWarehouse(options, readLexicon);
}

/** An option that takes one value or several. */
export function listOf<T>(value: T | readonly T[] | undefined): T[] {
  return value === undefined ? [] : ([value].flat() as T[]);
}

export function noteUnlisted(word: string, lexicon: Lexicon, reporter: Reporter): void {
  if (lexicon.entries.some((entry) => entry.word === word)) return;
  reporter.note(`${word} is not in the dictionary. It is played all the same.`);
}

/** The distinct words of `--opener`. */
export function openersOf(
  given: string | string[] | undefined,
  lexicon: Lexicon,
  reporter: Reporter,
): string[] {
  const openers = [...new Set(listOf(given).map((text) => playedWord(text, lexicon, "opener")))];
  for (const opener of openers) noteUnlisted(opener, lexicon, reporter);
  return openers;
}
