// Plays sampled games on several boards.

import type { BoardStrategyName } from "../../engine/strategies/boards/player.ts";
import { wordsOf } from "../../game/lexicon.ts";
import { wordsOfOpener } from "../../game/openers.ts";
import { specOf } from "../../game/spec.ts";
import { tally } from "../../support/numbers.ts";
import { withProgress } from "../../support/reporter.ts";
import type { Call } from "../call.ts";
import { JOBS_PER_THREAD, type PlayedWords, type Run } from "./runs.ts";
import { summarise } from "./summary.ts";

/** Each job scores the opener's groups again, so far smaller ones would waste time. */
const MOST_GAMES_PER_JOB = 1000;

export interface BoardsPlan {
  boards: number;
  strategies: BoardStrategyName[];
  /** Undefined stands for the strategy's own choice. */
  openers: (string | undefined)[];
  games: number;
  seed: number;
  keepsPaths: boolean;
}

/** A run for each strategy and opener, all on the same answers. The targets must be in the pool. */
export function playOnBoards(
  { lexicon, runner, reporter, signal }: Call,
  { pool, targets, maxGuesses }: PlayedWords,
  { boards, strategies, openers, games, seed, keepsPaths }: BoardsPlan,
): Promise<(Run & { strategy: string })[]> {
  const forced = openers.flatMap((opener) => (opener ? wordsOfOpener(opener, lexicon) : []));
  const spec = specOf(lexicon, pool, { forced, maxGuesses });
  const numbers = new Map(wordsOf(pool).map((word, i) => [word, i]));
  // A target that stands twice is twice as likely.
  const weights = new Map<number, number>();
  for (const { word, weight } of targets) {
    const number = numbers.get(word) ?? 0;
    weights.set(number, (weights.get(number) ?? 0) + weight);
  }
  const common = {
    boardCount: boards,
    seed,
    targets: [...weights.keys()],
    targetWeights: [...weights.values()],
  };
  const plans = strategies.flatMap((strategy) => openers.map((opener) => ({ strategy, opener })));

  return runner.withWorkspace(spec, { wantsColumns: true, signal }, ({ run, numbering, threads }) =>
    withProgress(reporter, "simulate", plans.length, (progress) => {
      const perJob = Math.min(Math.ceil(games / (threads * JOBS_PER_THREAD)), MOST_GAMES_PER_JOB);
      const openerOf = async (strategy: BoardStrategyName): Promise<number[]> => {
        if (strategy === "random") return [];
        const start = Array.from({ length: boards }, () => [...pool.keys()]);
        return [
          (await run("chooseOnBoards", { strategy, seed, boards: start, count: 1, isFirstTurn: true }))[0]
            .guess,
        ];
      };
      return Promise.all(
        plans.map(async ({ strategy, opener: given }) => {
          const opener = given ? numbering.numbersOf(given) : await openerOf(strategy);
          const histogram: number[] = [];
          const parts = await Promise.all(
            Array.from({ length: Math.ceil(games / perJob) }, async (_, job) => {
              const share = { firstGame: job * perJob, games: Math.min(perJob, games - job * perJob) };
              const played = await run("playBoards", { ...common, ...share, strategy, opener });
              for (const { path } of played) tally(histogram, path.length);
              progress.advance(played.length / games);
              return keepsPaths ? played : [];
            }),
          );
          return {
            strategy,
            ...summarise(histogram, true, maxGuesses),
            opener: given ?? numbering.wordsAt(opener)[0] ?? null,
            histogram,
            paths: parts.flat().map(({ path }) => numbering.wordsAt(path)),
            answers: parts.flat().map(({ answers }) => answers.map((answer) => spec.answers[answer])),
          };
        }),
      );
    }),
  );
}
