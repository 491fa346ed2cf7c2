import type { Mode } from "../../rules/modes.ts";
import type { BareCall } from "../call.ts";
import { Search } from "../exact/search.ts";
import { SCORING_CACHE_BYTES, SEARCH_NEEDS, wholeGame } from "../exact/setup.ts";
import { type Solution, solutionOf } from "../findings.ts";
import { LEADING_EFFORTS, sizeOf } from "./effort.ts";
import { bestKnown } from "./openers.ts";

/** The best words that a narrow search finds among the most promising, or that are `known`. It needs no rankings. */
export function findLeaders(
  call: BareCall,
  mode: Mode,
  count: number,
  known: readonly Solution[],
): Promise<string[]> {
  const { lexicon, runner, reporter, signal } = call;
  const spec = wholeGame(lexicon, mode);
  const { width } = LEADING_EFFORTS[sizeOf(lexicon)];
  const dictionary = new Set(lexicon.words);
  return runner.withBoard(
    spec,
    { ...SEARCH_NEEDS.best, cacheBytes: SCORING_CACHE_BYTES, signal },
    async (board) => {
      const search = new Search(board, { width, isMidGame: false, reporter });
      const found = (await search.best(count)).map((result) => solutionOf(result, spec, width));
      const solutions = bestKnown([...found, ...known.filter(({ guess }) => dictionary.has(guess))]).values();
      const results = Array.from(solutions, ({ guess, total_guesses: total }) => ({ guess, total }));
      return search
        .ranked(results)
        .slice(0, count)
        .map(({ guess }) => guess);
    },
  );
}
