// The one place that turns openers into scores. It runs the search, and takes what the store knows already.

import { UNSOLVABLE } from "../engine/jobs/search.ts";
import type { WorkspaceNeeds } from "../engine/workspace/memory-map.ts";
import { outlineOf } from "../game/families.ts";
import { MOST_GUESSES, wordsOf } from "../game/lexicon.ts";
import { wordsOfOpener } from "../game/openers.ts";
import { type GameSpec, totalWeight } from "../game/spec.ts";
import type { Call } from "./call.ts";
import {
  affordsExact,
  cacheBytesFor,
  type Effort,
  EXACT,
  isCloseLook,
  isFullOfTraps,
  runOnEffort,
} from "./effort.ts";
import { bestOfEach, type Score } from "./score.ts";
import { bestPairs, provenBestPair } from "./search/best-pairs.ts";
import { Search } from "./search/search.ts";
import { KnownTotals } from "./search/totals.ts";
import { blameIn, eachTrap, type Trap } from "./search/traps.ts";
import { cachedValue, type Finding, type Result } from "./store.ts";

/** A first word or a fixed pair by name, or a search for some. */
export type Wanted =
  string | { best: number; among?: readonly string[] } | { bestPairs: number } | { everyWord: true };

export interface Request extends Effort {
  /** For the objective in `wins.ts`. */
  within?: number;
  /** Whether an opener without a sure win gets its mean with games run to their end. */
  scoresLosers?: boolean;
  /** Whether that mean must be exact, whatever it costs. In a search that `saves`, it always is. */
  settlesLosers?: boolean;
  /** Whether the best score comes with its `paths`. That is quicker than asking `strategyOf` afterwards. */
  wantsStrategy?: boolean;
  /** The user has asked for this search, so it is saved as it goes. Unless it is to start `fresh`, it resumes. */
  saves?: { fresh?: boolean; onResume?(known: Finding[]): void };
}

const isNamed = (wanted: Wanted): wanted is string => typeof wanted === "string";
const runningOn = (game: GameSpec): GameSpec => ({ ...game, maxGuesses: MOST_GUESSES });

/** The scores of all that is wanted, in its order. A search for the best gives its finds best first. */
export async function evaluate(
  call: Call,
  game: GameSpec,
  wanted: readonly Wanted[],
  request: Request,
): Promise<Score[]> {
  if (request.runsOn) return runningOnOnly(call, game, wanted.filter(isNamed), request);
  const scores = await withinLimit(call, game, wanted, request);
  return request.scoresLosers ? withLosers(call, game, scores, request) : scores;
}

/** Each answer's guesses in the strategy behind a score. There are none where its effort finds no end to every game. */
export function strategyOf(
  call: Call,
  game: GameSpec,
  { word, effort }: Pick<Score, "word" | "effort">,
): Promise<string[][]> {
  return cachedValue(call.store, ["strategy", game, word, effort], () =>
    withSearch(call, effort.runsOn ? runningOn(game) : game, [word], effort, async (search) => {
      const [result] = await search.totalsOf([word]);
      return result.total === null ? [] : search.bestPlay(result, !effort.runsOn);
    }),
  );
}

/** The best that `solve` was asked for and has saved of each opener, at any width, best first. */
export async function savedScores(call: Call, game: GameSpec): Promise<Score[]> {
  const scores = (await savedTotals(call, game)).flatMap(({ width, known }) =>
    known.askedResults().map((result) => scoreOf(result, game, { width })),
  );
  return bestOfEach(scores, game);
}

/** Whether saved searches prove that none of these words does better than `score`. */
export async function isProvenBest(
  call: Call,
  game: GameSpec,
  { total, failures }: Score,
  words: readonly string[],
): Promise<boolean> {
  const reach = async (spec: GameSpec, least: number): Promise<boolean> => {
    const exact = (await savedTotals(call, spec)).find(({ width }) => width === 0);
    return !!exact && words.every((word) => exact.known.floorOf(word) >= least);
  };
  if (total === null) return false;
  return failures === 0
    ? reach(game, total)
    : (await reach(game, UNSOLVABLE)) && reach(runningOn(game), total);
}

/** The best fixed pair, if a saved search proves it so. */
export async function savedBestPair(call: Call, game: GameSpec): Promise<Score | undefined> {
  if (!call.store.savedWidths(game).includes(0)) return undefined;
  const pair = await withSearch(call, game, [], EXACT, provenBestPair);
  return pair && scoreOf(pair, game, EXACT);
}

// Wins within the limit.

function scoreOf({ guess: word, total }: Result, game: GameSpec, request: Effort): Score {
  const { width, isScreened, isMidGame } = request;
  const wins = total !== null;
  return {
    word,
    total,
    mean: wins ? total / totalWeight(game) : null,
    // A narrow search proves nothing, not even that there is no win.
    status: width > 0 ? "upper-bound" : wins ? "proven" : "unsolvable",
    failures: wins ? 0 : null,
    trap: null,
    cannotWin: width === 0 && !wins,
    effort: { width, isScreened, isMidGame },
  };
}

