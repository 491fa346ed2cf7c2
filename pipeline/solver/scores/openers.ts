// Values many openers in guesses a game. One that has no sure win gets its mean with games run to their end.
import { withProgress } from "../../reporter.ts";
import { outlineOf } from "../../rules/families.ts";
import type { Mode } from "../../rules/modes.ts";
import { wordsOfOpener } from "../../rules/openers.ts";
import type { BareCall } from "../call.ts";
import { Search } from "../exact/search.ts";
import { SCORING_CACHE_BYTES, SEARCH_NEEDS, wholeGame } from "../exact/setup.ts";
import { TrapFinder, trapsOf } from "../exact/traps.ts";
import { type Solution, solutionOf } from "../findings.ts";
import { UNSOLVABLE } from "../jobs/search.ts";
import { scoringWidth } from "./effort.ts";

export interface OpenerScore {
  word: string;
  /** Null only where some answer cannot be found even in twenty guesses. */
  mean: number | null;
  status: Solution["status"];
  /** The answers that the strategy behind the mean finds only after the limit. */
  failures: number | null;
  trap: string | null;
}

/** Per opener, what is proven, or else the least total. */
export function bestKnown(solutions: readonly Solution[]): Map<string, Solution> {
  const doubt = ({ status, total_guesses }: Solution): number =>
    status === "upper-bound" ? (total_guesses ?? UNSOLVABLE) : 0;
  return new Map(solutions.toSorted((a, b) => doubt(b) - doubt(a)).map((one) => [one.guess, one]));
}

/** Scores the openers, and those of `known` too. Only an opener without a proof there is searched. */
export async function scoreOpeners(
  call: BareCall,
  mode: Mode,
  openers: readonly string[],
  known: readonly Solution[],
  width = scoringWidth(call.lexicon, mode),
): Promise<OpenerScore[]> {
  const { lexicon, runner, reporter, signal } = call;
  const forced = [...openers, ...known.map(({ guess }) => guess)].flatMap((opener) =>
    wordsOfOpener(opener, lexicon),
  );
  const spec = { ...wholeGame(lexicon, mode), forced };
  const job = { width, isMidGame: false, isHasty: true };
  const request = { ...SEARCH_NEEDS.named, cacheBytes: SCORING_CACHE_BYTES, signal };
  const proven = new Set(known.flatMap(({ guess, status }) => (status === "upper-bound" ? [] : guess)));
  const losingGroups = new Map<string, string[]>();

  const solutions = await runner.withBoard(spec, request, async (board) => {
    const search = new Search(board, { ...job, reporter });
    const results = await search.totalsOf(openers.filter((opener) => !proven.has(opener)));
    const best = bestKnown([...known, ...results.map((result) => solutionOf(result, spec, width))]);
    const winless = [...best.values()].filter(({ mean }) => mean === null);
    const finder = new TrapFinder(search);
    const lookAgain = async ({ guess, status }: Solution): Promise<void> => {
      const isWord = board.numbering.has(guess);
      const { total = null, losing = [], isProven = false } = isWord ? await finder.verdictOn(guess) : {};
      best.set(guess, solutionOf({ guess, total }, spec, isProven || status === "unsolvable" ? 0 : width));
      if (total === null) losingGroups.set(guess, losing);
    };
    await withProgress(reporter, "traps", winless.length, (progress) =>
      Promise.all(winless.map((one) => lookAgain(one).then(() => progress.advance()))),
    );
    return [...best.values()];
  });

  const found = losingGroups.size > 0 ? await trapsOf(losingGroups, spec, { ...request, ...job }, call) : [];
  const traps = new Map(found.map((trap) => [trap.opener, trap]));
  return solutions.map(({ guess: word, mean, status }) => {
    const trap = traps.get(word);
    if (!trap) return { word, mean, status, failures: mean === null ? null : 0, trap: null };
    const isNamed = trap.failures > 0 && trap.words.length > 0;
    return {
      word,
      mean: trap.mean,
      status,
      failures: trap.failures,
      trap: isNamed ? outlineOf(trap.words, spec.tiling) : null,
    };
  });
}
