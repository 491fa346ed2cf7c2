import { MOST_GUESSES } from "../../rules/lexicon.ts";
import type { Mode } from "../../rules/modes.ts";
import type { GameSpec } from "../../rules/spec.ts";
import type { BareCall } from "../call.ts";
import { Search } from "../exact/search.ts";
import { SCORING_CACHE_BYTES, SEARCH_NEEDS, wholeGame } from "../exact/setup.ts";
import { runOnWidth } from "../exact/traps.ts";
import { type Solution, solutionOf } from "../findings.ts";
import { LEADING_EFFORTS, sizeOf } from "./effort.ts";
import { bestKnown } from "./openers.ts";

function bestWinners(
  call: BareCall,
  spec: GameSpec,
  { count, width }: { count: number; width: number },
  known: readonly Solution[],
): Promise<string[]> {
  const { lexicon, runner, reporter, signal } = call;
  const dictionary = new Set(lexicon.words);
  return runner.withBoard(
    spec,
    { ...SEARCH_NEEDS.best, cacheBytes: SCORING_CACHE_BYTES, signal },
    async (board) => {
      const search = new Search(board, { width, isMidGame: false, reporter });
      const found = (await search.best(count)).map((result) => solutionOf(result, spec, width));
      const solutions = bestKnown([...found, ...known.filter(({ guess }) => dictionary.has(guess))]).values();
      const results = Array.from(solutions, ({ guess, total_guesses: total }) => ({ guess, total }));
      return search.ranked(results).flatMap(({ guess, total }) => (total === null ? [] : guess));
    },
  );
}

/**
 * The best words that a narrow search finds among the most promising, or that are `known`. It needs no rankings.
 * Where too few are sure to win, the others are those that do best if games may run on.
 */
export async function findLeaders(
  call: BareCall,
  mode: Mode,
  count: number,
  known: readonly Solution[],
): Promise<string[]> {
  const spec = wholeGame(call.lexicon, mode);
  const { width } = LEADING_EFFORTS[sizeOf(call.lexicon)];
  const sure = await bestWinners(call, spec, { count, width }, known);
  if (sure.length >= count) return sure.slice(0, count);
  const others = await bestWinners(
    call,
    { ...spec, maxGuesses: MOST_GUESSES },
    { count, width: runOnWidth(spec, width) },
    [],
  );
  return [...new Set([...sure, ...others])].slice(0, count);
}