/** A search of pairs saves its progress by the guesses' own order, so it cannot have them clustered. */
function needsOf(wanted: readonly Wanted[]): WorkspaceNeeds {
  const seeks = (what: string): boolean => wanted.some((one) => !isNamed(one) && what in one);
  if (seeks("bestPairs")) return { wantsColumns: true };
  return seeks("best") ? { isClustered: true, wantsColumns: true } : { isClustered: true };
}

export async function withSearch<T>(
  { lexicon, runner, store, reporter, signal }: Call,
  game: GameSpec,
  wanted: readonly Wanted[],
  request: Request,
  work: (search: Search) => Promise<T>,
): Promise<T> {
  const { width, isScreened, isMidGame = false, within, saves } = request;
  const forced = wanted.filter(isNamed).flatMap((opener) => wordsOfOpener(opener, lexicon));
  // An exact total is the same whoever found it, so any exact search may start from the saved one.
  const isKept = !isMidGame && (width === 0 || (saves && !within));
  const saved = isKept ? store.savedSearch(game, { width, within }, reporter) : undefined;
  const needs = {
    ...(isScreened ? { isScreened } : needsOf(wanted)),
    cacheBytes: cacheBytesFor(game, request),
    signal,
  };
  return runner.withWorkspace({ ...game, forced: [...new Set(forced)] }, needs, async (workspace) => {
    if (saves?.fresh) await saved?.mend(workspace);
    const known = (!saves?.fresh && (await saved?.read(workspace))) || [];
    saves?.onResume?.(known);
    const totals = new KnownTotals(known, saves && saved);
    const result = await work(
      new Search(workspace, { width, isMidGame, isScreened, within }, reporter, totals, saved),
    );
    // The new totals may contradict old ones that looked possible.
    if (saves?.fresh) await saved?.mend(workspace);
    return result;
  });
}

function searched(call: Call, game: GameSpec, wanted: readonly Wanted[], request: Request): Promise<Score[]> {
  return withSearch(call, game, wanted, request, async (search) => {
    let results = wanted.some(isNamed) ? await search.totalsOf(wanted.filter(isNamed)) : [];
    for (const one of wanted) {
      if (isNamed(one)) continue;
      if ("best" in one) results = results.concat(await search.best(one.best, one.among));
      else
        results = results.concat(
          await ("bestPairs" in one ? bestPairs(search, one.bestPairs) : search.all()),
        );
    }
    const [best] = request.wantsStrategy ? search.ranked(results) : [];
    const paths = best?.total ? await search.bestPlay(best) : undefined;
    return results.map((result) => ({
      ...scoreOf(result, game, request),
      ...(result === best && { paths }),
    }));
  });
}

async function savedTotals(call: Call, game: GameSpec): Promise<{ width: number; known: KnownTotals }[]> {
  const { runner, store, reporter, signal } = call;
  const widths = store.savedWidths(game);
  if (widths.length === 0) return [];
  return runner.withWorkspace(game, { cacheBytes: 1, signal }, async (workspace) => {
    const totals = [];
    for (const width of widths)
      totals.push({
        width,
        known: new KnownTotals(await store.savedSearch(game, { width }, reporter)?.read(workspace)),
      });
    return totals;
  });
}

async function withinLimit(
  call: Call,
  game: GameSpec,
  wanted: readonly Wanted[],
  request: Request,
): Promise<Score[]> {
  const { width, isScreened, isMidGame, wantsStrategy, saves } = request;
  if (saves || isMidGame) return searched(call, game, wanted, request);
  const question = { game, width, isScreened, wantsStrategy };
  if (wantsStrategy || !wanted.every(isNamed))
    return cachedValue(call.store, [question, wanted], () => searched(call, game, wanted, request));
  const named = new Set(wanted);
  const saved = (await savedScores(call, game)).filter(({ word }) => named.has(word));
  const spared = new Set(wordsOf(saved.filter(({ effort }) => effort.width === 0)));
  const open = wanted.filter((word) => !spared.has(word));
  const found = await call.store.cached(question, open, (words) => searched(call, game, words, request));
  const best = new Map(bestOfEach([...found, ...saved], game).map((score) => [score.word, score]));
  return wanted.flatMap((word) => best.get(word) ?? []);
}

// Openers for which no sure win was found.

