// The one place that turns openers into scores. It runs the search, and takes what the store knows already.

import type { BoardNeeds } from "../engine/board/memory-map.ts";
import { UNSOLVABLE } from "../engine/jobs/search.ts";
import { outlineOf } from "../game/families.ts";
import { MOST_GUESSES, wordsOf } from "../game/lexicon.ts";
import { wordsOfOpener } from "../game/openers.ts";
import { type GameSpec, totalWeight } from "../game/spec.ts";
import type { Call } from "./call.ts";
import {
  affordsSecondLooks,
  affordsSettling,
  cacheBytesFor,
  type Effort,
  EXACT,
  isFullOfTraps,
  runOnWidth,
} from "./effort.ts";
import { bestOfEach, type Score } from "./score.ts";
import { bestPairs, provenBestPair } from "./search/best-pairs.ts";
import { Search } from "./search/search.ts";
import { KnownTotals } from "./search/totals.ts";
import { eachTrap, type Trap, trappedWords, WIDENING } from "./search/traps.ts";
import { cachedValue, type Finding, type Result } from "./store.ts";

/** A first word or a fixed pair by name, or a search for some. */
export type Wanted =
  string | { best: number; among?: readonly string[] } | { bestPairs: number } | { everyWord: true };

export interface Request extends Effort {
  /** Whether an opener without a sure win gets its mean with games run to their end. */
  scoresLosers?: boolean;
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
  const { width, isHasty, isMidGame } = request;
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
    effort: { width, isHasty, isMidGame },
  };
}

/** A search of pairs saves its progress by the guesses' own order, so it cannot have them clustered. */
function needsOf(wanted: readonly Wanted[]): BoardNeeds {
  const seeks = (what: string): boolean => wanted.some((one) => !isNamed(one) && what in one);
  if (seeks("bestPairs")) return { wantsColumns: true };
  return seeks("best") ? { isClustered: true, wantsColumns: true } : { isClustered: true };
}

