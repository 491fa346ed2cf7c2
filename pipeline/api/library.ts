// The library's functions on a project folder.

import type { ADVISE_OPTIONS, Advice } from "../analysis/advise.ts";
import type { PairRanking } from "../analysis/fixed-pairs.ts";
import type { REVIEW_OPTIONS } from "../analysis/review/review.ts";
import type { Review } from "../analysis/review/summary.ts";
import type { Solution } from "../analysis/score.ts";
import type { ExactSimulation, SIMULATE_OPTIONS, Simulation } from "../analysis/simulate/simulate.ts";
import type { SOLVE_OPTIONS } from "../analysis/solve.ts";
import type { Wins } from "../analysis/wins.ts";
import { asLibraryCall, UserError } from "../support/errors.ts";
import { type Given, knownOf, optional, programValue, settingsOf } from "../support/options.ts";
import type { ArrowTable } from "../warehouse/arrow.ts";
import { type Params, queryObjects, streamQuery } from "../warehouse/query.ts";
import type { OpenerRanking } from "../warehouse/solver-rows.ts";
import { openCall } from "./call.ts";
import { COMPARE_OPTIONS, type Comparison, compareLists } from "./compare.ts";
import { type Game, gameOn } from "./game.ts";
import { type BUILD_OPTIONS, buildProject, type PipelineResult } from "./pipeline.ts";
import { type CommonOptions, PROJECT_OPTIONS, withResults, withWarehouse } from "./project.ts";
import type { ByMeasure, ModelRanking } from "./rank.ts";
import {
  type ByGuesses,
  pairRankings,
  RANK_OPTIONS,
  type Ranking,
  rankingsInGuesses,
  rankQuery,
} from "./rank.ts";

const QUERY_OPTIONS = {
  ...PROJECT_OPTIONS,
  params: optional(
    programValue<Params>("an array or an object of values", (value) => typeof value === "object"),
  ),
};

// Each is the flags of its command, in camel case.
export type PipelineOptions = CommonOptions & Given<typeof BUILD_OPTIONS>;
export type QueryOptions = Given<typeof QUERY_OPTIONS>;
export type RankOptions = CommonOptions & Given<typeof RANK_OPTIONS>;
export type CompareOptions = Omit<CommonOptions, "dir"> & Given<typeof COMPARE_OPTIONS>;
export type AdviseOptions = CommonOptions & Given<typeof ADVISE_OPTIONS>;
export type ReviewOptions = CommonOptions & Given<typeof REVIEW_OPTIONS>;
export type SimulateOptions = CommonOptions & Given<typeof SIMULATE_OPTIONS>;
export type SolveOptions = CommonOptions & Given<typeof SOLVE_OPTIONS>;

/** Builds the warehouse and the reports. */
export function runPipeline(options: PipelineOptions = {}): Promise<PipelineResult> {
  const { dir, threads, reporter, signal, ...given } = options;
  return asLibraryCall(() =>
    buildProject(settingsOf(PROJECT_OPTIONS, { dir, threads, reporter, signal }), given),
  );
}

/** Runs SQL on the warehouse, read-only, and returns the last statement's result. */
export function query(sql: string, options: QueryOptions = {}): Promise<ArrowTable> {
  return asLibraryCall(async () => {
    if (Array.isArray(options))
      throw new UserError("Give the values of a query as an option: query(sql, { params: [...] }).");
    const settings = settingsOf(QUERY_OPTIONS, knownOf(QUERY_OPTIONS, options));
    const { arrowTable } = await import("../warehouse/arrow.ts");
    return withWarehouse(settings, async (db) => arrowTable(await streamQuery(db, sql, settings.params)));
  });
}

/** The best first words by a measure or a model, or with `pairs` the best fixed pairs. */
export function rank(options: RankOptions & { pairs: true }): Promise<PairRanking[]>;
export function rank(options: RankOptions & { by: ByGuesses }): Promise<OpenerRanking[]>;
export function rank<By extends string>(
  options: RankOptions & { by: By },
): Promise<[By] extends [ByMeasure | ByGuesses] ? Ranking[] : ModelRanking[]>;
export function rank(options?: RankOptions): Promise<Ranking[]>;
export function rank(
  options: RankOptions = {},
): Promise<Ranking[] | PairRanking[] | OpenerRanking[] | ModelRanking[]> {
  return asLibraryCall(async () => {
    const settings = settingsOf({ ...RANK_OPTIONS, ...PROJECT_OPTIONS }, options);
    const inGuesses = await rankingsInGuesses(settings, settings);
    if (inGuesses) return inGuesses;
    if (settings.pairs) return pairRankings(settings, settings);
    return withResults(settings, async (db, facts) =>
      queryObjects<Ranking>(db, await rankQuery(db, facts, settings)),
    );
  });
}

/** Values the leading openers of several projects, and any other words, on each of their lists. */
export function compare(options: CompareOptions): Promise<Comparison[]> {
  return asLibraryCall(async () => {
    const { dir: _, ...common } = PROJECT_OPTIONS;
    const settings = settingsOf({ ...COMPARE_OPTIONS, ...common }, options);
    return compareLists(settings, settings);
  });
}

/** Loads a warehouse's words once, for any number of calls. */
export function openGame(options: CommonOptions = {}): Promise<Game> {
  return asLibraryCall(async () => {
    const call = await openCall(settingsOf(PROJECT_OPTIONS, options));
    return gameOn(call, { reporter: options.reporter, signal: options.signal });
  });
}

async function askOnce<Own, Result>(
  { dir, threads, ...own }: CommonOptions & Own,
  ask: (game: Game, own: Own) => Promise<Result>,
): Promise<Result> {
  const game = await openGame({ dir, threads, signal: own.signal });
  try {
    return await ask(game, own as Own);
  } finally {
    await game.close();
  }
}

/** The best next guesses after some turns, and the words that still fit. */
export const advise = (options: AdviseOptions = {}): Promise<Advice> =>
  askOnce(options, (game, own) => game.advise(own));

/** Splits a played game into skill and luck. */
export const review = (options: ReviewOptions): Promise<Review> =>
  askOnce(options, (game, own) => game.review(own));

/** Plays each strategy with each opener, and returns a simulation for each pair. */
export function simulate(options?: SimulateOptions & { exact?: false }): Promise<Simulation[]>;
export function simulate(options: SimulateOptions): Promise<ExactSimulation[]>;
export function simulate(options: SimulateOptions = {}): Promise<ExactSimulation[]> {
  return askOnce(options, (game, own) => game.simulate(own));
}

/** The least total of guesses, or the most wins `within` some: for the openers given, or for the best ones. */
export function solve(options: SolveOptions & { within: number }): Promise<Wins[]>;
export function solve(options?: SolveOptions): Promise<Solution[]>;
export function solve(options: SolveOptions = {}): Promise<Solution[] | Wins[]> {
  return askOnce(options, (game, own) => game.solve(own));
}
