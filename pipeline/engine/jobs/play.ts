// The jobs that play by a strategy.

import { choiceOf, Lookahead } from "../strategies/expected.ts";
import { STRATEGIES, type StrategyName } from "../strategies/list.ts";
import { Player, type PlayerSettings, type Situation } from "../strategies/player.ts";
import type { Choice, Strategy } from "../strategies/strategy.ts";
import type { Kernel } from "../workspace/kernel.ts";

export interface StrategyJob extends PlayerSettings {
  strategy: StrategyName;
}

/** A strategy's best guesses where every answer still fits. */
export function choose(
  kernel: Kernel,
  job: StrategyJob & { count: number; isSimulated?: boolean },
): Choice[] {
  const player = new Player(kernel, job, job.isSimulated);
  return STRATEGIES[job.strategy].choose(player, player.start(), job.count);
}

/** How many answers each word leaves as a first guess, on average. It is infinite for one that can only be forced. */
export function answersLeft(kernel: Kernel, _: null): number[] {
  const player = new Player(kernel, { greenWeight: 0, seed: 0 });
  return Array.from(player.costs(player.start(), "remaining"));
}

/** What the `expected` strategy foresees after a guess that it may not have chosen. */
export function forecast(kernel: Kernel, job: PlayerSettings & { guess: number }): Choice {
  const player = new Player(kernel, job);
  return choiceOf(new Lookahead(player, player.start()).forecast(job.guess));
}

/**
 * Each target's guesses, which are the strategy's wherever none is `forced`. Targets that get the same colours share
 * their turns, so each is chosen once.
 */
export function pathsOf(
  player: Player,
  strategy: Strategy,
  targets: number[],
  forced: (answer: number, turn: number) => number | undefined,
): number[][] {
  const paths = new Map<number, number[]>(targets.map((target) => [target, []]));
  const guessIn = (situation: Situation): number =>
    situation.answers.length === 1
      ? player.guessOf[situation.answers[0]]
      : strategy.choose(player, situation, 1)[0].guess;

  const play = (situation: Situation, turn: number, targets: number[]): void => {
    const guess = forced(targets[0], turn) ?? guessIn(situation);
    for (const target of targets) paths.get(target)?.push(guess);
    const groups = player.split(situation.answers, guess);
    for (const [pattern, left] of player.split(targets, guess)) {
      if (pattern === player.winningPattern) continue;
      player.after(situation, guess, pattern, groups.get(pattern) ?? [], (next) =>
        play(next, turn + 1, left),
      );
    }
  };
  play(player.start(), 0, targets);
  return [...paths.values()];
}

export function playTargets(
  kernel: Kernel,
  job: StrategyJob & { opener: number[]; targets: number[] },
): number[][] {
  const player = new Player(kernel, job, true);
  return pathsOf(player, STRATEGIES[job.strategy], job.targets, (_, turn) => job.opener[turn]);
}
