// Values many openers in guesses a game. One that has no sure win gets its mean with games run to their end.
import { withProgress } from "../../reporter.ts";
import { outlineOf } from "../../rules/families.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import type { Mode } from "../../rules/modes.ts";
import { wordsOfOpener } from "../../rules/openers.ts";
import type { BareCall } from "../call.ts";
import { Search } from "../exact/search.ts";
import { SCORING_CACHE_BYTES, SEARCH_NEEDS, wholeGame } from "../exact/setup.ts";
import { isFullOfTraps, runOnWidth, TrapFinder, trapsOf, type Verdict } from "../exact/traps.ts";
import { type Solution, solutionOf } from "../findings.ts";
import { UNSOLVABLE } from "../jobs/search.ts";
import { affordsSecondLooks, scoringWidth } from "./effort.ts";

export interface OpenerScore {
  word: string;
  /** Null only where some answer cannot be found even in twenty guesses. */
  mean: number | null;
  status: Solution["status"];
  /** The answers that the strategy behind the mean finds only after the limit. */
  failures: number | null;
  trap: string | null;
}

type Standing = Pick<OpenerScore, "mean" | "failures">;

/** Sure wins come first, since a word that can lose saves guesses by never playing safe. Then the least mean does. */
export const byStanding = (a: Standing, b: Standing): number =>
  Number(a.failures !== 0) - Number(b.failures !== 0) ||
  (a.mean ?? Number.MAX_VALUE) - (b.mean ?? Number.MAX_VALUE);

/** How far a score is above the best of some. It is negative for a word that is quicker but can lose. */
export function behindBest(scores: readonly Standing[]): (score: Standing) => number | null {
  const least = scores.toSorted(byStanding)[0]?.mean ?? null;
  return ({ mean }) => (mean === null || least === null ? null : mean - least);
}

/** Per opener, what is proven, or else the least total. */
export function bestKnown(solutions: readonly Solution[]): Map<string, Solution> {
  const doubt = ({ status, total_guesses }: Solution): number =>
    status === "upper-bound" ? (total_guesses ?? UNSOLVABLE) : 0;
  return new Map(solutions.toSorted((a, b) => doubt(b) - doubt(a)).map((one) => [one.guess, one]));
}

/** A second look at the openers for which no sure win was found, as far as the game can afford one. */
async function verdictsOn(
  winless: Solution[],
  search: Search,
  lexicon: Lexicon,
): Promise<Map<Solution, Verdict>> {
  const verdicts = new Map(
    winless.map((one): [Solution, Verdict] => [one, { total: null, losing: [], isProven: false }]),
  );
  const finder = new TrapFinder(search);
  const judge = (
    openers: Solution[],
    verdictOn: (word: string) => Promise<Verdict | undefined>,
  ): Promise<unknown> =>
    withProgress(search.settings.reporter, "traps", openers.length, (progress) =>
      Promise.all(
        openers.map(async (one) => {
          const verdict = await verdictOn(one.guess);
          if (verdict) verdicts.set(one, verdict);
          progress.advance();
        }),
      ),
    );
  const words = winless.filter(({ guess }) => search.board.numbering.has(guess));
  const isQuick = search.job.width === 0 || !isFullOfTraps(search.board.spec);
  // In normal mode every guess stays legal, so even one large family can take minutes.
  if (isQuick || search.board.spec.mode !== "normal") await judge(words, (word) => finder.lostFamily(word));
  const open = words.filter((one) => !verdicts.get(one)?.isProven);
  const isAffordable = affordsSecondLooks(lexicon, open.length) && isQuick;
  if (search.job.width === 0 || isAffordable) await judge(open, (word) => finder.byGroups(word));
  return verdicts;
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
    for (const [{ guess, status }, { total, losing, isProven }] of await verdictsOn(
      winless,
      search,
      lexicon,
    )) {
      best.set(guess, solutionOf({ guess, total }, spec, isProven || status === "unsolvable" ? 0 : width));
      if (total === null) losingGroups.set(guess, losing);
    }
    return [...best.values()];
  });

  const found =
    losingGroups.size > 0
      ? await trapsOf(losingGroups, spec, { ...request, ...job, width: runOnWidth(spec, width) }, call)
      : [];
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
