import type { Lexicon } from "./lexicon.ts";

/** Where nothing says which words people know, this many of the likeliest count as familiar. */
const FAMILIAR_WORDS = 2500;

export const leastFamiliarPrior = (words: readonly { prior: number }[]): number =>
  words.map(({ prior }) => prior).sort((a, b) => b - a)[FAMILIAR_WORDS - 1] ?? 0;

const known = new WeakMap<Lexicon["entries"], ReadonlySet<string>>();

export function familiarWords({ entries, familiar, slurs }: Lexicon): ReadonlySet<string> {
  if (!known.has(entries)) {
    const least = familiar ? 0 : leastFamiliarPrior(entries);
    const words =
      familiar ?? entries.flatMap(({ word, prior }) => (prior >= least && !slurs.includes(word) ? word : []));
    known.set(entries, new Set(words));
  }
  return known.get(entries) as ReadonlySet<string>;
}