async function withSearch<T>(
  { lexicon, runner, store, reporter, signal }: Call,
  game: GameSpec,
  wanted: readonly Wanted[],
  request: Request,
  work: (search: Search) => Promise<T>,
): Promise<T> {
  const { width, isHasty, isMidGame = false, saves } = request;
  const forced = wanted.filter(isNamed).flatMap((opener) => wordsOfOpener(opener, lexicon));
  // An exact total is the same whoever found it, so any exact search may start from the saved one.
  const saved =
    !isMidGame && (saves || width === 0) ? store.savedSearch(game, { width }, reporter) : undefined;
  const needs = { ...needsOf(wanted), cacheBytes: cacheBytesFor(game, request), signal };
  return runner.withBoard({ ...game, forced: [...new Set(forced)] }, needs, async (board) => {
    if (saves?.fresh) await saved?.mend(board);
    const known = (!saves?.fresh && (await saved?.read(board))) || [];
    saves?.onResume?.(known);
    const totals = new KnownTotals(known, saves && saved);
    const result = await work(new Search(board, { width, isMidGame, isHasty }, reporter, totals, saved));
    // The new totals may contradict old ones that looked possible.
    if (saves?.fresh) await saved?.mend(board);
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
  return runner.withBoard(game, { cacheBytes: 1, signal }, async (board) => {
    const totals = [];
    for (const width of widths)
      totals.push({
        width,
        known: new KnownTotals(await store.savedSearch(game, { width }, reporter)?.read(board)),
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
  const { width, isHasty, isMidGame, wantsStrategy, saves } = request;
  if (saves || isMidGame) return searched(call, game, wanted, request);
  const question = { game, width, isHasty, wantsStrategy };
  if (wantsStrategy || !wanted.every(isNamed))
    return cachedValue(call.store, [question, wanted], () => searched(call, game, wanted, request));
  const named = new Set(wanted);
  const saved = (await savedScores(call, game)).filter(({ word }) => named.has(word));
  const isEnough = ({ effort }: Score): boolean => effort.width === 0 || (width > 0 && effort.width >= width);
  const spared = new Set(wordsOf(saved.filter(isEnough)));
  const open = wanted.filter((word) => !spared.has(word));
  const found = await call.store.cached(question, open, (words) => searched(call, game, words, request));
  const best = new Map(bestOfEach([...found, ...saved], game).map((score) => [score.word, score]));
  return wanted.flatMap((word) => best.get(word) ?? []);
}

// Openers for which no sure win was found.

/** A second look at some words, as far as the game can afford one. It is null for a word that has a sure win after all. */
async function trapsOf(
  call: Call,
  game: GameSpec,
  openers: string[],
  { width, isHasty, isMidGame, megabytes }: Effort,
): Promise<Map<string, Trap | null>> {
  const traps = new Map<string, Trap | null>();
  const lookInto = async (where: "families" | "groups", words: string[]): Promise<void> => {
    const found = await call.store.cached({ game, where, width, isHasty }, words, (missing) =>
      withSearch(call, game, missing, { width, isHasty, isMidGame, megabytes }, (search) =>
        eachTrap(search, missing, where),
      ),
    );
    for (const [i, trap] of found.entries()) if (trap || where === "groups") traps.set(words[i], trap);
  };
  const words = openers.filter((opener) => wordsOfOpener(opener, call.lexicon).length === 1);
  // In normal mode every guess stays legal, so even one large family can take minutes.
  if (width === 0 || game.mode !== "normal" || !isFullOfTraps(game)) await lookInto("families", words);
  const open = words.filter((word) => !traps.has(word));
  if (width === 0 || affordsSecondLooks(game, open.length, call.budget)) await lookInto("groups", open);
  return traps;
}

type RunOn = Pick<Score, "total" | "effort"> & { late: string[] };

/** Each opener's total where games run on to their end, and the answers that are then found too late. */
async function runOns(
  call: Call,
  game: GameSpec,
  words: string[],
  request: Request,
): Promise<Map<string, RunOn>> {
  const { width, isHasty, isMidGame } = request;
  const effort = { width, isHasty, isMidGame, runsOn: true };
  const work = (missing: string[]): Promise<RunOn[]> =>
    withSearch(call, runningOn(game), missing, request, async (search) => {
      const results = await search.totalsOf(missing);
      const lateWith = async (result: Result): Promise<RunOn> => {
        const paths = result.total === null ? [] : await search.bestPlay(result, false);
        const late = game.answers.filter((_, answer) => paths[answer]?.length > game.maxGuesses);
        return { total: result.total, effort, late };
      };
      return Promise.all(results.map(lateWith));
    });
  const found = await (request.saves && words.length > 0
    ? work(words)
    : call.store.cached({ game, effort }, words, work));
  return new Map(words.map((word, i) => [word, found[i]]));
}

/** The exact figures where they are saved, asked for or cheap, and else those of a narrow search. */
async function bestRunOns(
  call: Call,
  game: GameSpec,
  words: string[],
  request: Request,
): Promise<Map<string, RunOn>> {
  const exact = { ...request, width: 0, isHasty: undefined };
  const width = request.saves ? 0 : runOnWidth(game, request.width);
  if (width === 0) return runOns(call, game, words, exact);
  const saved = request.isMidGame ? [] : await savedScores(call, runningOn(game));
  const settled = new Set(wordsOf(saved.filter(({ effort }) => effort.width === 0)));
  const narrow = await runOns(call, game, words, { ...request, width });
  const cheap = words.filter((word) => {
    const total = narrow.get(word)?.total;
    return settled.has(word) || (total && affordsSettling(game, total / totalWeight(game), call.budget));
  });
  return new Map([...narrow, ...(await runOns(call, game, cheap, exact))]);
}

function loserScore(
  score: Score,
  { total, effort, late }: RunOn,
  trap: Trap | undefined,
  game: GameSpec,
): Score {
  const cannotWin = score.cannotWin || !!trap?.isProven;
  if (total === null) return { ...score, cannotWin, status: cannotWin ? "unsolvable" : "upper-bound" };
  const trapped = trappedWords(trap?.words ?? [], late, game);
  const exactStatus = late.length === 0 ? "proven" : cannotWin ? "unsolvable" : "upper-bound";
  return {
    word: score.word,
    total,
    mean: total / totalWeight(game),
    status: effort.width === 0 ? exactStatus : "upper-bound",
    failures: late.length,
    trap: late.length > 0 && trapped.words.length > 0 ? outlineOf(trapped.words, game.tiling) : null,
    cannotWin,
    trapped,
    effort,
  };
}

async function withLosers(call: Call, game: GameSpec, given: Score[], request: Request): Promise<Score[]> {
  const scores = new Map(given.map((score) => [score.word, score]));
  const winless = (): Score[] => [...scores.values()].filter(({ total }) => total === null);
  if (winless().length === 0) return given;
  const traps = await trapsOf(call, game, wordsOf(winless()), request);
  // Where the second look has found a win, a wider search gives the score, so that its strategy can be found again.
  for (const width of [request.width * WIDENING, 0]) {
    const hopeful = wordsOf(winless()).filter((word) => traps.get(word) === null);
    if (hopeful.length === 0) break;
    for (const score of await withinLimit(call, game, hopeful, { ...request, width }))
      scores.set(score.word, score);
  }
  const losers = winless();
  const found = await bestRunOns(call, game, wordsOf(losers), request);
  for (const score of losers) {
    const { word } = score;
    scores.set(word, loserScore(score, found.get(word) as RunOn, traps.get(word) ?? undefined, game));
  }
  return given.map(({ word }) => scores.get(word) as Score);
}
