// Finds the best fixed pairs by total. Each word is tried with every word before it, so each pair comes once.

import { UNSOLVABLE } from "../../engine/jobs/search.ts";
import { onEachLane, type Workspace } from "../../engine/runner.ts";
import { pairOf } from "../../game/openers.ts";
import { withProgress } from "../../support/reporter.ts";
import type { Result } from "../store.ts";
import type { Search } from "./search.ts";
import { BestSoFar } from "./totals.ts";

/** Stands for all pairs of a word with one before it, apart from those that have a total of their own. */
export const otherPairsOf = (word: string): string => pairOf(word, "…");

/** Names a pair in its better order: the heavier word first, as it may win, or else the one that is better alone. */
function namer({ spec }: Workspace, contenders: { guess: string }[]): (words: string[]) => string {
  const places = new Map(contenders.map(({ guess }, place) => [guess, place]));
  const weights = new Map(spec.answers.map((word, answer) => [word, spec.weights[answer]]));
  return ([a, b]) => {
    const lead = (weights.get(a) ?? 0) - (weights.get(b) ?? 0) || (places.get(b) ?? 0) - (places.get(a) ?? 0);
    return lead > 0 ? pairOf(a, b) : pairOf(b, a);
  };
}

/** The pairs of two words of the dictionary that are known to win, and are in their better order. */
function winningPairs({ known, workspace }: Search, nameOf: (words: string[]) => string): string[] {
  const dictionary = new Set(workspace.spec.guesses);
  return [...known.totals].flatMap(([opener, total]) => {
    const words = workspace.numbering.wordsOf(opener);
    const isPair = new Set(words).size === 2 && words.every((word) => dictionary.has(word));
    return isPair && total < UNSOLVABLE && opener === nameOf(words) ? opener : [];
  });
}

/** The best pair, if the search knows enough to prove it so. */
export async function provenBestPair(search: Search): Promise<Result | undefined> {
  const { known, workspace } = search;
  const { guesses } = workspace.spec;
  const floor = guesses.reduce(
    (least, word) => Math.min(least, known.floorOf(otherPairsOf(word))),
    UNSOLVABLE,
  );
  if (floor === 0) return undefined;
  const pairs = winningPairs(search, namer(workspace, await search.contenders(guesses)));
  return search
    .ranked(pairs.map((pair) => known.resultOf(pair)))
    .find(({ total }) => total !== null && total < floor);
}

/** The `count` best pairs that always win. The workspace must number the guesses in their own order. */
export async function bestPairs(search: Search, count: number): Promise<Result[]> {
  const { workspace, known, job } = search;
  const { spec, numbering } = workspace;
  const contenders = await search.contenders(spec.guesses);
  const nameOf = namer(workspace, contenders);
  const bestSoFar = new BestSoFar(count, "pairs");
  bestSoFar.admit(winningPairs(search, nameOf).map((pair) => known.floorOf(pair)));
  // A word's cost is its number of partners.
  const cost = (spec.guesses.length * (spec.guesses.length - 1)) / 2;
  await withProgress(search.reporter, "solve", cost, async (progress) => {
    const waiting = contenders.values();
    let done = 0;
    await onEachLane(workspace, async () => {
      for (const { guess } of waiting) {
        const [word, { limit }] = [numbering.numberOf(guess), bestSoFar];
        if (known.floorOf(otherPairsOf(guess)) < limit) {
          const { pairs, othersReach } = await workspace.run(
            "bestPartners",
            { ...job, word, limit, count },
            bestSoFar,
          );
          const named = pairs.map(({ partner, total }) => ({
            pair: nameOf([guess, numbering.words[partner]]),
            total,
          }));
          const fresh = named.filter(({ pair }) => !known.totals.has(pair));
          const totals = fresh.map(({ total }) => total);
          known.record(
            fresh.map(({ pair }) => pair),
            totals,
            othersReach,
            true,
          );
          known.ruleOut([otherPairsOf(guess)], othersReach);
          bestSoFar.admit(totals);
        }
        progress.advance(word);
        progress.describe?.(bestSoFar.status(++done, contenders.length, spec));
      }
    });
  });
  return search.leadersAmong(winningPairs(search, nameOf), count);
}
