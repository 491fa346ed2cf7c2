// The familiar words are those that most people know.
import { UserError } from "../errors.ts";
import type { Lexicon } from "./lexicon.ts";

/** Where no list says which words people know, this many of the commonest count as familiar. */
const FAMILIAR_WORDS = 2500;

/** The commonest words by their counts or priors, with any that tie. A word that was never used is not among them. */
export function commonestWords(uses: readonly [word: string, use: number][]): string[] {
  const least = uses.map(([, use]) => use).sort((a, b) => b - a)[FAMILIAR_WORDS - 1] ?? 0;
  return uses.flatMap(([word, use]) => (use > 0 && use >= least ? word : []));
}

const sets = new WeakMap<Lexicon["familiar"], ReadonlySet<string>>();

export function familiarWords({ familiar }: Lexicon): ReadonlySet<string> {
  if (!sets.has(familiar)) sets.set(familiar, new Set(familiar));
  return sets.get(familiar) as ReadonlySet<string>;
}

/** Refuses a call for familiar words in a game that has none. */
export function checkFamiliar({ familiar }: Lexicon, isWanted: boolean | undefined): void {
  if (!isWanted || familiar.length > 0) return;
  throw new UserError(
    "Nothing says which of this game's words are familiar. Leave out --familiar, or give the game word counts: " +
      "--frequencies in the pipeline, or `priors` in createGame.",
  );
}
