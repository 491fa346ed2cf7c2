import { UserError } from "../errors.ts";
import { counted } from "../text.ts";
import type { Rule } from "./feedback.ts";
import { foldWord, tilesOf } from "./tiles.ts";

export const POOLS = ["answers", "words"] as const;
/** What the player believes can be the answer. */
export type PoolName = (typeof POOLS)[number];

/** The game allows this many guesses. Simulated games run on, and count as failures. */
export const GUESS_LIMIT = 6;

export interface Entry {
  word: string;
  prior: number;
  frequency: number | null;
  isAnswer: boolean;
}

/** A warehouse's words, and the options that it was built with. */
export interface Lexicon {
  /** In code point order. */
  entries: Entry[];
  length: number;
  rule: Rule;
  greenWeight: number;
  seed: number;
  weighsAnswers: boolean;
  hasOwnAnswers: boolean;
  /** The words of `--exclude-answers`, each with whether it was an answer until then. */
  excluded: ReadonlyMap<string, boolean>;
  locale?: string;
  alphabet?: string;
}

export interface Candidate extends Entry {
  /** How much the player believes in it, relative to the rest of the pool. */
  weight: number;
}

/** How many times less likely an excluded word is taken to be. Games do reuse answers, but seldom. */
export const EXCLUDED_MARKDOWN = 50;

function candidateOf(entry: Entry, { excluded }: Lexicon, byPrior: boolean): Candidate {
  const markdown = excluded.has(entry.word) ? EXCLUDED_MARKDOWN : 1;
  const prior = entry.prior / markdown;
  return { ...entry, prior, weight: byPrior ? prior : 1 / markdown };
}

export function poolOf(lexicon: Lexicon, pool: PoolName): Candidate[] {
  const entries = pool === "words" ? lexicon.entries : lexicon.entries.filter(({ isAnswer }) => isAnswer);
  return entries.map((entry) => candidateOf(entry, lexicon, pool === "words" || lexicon.weighsAnswers));
}

/** The pool in a real game, where an answer that was taken off the list may yet come again. */
export function livePoolOf(lexicon: Lexicon, pool: PoolName): Candidate[] {
  if (pool === "words") return poolOf(lexicon, pool);
  return lexicon.entries
    .filter(({ word, isAnswer }) => isAnswer || lexicon.excluded.get(word))
    .map((entry) => candidateOf(entry, lexicon, lexicon.weighsAnswers));
}

export const wordsOf = (entries: readonly { word: string }[]): string[] => entries.map(({ word }) => word);

export const hasWord = (entries: readonly Entry[], word: string): boolean =>
  entries.some((entry) => entry.word === word);

/** A word as the user typed it, folded. It need not be in the dictionary, but must fit the board. */
export function playedWord(text: string, { length, locale }: Lexicon, role = "guess"): string {
  const word = foldWord(String(text).trim(), locale);
  const { length: tiles } = tilesOf(word);
  if (tiles === length) return word;
  const isTurn = role === "opener" && word.includes(":");
  const hint = isTurn
    ? " Put played turns before --opener."
    : word.includes(",")
      ? " Put spaces between words."
      : "";
  throw new UserError(
    `The ${role} "${text}" has ${counted(tiles, "tile")}, and this game's words have ${length}.${hint}`,
  );
}
