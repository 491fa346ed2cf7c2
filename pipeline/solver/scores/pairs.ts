// Finds good fixed pairs without trying them all: each leading word with the partners that tell the most beside it.
import { pairOf, wordsOfOpener } from "../../rules/openers.ts";
import type { BareCall } from "../call.ts";
import { Search } from "../exact/search.ts";
import { SCORING_CACHE_BYTES, SEARCH_NEEDS, wholeGame } from "../exact/setup.ts";
import { type Solution, solutionOf } from "../findings.ts";
import { measurePairs, type PairRanking, rankPairs } from "../rank-pairs.ts";
import { scoringWidth, sizeOf } from "./effort.ts";
import { bestKnown } from "./openers.ts";

const PARTNERS_PER_WORD = 4;

export interface ValuedPair extends PairRanking, Pick<Solution, "mean" | "status"> {}

/** Best first, together with the `known` pairs. Both lists of words come best first. */
export async function leadingPairs(
  call: BareCall,
  firsts: readonly string[],
  partners: readonly string[],
  known: readonly Solution[],
): Promise<ValuedPair[]> {
  const { lexicon, runner, reporter, signal } = call;
  const spec = wholeGame(lexicon, "normal");
  const answers = new Set(spec.answers);
  const unordered = (words: string[]): string => words.toSorted().join(" ");
  const taken = new Set(
    known.flatMap(({ guess, status }) =>
      status === "upper-bound" ? [] : unordered(wordsOfOpener(guess, lexicon)),
    ),
  );
  const found = await rankPairs(call, { by: "entropy", top: PARTNERS_PER_WORD, firsts, among: partners });
  const fresh = found.flatMap(({ first, second }) => {
    if (taken.size === taken.add(unordered([first, second])).size) return [];
    // A word that can be the answer goes first, as it may win.
    return answers.has(second) && !answers.has(first) ? pairOf(second, first) : pairOf(first, second);
  });

  // A pair leaves small groups, so a full search is quick.
  const width = sizeOf(lexicon) === "large" ? scoringWidth(lexicon, "normal") : 0;
  const request = { ...SEARCH_NEEDS.named, cacheBytes: SCORING_CACHE_BYTES, signal };
  const solutions = await runner.withBoard(spec, request, async (board) => {
    const search = new Search(board, { width, isMidGame: false, reporter });
    const best = bestKnown([
      ...known,
      ...(await search.totalsOf(fresh)).map((result) => solutionOf(result, spec, width)),
    ]);
    const results = Array.from(best.values(), ({ guess, total_guesses: total }) => ({ guess, total }));
    return search.ranked(results).flatMap(({ guess }) => best.get(guess) ?? []);
  });
  const measured = await measurePairs(
    call,
    solutions.map(({ guess }) => guess),
  );
  // Pairs without a sure win have no mean to go by, and a pair may have been saved in both orders.
  const seen = new Set<string>();
  return measured
    .map((row, i) => ({ ...row, mean: solutions[i].mean, status: solutions[i].status }))
    .sort((a, b) => (a.mean === null && b.mean === null ? b.entropy - a.entropy : a.rank - b.rank))
    .filter(({ first, second }) => seen.size < seen.add(unordered([first, second])).size)
    .map((row, place) => ({ ...row, rank: place + 1 }));
}
