// The jobs of the players that draw their guesses at random.

import { tally } from "../../support/numbers.ts";
import type { Kernel } from "../workspace/kernel.ts";

export interface RandomJob {
  seed: number;
  firstGame: number;
  games: number;
  /** The games take these in turn. Each is the forced guesses: none, one or two. */
  openers: number[][];
  targets: number[];
  targetWeights: number[];
  keepsPaths: boolean;
}

export interface RandomGames {
  /** How many games took each number of guesses. */
  histogram: number[];
  paths: number[][];
}

/** Running sums for the kernel to draw by, or its null where all are alike. */
function putChances(kernel: Kernel, weights: ArrayLike<number>): number {
  const sums = Float64Array.from(weights);
  if (sums.every((weight) => weight === sums[0])) return 0;
  for (let i = 1; i < sums.length; i++) sums[i] += sums[i - 1];
  return kernel.putFloats(sums);
}

export function playRandom(kernel: Kernel, job: RandomJob): RandomGames {
  const { call, map } = kernel;
  const ofTargets = putChances(kernel, job.targetWeights);
  const ofPool = putChances(kernel, kernel.floatsAt(map.at.weights, map.answerCount));
  call.setDraws(kernel.putInts(job.targets), job.targets.length, ofTargets, ofPool);
  const path = call.take((map.answerCount + 2) * 4);
  const played: RandomGames = { histogram: [], paths: [] };
  for (let game = job.firstGame; game < job.firstGame + job.games; game++) {
    const [first = -1, second = -1] = job.openers[game % job.openers.length];
    const guesses = call.playRandomGame(job.seed, game, first, second, path);
    tally(played.histogram, guesses);
    if (job.keepsPaths) played.paths.push(Array.from(kernel.intsAt(path, guesses)));
  }
  return played;
}

export interface ExtrasJob {
  /** In order. */
  set: number[];
  guesses: number[];
  /** Per word of the pool; null where every word is as likely as any other, as a guess and as a target. */
  targetWeights: number[] | null;
}

/** For each guess on a set, how many guesses random play takes after the one that follows it, over all targets. */
export function randomExtras(kernel: Kernel, { set, guesses, targetWeights }: ExtrasJob): number[] {
  const { call, map } = kernel;
  if (targetWeights) call.setChances(map.at.weights, kernel.putFloats(targetWeights), false);
  else {
    const ones = kernel.putFloats(new Float64Array(map.answerCount).fill(1));
    call.setChances(ones, ones, true);
  }
  const extras = call.take(guesses.length * 8);
  call.writeExtras(kernel.putInts(set), set.length, kernel.putInts(guesses), guesses.length, extras);
  return Array.from(kernel.floatsAt(extras, guesses.length));
}

export interface BatchJob {
  seed: number;
  /** Its number, which sets its draws. */
  batch: number;
  /** How many games to play against each target. */
  games: number;
  opener: number[];
  targets: number[];
}

/** Per target. */
export interface BatchResult {
  means: number[];
  /** The means, where a lost game counts as one guess more than the limit. */
  scores: number[];
  lossRates: number[];
}

export function playBatch(kernel: Kernel, job: BatchJob): BatchResult {
  const { call, map } = kernel;
  const { games, targets } = job;
  const isTarget = new Int32Array(map.answerCount);
  for (const target of targets) isTarget[target] = 1;
  const set = [...targets, ...[...isTarget.keys()].filter((word) => !isTarget[word])];
  const [sums, capped, lost] = [0, 1, 2].map(() => kernel.putFloats(new Float64Array(map.answerCount)));
  call.setBatch(map.at.weights, kernel.putInts(isTarget), sums, capped, lost, map.maxGuesses);
  const [first, second = -1] = job.opener;
  call.playBatch(kernel.putInts(set), set.length, games, job.seed, job.batch, first, second);
  const [means, scores, lossRates] = [sums, capped, lost]
    .map((address) => kernel.floatsAt(address, map.answerCount))
    .map((values) => targets.map((target) => values[target] / games));
  return { means, scores, lossRates };
}
