// Shares the games of a run out between the threads.
import type { Rule } from "../game/feedback.ts";
import { type Candidate, wordsOf } from "../game/lexicon.ts";
import type { Mode } from "../game/modes.ts";
import type { PlayerSettings } from "../game/play.ts";
import { type Summary, summarise, tally } from "../game/summary.ts";
import type { Progress } from "../reporter.ts";
import type { Engine, Game } from "./engine.ts";

/** Jobs per thread and run: enough to even out their lengths. */
const JOBS_PER_THREAD = 4;
const MOST_GAMES_PER_JOB = 100_000;

/** The words that some runs are played on. */
export interface Field {
  rule: Rule;
  guesses: readonly string[];
  pool: readonly Candidate[];
  /** The words to find, all in the pool, each with its weight in the mean. */
  targets: readonly { word: string; weight: number }[];
}

export interface RunPlan extends PlayerSettings {
  opener?: string;
  mode: Mode;
  /** For `random`: how many games to sample, and whether to keep their guesses. */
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
}

/** The run in which each target is played once, along these paths. */
export function exactRun(paths: string[][], targets: Field["targets"]): Run {
  const histogram: number[] = [];
  let [weighted, weight] = [0, 0];
  for (const [i, path] of paths.entries()) {
    tally(histogram, path.length);
    weighted += targets[i].weight * path.length;
    weight += targets[i].weight;
  }
  return { ...summarise(histogram, false), mean: weighted / weight, opener: paths[0][0], histogram, paths };
}

function targetNumbers({ pool, targets }: Field): number[] {
  const numbers = new Map(pool.map(({ word }, i) => [word, i]));
  return targets.map(({ word }) => numbers.get(word) ?? 0);
}

async function playEachTarget(game: Game, field: Field, plan: RunPlan, progress: Progress): Promise<Run> {
  const { words } = game.spelling;
  const opener = plan.opener
    ? game.spelling.numberOf(plan.opener)
    : (await game.run("choose", { ...plan, count: 1, guessesPlayed: 0 }, plan.mode))[0].guess;

  // Targets with the same first colours stay together, since they share their turns.
  const targets = targetNumbers(field);
  const groups = [...game.kernel().split(targets, opener).values()].sort((a, b) => b.length - a.length);
  const jobs = Math.min(game.threads * JOBS_PER_THREAD, groups.length);
  const paths = new Map<number, string[]>();
  await Promise.all(
    Array.from({ length: jobs }, async (_, job) => {
      const share = groups.filter((_, i) => i % jobs === job).flat();
      const played = await game.run("playTargets", { ...plan, opener, targets: share }, plan.mode);
      for (const [i, path] of played.entries())
        paths.set(
          share[i],
          path.map((guess) => words[guess]),
        );
      progress.advance(1 / jobs);
    }),
  );
  return exactRun(
    targets.map((target) => paths.get(target) ?? []),
    field.targets,
  );
}

async function playAtRandom(game: Game, field: Field, plan: RunPlan, progress: Progress): Promise<Run> {
  const common = {
    seed: plan.seed,
    opener: plan.opener ? game.spelling.numberOf(plan.opener) : undefined,
    targets: Int32Array.from(targetNumbers(field)),
    targetWeights: Float64Array.from(field.targets, ({ weight }) => weight),
    keepsPaths: plan.keepsPaths ?? false,
  };
  const perJob = Math.min(Math.ceil(plan.games / (game.threads * JOBS_PER_THREAD)), MOST_GAMES_PER_JOB);
  const parts = await Promise.all(
    Array.from({ length: Math.ceil(plan.games / perJob) }, async (_, job) => {
      const games = Math.min(perJob, plan.games - job * perJob);
      const part = await game.run("playRandom", { ...common, firstGame: job * perJob, games });
      progress.advance(games / plan.games);
      return part;
    }),
  );
  const histogram: number[] = [];
  for (const part of parts)
    for (const [guesses, games] of part.histogram.entries()) tally(histogram, guesses, games);
  const paths = parts.flatMap((part) =>
    part.paths.map((path) => path.map((guess) => game.spelling.words[guess])),
  );
  return { ...summarise(histogram, true), opener: plan.opener ?? null, histogram, paths };
}

/** Plays the runs, and advances `progress` by one for each. */
export async function playRuns(
  engine: Engine,
  field: Field,
  plans: RunPlan[],
  progress: Progress,
): Promise<Run[]> {
  const runs: Run[] = [];
  for (const isRandom of [true, false]) {
    const own = [...plans.entries()].filter(([, plan]) => (plan.strategy === "random") === isRandom);
    if (own.length === 0) continue;
    const { rule, pool } = field;
    const forced = own.flatMap(([, plan]) => plan.opener ?? []);
    // The random player guesses only words that fit, which are legal in every mode.
    const guesses = isRandom ? wordsOf(pool) : field.guesses;
    const game = await engine.load({ rule, guesses, pool, forced, isGuessMajor: isRandom });
    for (const [i, plan] of own)
      runs[i] = await (isRandom ? playAtRandom : playEachTarget)(game, field, plan, progress);
  }
  return runs;
}
