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
  job: StrategyJob & { opener: number; targets: number[] },
): number[][] {
  const strategy = STRATEGIES[job.strategy];
  const player = new Player(kernel, job, true);
  const paths = new Map<number, number[]>(job.targets.map((target) => [target, []]));
  const guessIn = (situation: Situation): number =>
    situation.answers.length === 1
      ? player.guessOf[situation.answers[0]]
      : strategy.choose(player, situation, 1)[0].guess;

  const play = (situation: Situation, guess: number, targets: number[]): void => {
    for (const target of targets) paths.get(target)?.push(guess);
    const groups = player.split(situation.answers, guess);
    for (const [pattern, left] of player.split(targets, guess)) {
      if (pattern === player.winningPattern) continue;
      player.after(situation, guess, pattern, groups.get(pattern) ?? [], (next) =>
        play(next, guessIn(next), left),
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
  opener: number | null;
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
  const path = call.take((map.answerCount + 1) * 4);
  const played: RandomGames = { histogram: [], paths: [] };
  for (let game = job.firstGame; game < job.firstGame + job.games; game++) {
    const guesses = call.playRandomGame(job.seed, game, job.opener ?? -1, path);
    tally(played.histogram, guesses);
    if (job.keepsPaths) played.paths.push(Array.from(kernel.intsAt(path, guesses)));
  }
  return played;
}
