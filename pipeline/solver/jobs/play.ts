// The jobs that play by a strategy.
import type { Kernel } from "../board/kernel.ts";
import { type Forecast, Lookahead } from "../strategies/expected.ts";
import { STRATEGIES, type StrategyName } from "../strategies/list.ts";
import { Player, type PlayerSettings, type Situation } from "../strategies/player.ts";
import type { Choice } from "../strategies/strategy.ts";
import { tally } from "../summary.ts";

export interface StrategyJob extends PlayerSettings {
  strategy: StrategyName;
}

/** A strategy's best guesses where every answer still fits. */
export function choose(kernel: Kernel, job: StrategyJob & { count: number }): Choice[] {
  const player = new Player(kernel, job);
  return STRATEGIES[job.strategy].choose(player, player.start(), job.count);
}

/** What the `expected` strategy foresees for its own best guess, and for the one given. */
export function forecast(
  kernel: Kernel,
  job: PlayerSettings & { guess: number },
): { best: Forecast; given: Forecast } {
  const player = new Player(kernel, job);
  const lookahead = new Lookahead(player, player.start());
  const [best] = lookahead.best(1);
  return { best, given: best.guess === job.guess ? best : lookahead.forecast(job.guess) };
}

/** Each target's guesses. Targets that get the same colours share their turns, so each is chosen once. */
export function playTargets(
  kernel: Kernel,
  job: StrategyJob & { opener: number[]; targets: number[] },
): number[][] {
  const strategy = STRATEGIES[job.strategy];
  const player = new Player(kernel, job, true);
  const paths = new Map<number, number[]>(job.targets.map((target) => [target, []]));
  const guessIn = (situation: Situation): number =>
    situation.answers.length === 1
      ? player.guessOf[situation.answers[0]]
      : strategy.choose(player, situation, 1)[0].guess;

  const play = (situation: Situation, forced: number[], targets: number[]): void => {
    const guess = forced[0] ?? guessIn(situation);
    for (const target of targets) paths.get(target)?.push(guess);
    const groups = player.split(situation.answers, guess);
    for (const [pattern, left] of player.split(targets, guess)) {
      if (pattern === player.winningPattern) continue;
      player.after(situation, guess, pattern, groups.get(pattern) ?? [], (next) =>
        play(next, forced.slice(1), left),
      );
    }
  };
  play(player.start(), job.opener, job.targets);
  return [...paths.values()];
}

export interface RandomJob {
  seed: number;
  firstGame: number;
  games: number;
  /** The forced guesses: none, one or two. */
  opener: number[];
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
  const path = call.take((map.answerCount + job.opener.length) * 4);
  const played: RandomGames = { histogram: [], paths: [] };
  for (let game = job.firstGame; game < job.firstGame + job.games; game++) {
    const guesses = call.playRandomGame(job.seed, game, job.opener[0] ?? -1, job.opener[1] ?? -1, path);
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
