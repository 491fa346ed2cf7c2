// Whether a list is English, and what is known of English words beyond their counts: how widely each is known.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isSlur } from "../game/prior.ts";
import { isEnglishLocale, withoutMarks } from "../game/tiles.ts";
import { defaultSources, readShortWords, scowlFolder } from "../sources/defaults.ts";

/** SCOWL sorts words into spelling lists by size: level 10 is the commonest few thousand, and 70 a large dictionary. */
const LEVELS = [10, 20, 35, 40, 50, 55, 60, 70];
/** A word that is only British is known at least as widely as one of this level. */
const BRITISH_LEVEL = 50;
/** Above this level, the words that Scrabble lacks are mostly names and fragments. */
const LAST_PLAYABLE_LEVEL = 60;

const SCOWL_FILES = ["english", "american", "british"].flatMap((dialect) =>
  LEVELS.map((level) => ({ dialect, level })),
);

export function scowlPaths(): string[] {
  const folder = scowlFolder();
  return SCOWL_FILES.map(({ dialect, level }) => join(folder, `${dialect}-words-${level}.json`));
}

export interface English {
  /** Each word's level in SCOWL. Sauté counts as saute, which is how Scrabble spells it. */
  levels: ReadonlyMap<string, number>;
  /** The words that a game should accept, whether or not Scrabble does. */
  playable: string[];
}

/** A program that makes several builds reads them once. */
let scowl: string[][] | undefined;

/** It keeps only the words that pass `isWanted`. */
export function readEnglish(isWanted: (word: string) => boolean): English {
  const levels = new Map<string, number>();
  const playable: string[] = [];
  scowl ??= scowlPaths().map((path) => JSON.parse(readFileSync(path, "utf8")));
  for (const [i, words] of scowl.entries()) {
    const { dialect, level: listedAt } = SCOWL_FILES[i];
    const level = dialect === "british" ? Math.max(listedAt, BRITISH_LEVEL) : listedAt;
    for (const written of words.filter(isWanted)) {
      const isPlain = /^[a-z]+$/.test(written);
      const word = isPlain ? written : withoutMarks(written);
      levels.set(word, Math.min(level, levels.get(word) ?? level));
      if (level <= LAST_PLAYABLE_LEVEL && isPlain && !isSlur(word)) playable.push(word);
    }
  }
  return { levels, playable };
}

/**
 * The share of a list that Scrabble must allow. It allows over half of even a loose English list, and about a quarter
 * of a German, Dutch or French one. Another `--locale` may be there only to say how numbers are written.
 */
const LEAST_SHARE = { noLocale: 0.5, englishLocale: 0.25, otherLocale: 0.8 };
/** Fewer words than this cannot overrule another `--locale`, since languages share so many. */
const ENOUGH_TO_OVERRULE = 100;

export function isEnglish(words: readonly string[], { levels }: English, locale?: string): boolean {
  const isEnough = (known: number): boolean => {
    // Each word with a letter that English lacks cancels one that looks English.
    const share = (known - words.filter((word) => /[^ -~]/.test(word)).length) / words.length;
    if (!locale) return share > LEAST_SHARE.noLocale;
    if (isEnglishLocale(locale)) return share >= LEAST_SHARE.englishLocale;
    return words.length >= ENOUGH_TO_OVERRULE && share > LEAST_SHARE.otherLocale;
  };
  // The Scrabble list is read only where it could decide.
  if (isEnough(words.filter((word) => levels.has(word)).length)) return true;
  if (!isEnough(words.length)) return false;
  const longest = words.reduce((most, { length }) => Math.max(most, length), 0);
  const scrabble = new Set(readShortWords(defaultSources().scrabble.path, longest).words);
  return isEnough(words.filter((word) => scrabble.has(word) || levels.has(word)).length);
}