/** The traps that are proven to beat some openers. Only an exact `effort` has their groups searched in full. */
async function trapsOf(
  call: Call,
  game: GameSpec,
  openers: string[],
  effort: Effort,
): Promise<Map<string, Trap>> {
  const { width, isMidGame, megabytes } = effort;
  const traps = new Map<string, Trap>();
  const lookInto = async (where: "families" | "groups"): Promise<void> => {
    const words = openers.filter(
      (word) => !traps.has(word) && wordsOfOpener(word, call.lexicon).length === 1,
    );
    const found = await call.store.cached({ game, where }, words, (missing) =>
      withSearch(call, game, missing, { ...EXACT, isMidGame, megabytes }, (search) =>
        eachTrap(search, missing, where),
      ),
    );
    for (const [i, trap] of found.entries()) if (trap) traps.set(words[i], trap);
  };
  // In normal mode every guess stays legal, so even one large family can take minutes.
  if (width === 0 || (isCloseLook(effort) && (game.mode !== "normal" || !isFullOfTraps(game))))
    await lookInto("families");
  if (width === 0) await lookInto("groups");
  return traps;
}

type RunOn = Pick<Score, "word" | "total" | "effort" | "failures" | "trapped">;

/** Each opener's total where games run on to their end, and what makes some of them too long. */
function runOns(
  call: Call,
  game: GameSpec,
  words: string[],
  request: Request,
  traps: Map<string, Trap>,
): Promise<RunOn[]> {
  const { width, isScreened, isMidGame } = request;
  const effort = { width, isScreened, isMidGame, runsOn: true };
  const work = (missing: [word: string, trap?: Trap][]): Promise<RunOn[]> => {
    const openers = missing.map(([word]) => word);
    return withSearch(call, runningOn(game), openers, request, async (search) => {
      const results = await search.totalsOf(openers);
      const ended = results.flatMap(({ guess, total }) => (total === null ? [] : guess));
      const [lates, blame] = [(await search.lateAnswers(ended, game.maxGuesses)).values(), blameIn(game)];
      return results.map(({ guess: word, total }) => {
        const late: string[] | undefined = total === null ? undefined : lates.next().value;
        return {
          word,
          total,
          effort,
          failures: late?.length ?? null,
          trapped: late && blame(late, traps.get(word)),
        };
      });
    });
  };
  const items = words.map((word): [string, Trap?] => [word, traps.get(word)]);
  return request.saves && words.length > 0 ? work(items) : call.store.cached({ game, effort }, items, work);
}

/** The exact figures where they are saved, asked for or cheap, and else those of a screened search. */
async function bestRunOns(
  call: Call,
  game: GameSpec,
  words: string[],
  request: Request,
  traps: Map<string, Trap>,
): Promise<RunOn[]> {
  const exact = { ...request, width: 0, isScreened: undefined };
  if (request.saves || request.settlesLosers || words.length === 0)
    return runOns(call, game, words, exact, traps);
  const saved = request.isMidGame ? [] : await savedScores(call, runningOn(game));
  const settled = new Set(wordsOf(saved.filter(({ effort }) => effort.width === 0)));
  const screened = await runOns(call, game, words, { ...request, ...runOnEffort(request) }, traps);
  const isCheap = (total: number): boolean =>
    isCloseLook(request) && affordsExact(game, total / totalWeight(game), call.budget);
  const cheap = screened.filter(({ word, total }) => settled.has(word) || (total !== null && isCheap(total)));
  const best = new Map(
    (await runOns(call, game, wordsOf(cheap), exact, traps)).map((one) => [one.word, one]),
  );
  return screened.map((one) => best.get(one.word) ?? one);
}

function loserScore(runOn: RunOn, cannotWin: boolean, game: GameSpec): Score {
  const { total, effort, failures, trapped } = runOn;
  const isExact = effort.width === 0;
  const lost = cannotWin && (isExact || total === null) ? "unsolvable" : "upper-bound";
  return {
    ...runOn,
    mean: total && total / totalWeight(game),
    status: isExact && failures === 0 ? "proven" : lost,
    trap: failures && trapped ? outlineOf(trapped.words, game.tiling) : null,
    cannotWin,
  };
}

async function runningOnOnly(
  call: Call,
  game: GameSpec,
  words: string[],
  request: Request,
): Promise<Score[]> {
  return (await bestRunOns(call, game, words, request, new Map())).map((one) => loserScore(one, false, game));
}

async function withLosers(call: Call, game: GameSpec, given: Score[], request: Request): Promise<Score[]> {
  const scores = new Map(given.map((score) => [score.word, score]));
  const winless = wordsOf(given.filter(({ total }) => total === null));
  if (winless.length === 0) return given;
  const traps = await trapsOf(call, game, winless, request);
  for (const runOn of await bestRunOns(call, game, winless, request, traps)) {
    const { word } = runOn;
    scores.set(word, loserScore(runOn, traps.has(word) || !!scores.get(word)?.cannotWin, game));
  }
  return given.map(({ word }) => scores.get(word) as Score);
}
