// Finds the best fixed pairs by total. Each word is tried with every word before it, so each pair comes once.
import { withProgress } from "../../reporter.ts";
import { pairOf, wordsOfOpener } from "../../rules/openers.ts";
import type { Result } from "../findings.ts";
import { UNSOLVABLE } from "../jobs/search.ts";
import { onEachThread } from "../runner.ts";
import { Podium } from "./podium.ts";
import type { Search } from "./search.ts";

/** Stands for all pairs of a word with one before it, apart from those that have a total of their own. */
export const otherPairsOf = (word: string): string => pairOf(word, "…");

/** The pairs of the dictionary that have a total. Of two orders, only the better one counts. */
function knownPairs({ knowledge, board }: Search): string[] {
  const { spec, numbering } = board;
  const dictionary = new Set(spec.guesses);
  return [...knowledge.totals.keys()].filter((opener) => {
    const words = wordsOfOpener(opener, { length: numbering.length, tiling: spec.tiling });
    return new Set(words).size === 2 && words.every((word) => dictionary.has(word));
  });
}

/** The best pair, if the search knows enough to prove it so. */
export function provenBestPair(search: Search): Result | undefined {
  const { knowledge, board } = search;
  const [best] = search.ranked(knownPairs(search).map((pair) => knowledge.resultOf(pair)));
  const isOut = (word: string): boolean => knowledge.floorOf(otherPairsOf(word)) > (best.total ?? UNSOLVABLE);
  return best && board.spec.guesses.every(isOut) ? best : undefined;
}

/** The `count` best pairs that always win. The board must number the guesses in their own order. */
export async function bestPairs(search: Search, count: number): Promise<Result[]> {
  const { board, knowledge, job } = search;
  const { spec, numbering } = board;
  const entrants = await search.entrants(spec.guesses);
  const places = new Map(entrants.map(({ guess }, place) => [guess, place]));
  const weights = new Map(spec.answers.map((word, answer) => [word, spec.weights[answer]]));
  // The order matters only where a word can win. Otherwise the one that is better alone goes first.
  const inOrder = (...words: string[]): string[] =>
    words.sort(
      (a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0) || (places.get(a) ?? 0) - (places.get(b) ?? 0),
    );
  const nameOf = (words: string[]): string => pairOf(words[0], words[1]);
  const foundPairs = (): string[] =>
    knownPairs(search).filter(
      (pair) =>
        pair === nameOf(inOrder(...wordsOfOpener(pair, { length: numbering.length, tiling: spec.tiling }))),
    );

  const podium = new Podium(count);
  podium.admit(foundPairs().map((pair) => knowledge.floorOf(pair)));
  // A word's effort is its number of partners.
  const effort = (spec.guesses.length * (spec.guesses.length - 1)) / 2;
  await withProgress(search.settings.reporter, "solve", effort, async (progress) => {
    const queue = entrants.entries();
    await onEachThread(board, async () => {
      for (const [place, { guess }] of queue) {
        const [word, { limit }] = [numbering.numberOf(guess), podium];
        if (knowledge.floorOf(otherPairsOf(guess)) < limit) {
          const { pairs, othersReach } = await board.run("bestPartners", { ...job, word, limit, count });
          const named = pairs.map(({ partner, total }) => ({
            pair: nameOf(inOrder(guess, numbering.words[partner])),
            total,
          }));
          const fresh = named.filter(({ pair }) => !knowledge.totals.has(pair));
          const totals = fresh.map(({ total }) => total);
          knowledge.record(
            fresh.map(({ pair }) => pair),
            totals,
            othersReach,
            true,
          );
          knowledge.record([otherPairsOf(guess)], [], othersReach, true);
          podium.admit(totals);
        }
        progress.advance(word);
        progress.describe?.(podium.status(place + 1, entrants.length, spec));
      }
    });
  });
  return search.leadersAmong(
    foundPairs().filter((pair) => knowledge.floorOf(pair) < UNSOLVABLE),
    count,
  );
}
