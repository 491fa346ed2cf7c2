// The words that an ordinary player thinks of. No word has a value of its own, and the player does not know the answer list.
import { power } from "../numbers.ts";
import type { Candidate, Lexicon } from "./lexicon.ts";
import { likeliest } from "./pools.ts";

/** A word that is used ten times as often comes to mind twice as often. */
const RECALL_EXPONENT = 0.3;
/** People put off words that repeat a letter. This was tuned on half of the real scores in docs/methods.md. */
const REPEAT_MARKDOWN = 0.25;
/** Rarer words hardly ever come up, and would only make the games slower. */
const VOCABULARY = 5000;

/** The player's vocabulary, which also has the words to be found. A word's weight is how readily it comes to mind. */
export function casualPool({ entries }: Lexicon, targets: readonly string[]): Candidate[] {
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
