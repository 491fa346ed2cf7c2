// Plays whole games.
import type { Kernel, Position } from "./kernel.ts";
import { STRATEGIES, type StrategyName } from "./strategies/list.ts";
import type { Choice } from "./strategies/strategy.ts";
import { tally } from "./summary.ts";

export interface PlayerSettings {
  strategy: StrategyName;
  greenWeight: number;
  seed: number;
}

export interface ChoiceJob extends PlayerSettings {
  count: number;
  guessesPlayed: number;
}

/** A strategy's best guesses for the whole pool. */
export function choose(kernel: Kernel, job: ChoiceJob): Choice[] {
  return STRATEGIES[job.strategy]({ ...job, kernel }, kernel.start(job.guessesPlayed), job.count);
}

export interface PlayJob extends PlayerSettings {
  opener: number;
  targets: number[];
}

/** Each target's guesses. Targets that get the same colours share their turns, so each is chosen once. */
export function playTargets(kernel: Kernel, job: PlayJob): number[][] {
  const strategy = STRATEGIES[job.strategy];
  const player = { ...job, kernel };
  const paths = new Map<number, number[]>(job.targets.map((target) => [target, []]));

  const play = (position: Position, guess: number, targets: number[]): void => {
    for (const target of targets) paths.get(target)?.push(guess);
    const groups = kernel.split(position.answers, guess);
    for (const [pattern, left] of kernel.split(targets, guess)) {
      if (pattern === kernel.winningPattern) continue;
      const answers = groups.get(pattern) ?? [];
      kernel.after(position, guess, pattern, answers, (next) => {
        play(
          next,
          answers.length === 1 ? kernel.guessOf[answers[0]] : strategy(player, next, 1)[0].guess,
          left,
        );
      });
    }
  };
  play(kernel.start(), job.opener, job.targets);
  return [...paths.values()];
}

export interface RandomJob {
  seed: number;
  firstGame: number;
  games: number;
  opener?: number;
  targets: Int32Array;
  targetWeights: Float64Array;
  keepsPaths: boolean;
}

export interface RandomGames {
  /** How many games took each number of guesses. */
  histogram: number[];
  paths: number[][];
}

/** Running sums for the kernel to draw by, or its null where all are alike. */
function putChances(kernel: Kernel, weights: Float64Array): number {
  if (weights.every((weight) => weight === weights[0])) return 0;
  const sums = Float64Array.from(weights);
  for (let i = 1; i < sums.length; i++) sums[i] += sums[i - 1];
  return kernel.putFloats(sums);
}

export function playRandom(kernel: Kernel, job: RandomJob): RandomGames {
  const { call } = kernel;
  const chances = [putChances(kernel, job.targetWeights), putChances(kernel, kernel.weights)];
  call.setDraws(kernel.putInts(job.targets), job.targets.length, chances[0], chances[1]);
  const path = call.take((kernel.board.poolSize + 1) * 4);
  const played: RandomGames = { histogram: [], paths: [] };
  for (let game = job.firstGame; game < job.firstGame + job.games; game++) {
    const guesses = call.playRandomGame(job.seed, game, job.opener ?? -1, path);
    tally(played.histogram, guesses);
    if (job.keepsPaths) played.paths.push(Array.from(kernel.intsAt(path, guesses)));
  }
  return played;
}
