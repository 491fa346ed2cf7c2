// Cuts simulated runs into jobs.

import type { Workspace } from "../../engine/runner.ts";
import { STRATEGIES, type StrategyName } from "../../engine/strategies/list.ts";
import type { PlayerSettings } from "../../engine/strategies/player.ts";
import type { Mode, Rule } from "../../game/colours.ts";
import { type Candidate, wordsOf } from "../../game/lexicon.ts";
import { wordsOfOpener } from "../../game/openers.ts";
import { casualPool } from "../../game/pools.ts";
import { specOf } from "../../game/spec.ts";
import { optionText, UserError } from "../../support/errors.ts";
import { tally } from "../../support/numbers.ts";
import type { Progress } from "../../support/reporter.ts";
import { grouped } from "../../support/text.ts";
import type { Call } from "../call.ts";
import { commonOpeners } from "../casual.ts";
import { type Summary, summarise } from "./summary.ts";

/** Jobs per thread and run: enough to even out their lengths. */
export const JOBS_PER_THREAD = 4;
const MOST_GAMES_PER_JOB = 100_000;

/** Each kept game takes a few hundred bytes. */
const MOST_KEPT_GAMES = 2_000_000;

export function checkKept(games: number): void {
  if (games > MOST_KEPT_GAMES)
    throw new UserError(
      `At most ${grouped(MOST_KEPT_GAMES)} games can be listed. Lower ${optionText("games")}.`,
    );
}

/** The words that some runs are played on. */
export interface PlayedWords {
  rule: Rule;
  maxGuesses: number;
  pool: readonly Candidate[];
  /** The words to find, each with its weight in the mean. One that stands twice is played twice. */
  targets: readonly { word: string; weight: number }[];
}

export interface RunPlan extends PlayerSettings {
  strategy: StrategyName | "casual";
  opener?: string;
  mode: Mode;
  /** For the players that draw at random: how many games to sample, and whether to keep their guesses. */
  games: number;
  keepsPaths?: boolean;
}

export interface Run extends Summary {
  /** Null where each game draws its own. */
  opener: string | null;
  /** Indexed by guesses. */
  histogram: number[];
  /** Each game's guesses, which end with its answer. */
  paths: string[][];
  /** On several boards: each game's answers, in the boards' order. */
  answers?: string[][];
}

/** Whether it samples games, as opposed to playing each target once. */
export const isSampled = (strategy: unknown): boolean => strategy === "random" || strategy === "casual";

/** The run in which each target is played once, along these paths. */
export function exactRun(paths: string[][], { targets, maxGuesses }: PlayedWords, opener = paths[0][0]): Run {
  const histogram: number[] = [];
  let [weighted, weight] = [0, 0];
  for (const [i, path] of paths.entries()) {
    tally(histogram, path.length);
    weighted += targets[i].weight * path.length;
    weight += targets[i].weight;
  }
  return { ...summarise(histogram, false, maxGuesses), mean: weighted / weight, opener, histogram, paths };
}

function targetNumbers({ pool, targets }: PlayedWords): number[] {
  const numbers = new Map(pool.map(({ word }, i) => [word, i]));
  return targets.map(({ word }) => numbers.get(word) ?? 0);
}

async function playEachTarget(
  workspace: Workspace,
  field: PlayedWords,
  plan: RunPlan,
  progress: Progress,
): Promise<Run> {
  const { numbering } = workspace;
  const player = { strategy: plan.strategy as StrategyName, greenWeight: plan.greenWeight, seed: plan.seed };
  const opener = plan.opener
    ? numbering.numbersOf(plan.opener)
    : [(await workspace.run("choose", { ...player, count: 1 }))[0].guess];

  // Targets with the same first colours stay together, since they share their turns.
  const targets = targetNumbers(field);
  const groups = (await workspace.run("split", { guess: opener[0], answers: [...new Set(targets)] })).map(
    ({ answers }) => answers,
  );
  groups.sort((a, b) => b.length - a.length);
  const jobs = Math.min(workspace.threads * JOBS_PER_THREAD, groups.length);
  const paths = new Map<number, string[]>();
  await Promise.all(
    Array.from({ length: jobs }, async (_, job) => {
      const share = groups.filter((_, i) => i % jobs === job).flat();
      const played = await workspace.run("playTargets", { ...player, opener, targets: share });
      for (const [i, path] of played.entries()) paths.set(share[i], numbering.wordsAt(path));
      progress.advance(1 / jobs);
    }),
  );
  return exactRun(
    targets.map((target) => paths.get(target) ?? []),
    field,
    plan.opener,
  );
}

