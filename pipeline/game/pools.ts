// A pool is the words that the player believes can be the answer, each with a weight.

import { power } from "../support/numbers.ts";
import { fitting } from "./candidates.ts";
import type { Turn } from "./colours.ts";
import type { Candidate, Entry, Lexicon } from "./lexicon.ts";

export const POOLS = ["answers", "words"] as const;
export type PoolName = (typeof POOLS)[number];

/** How many times less likely an excluded word is taken to be. Games do reuse answers, but seldom. */
export const EXCLUDED_MARKDOWN = 50;

function weighed(
  entries: readonly Entry[],
  { excluded, weighsAnswers }: Lexicon,
  pool: PoolName,
): Candidate[] {
  return entries.map((entry) => {
    const markdown = excluded.has(entry.word) && !entry.isAnswer ? EXCLUDED_MARKDOWN : 1;
    const { word, tiles, frequency, isAnswer } = entry;
    const prior = entry.prior / markdown;
    // Naming the fields is ten times as quick as spreading them.
    return {
      word,
      tiles,
      prior,
      frequency,
      isAnswer,
      weight: pool === "words" || weighsAnswers ? prior : 1 / markdown,
    };
  });
}

export function poolOf(lexicon: Lexicon, pool: PoolName, turns: readonly Turn[] = []): Candidate[] {
  const entries = pool === "words" ? lexicon.entries : lexicon.entries.filter(({ isAnswer }) => isAnswer);
  return weighed(fitting(entries, turns, lexicon.rule), lexicon, pool);
}

/** The pool in a real game, where an answer that was taken off the list may yet come again. */
export function livePoolOf(lexicon: Lexicon, pool: PoolName, turns: readonly Turn[] = []): Candidate[] {
  const isInPool = ({ word, isAnswer }: Entry): boolean =>
    pool === "words" || isAnswer || !!lexicon.excluded.get(word);
  return weighed(fitting(lexicon.entries, turns, lexicon.rule).filter(isInPool), lexicon, pool);
}

/** In a real game the answer list is unknown, unless it is the user's own, or a history has shaped it. */
export const usualLivePool = ({ hasOwnAnswers, history }: Lexicon): PoolName =>
  hasOwnAnswers || history ? "answers" : "words";

/** The likeliest `count` words, in their order. Among equals it takes from all over the alphabet. */
export function likeliest(pool: readonly Candidate[], count: number): Candidate[] {
  const scatter = (i: number): number => Math.imul(i, 0x9e3779b9) >>> 0;
  const places = [...pool.keys()].sort((a, b) => pool[b].weight - pool[a].weight || scatter(a) - scatter(b));
  const kept = new Set(places.slice(0, count));
  return pool.filter((_, i) => kept.has(i));
}

// The words that an ordinary player thinks of. No word has a value of its own, and the player does not know the answer list.

/** A word that is used ten times as often comes to mind twice as often. */
const RECALL_EXPONENT = 0.3;
/** People put off words that repeat a letter. This was tuned on half of the real scores in docs/methods.md. */
const REPEAT_MARKDOWN = 0.25;
/** Rarer words hardly ever come up, and would only make the games slower. */
const VOCABULARY = 5000;

/** The player's vocabulary, which also has the words to be found. A word's weight is how readily it comes to mind. */
export function casualPool(lexicon: Lexicon, targets: readonly string[]): Candidate[] {
  // Nor does it remember past answers.
  const base = new Map(lexicon.history?.baseEntries.map((entry) => [entry.word, entry]));
  const entries = lexicon.entries.map((entry) => base.get(entry.word) ?? entry);
  const rarest = entries.reduce(
    (least, { frequency }) => Math.min(least, frequency || least),
    Number.MAX_SAFE_INTEGER,
  );
  const pool = entries.map((entry) => {
    const recall = power((entry.frequency || rarest) / rarest, RECALL_EXPONENT);
    const repeats = new Set(entry.tiles).size < entry.tiles.length;
    return { ...entry, weight: entry.prior * recall * (repeats ? REPEAT_MARKDOWN : 1) };
  });
  const known = new Set([...targets, ...likeliest(pool, VOCABULARY).map(({ word }) => word)]);
  return pool.filter(({ word }) => known.has(word));
}