async function playAtRandom(
  workspace: Workspace,
  field: PlayedWords,
  plan: RunPlan,
  progress: Progress,
): Promise<Run> {
  const usual = plan.strategy === "casual" ? await commonOpeners(workspace) : [];
  const openers = (plan.opener ? [plan.opener] : usual).map((opener) =>
    workspace.numbering.numbersOf(opener),
  );
  const common = {
    seed: plan.seed,
    openers: openers.length > 0 ? openers : [[]],
    targets: targetNumbers(field),
    targetWeights: field.targets.map(({ weight }) => weight),
    keepsPaths: plan.keepsPaths ?? false,
  };
  const perJob = Math.min(Math.ceil(plan.games / (workspace.threads * JOBS_PER_THREAD)), MOST_GAMES_PER_JOB);
  const parts = await Promise.all(
    Array.from({ length: Math.ceil(plan.games / perJob) }, async (_, job) => {
      const games = Math.min(perJob, plan.games - job * perJob);
      const part = await workspace.run("playRandom", { ...common, firstGame: job * perJob, games });
      progress.advance(games / plan.games);
      return part;
    }),
  );
  const histogram: number[] = [];
  for (const part of parts)
    for (const [guesses, games] of part.histogram.entries()) tally(histogram, guesses, games);
  const paths = parts.flatMap((part) => part.paths.map((path) => workspace.numbering.wordsAt(path)));
  return { ...summarise(histogram, true, field.maxGuesses), opener: plan.opener ?? null, histogram, paths };
}

/** The plan without what its strategy does not use, so that a new seed or green weight replays only the runs that it changes. */
const essentialsOf = ({
  strategy,
  opener,
  mode,
  games,
  keepsPaths,
  seed,
  greenWeight,
}: RunPlan): RunPlan => ({
  ...{ strategy, opener, mode, games, keepsPaths },
  seed: isSampled(strategy) ? seed : 0,
  greenWeight: strategy !== "casual" && STRATEGIES[strategy].weighsGreens ? greenWeight : 0,
});

/** Plays the runs, whose targets must be in their pool, and advances `progress` by one for each. */
export async function playRuns(
  { lexicon, runner, store, signal }: Call,
  given: PlayedWords,
  plans: RunPlan[],
  progress: Progress,
): Promise<Run[]> {
  // A player that draws at random guesses only words that fit, which are legal in every mode.
  const workspaceOf = ({ strategy, mode }: RunPlan): string => (isSampled(strategy) ? strategy : mode);
  const runs: Run[] = [];
  for (const name of new Set(plans.map(workspaceOf))) {
    const own = [...plans.entries()].filter(([, plan]) => workspaceOf(plan) === name);
    const isRandom = isSampled(name);
    const field = name === "casual" ? { ...given, pool: casualPool(lexicon, wordsOf(given.targets)) } : given;
    const spec = specOf(lexicon, field.pool, {
      guesses: isRandom ? wordsOf(field.pool) : lexicon.words,
      forced: own.flatMap(([, { opener }]) => (opener ? wordsOfOpener(opener, lexicon) : [])),
      rule: field.rule,
      mode: own[0][1].mode,
    });
    const play = isRandom ? playAtRandom : playEachTarget;
    const question = [
      { ...spec, forced: [] },
      field.targets.map(({ word, weight }) => [word, weight]),
      field.maxGuesses,
    ];
    let done = 0;
    const played = await store.cached(
      question,
      own.map(([, plan]) => essentialsOf(plan)),
      (missing) => {
        done = missing.length;
        // Side by side, one run's jobs fill the gaps at the end of another's.
        return runner.withWorkspace(spec, { isGuessMajor: isRandom, signal }, (workspace) =>
          Promise.all(missing.map((plan) => play(workspace, field, plan, progress))),
        );
      },
    );
    if (done < own.length) progress.advance(own.length - done);
    for (const [place, [i]] of own.entries()) runs[i] = played[place];
  }
  return runs;
}
