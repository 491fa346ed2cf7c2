// Plays sampled games on several boards.

import type { Workspace } from "../../engine/runner.ts";
import { BOARD_STRATEGIES, type BoardStrategyName } from "../../engine/strategies/boards/player.ts";
import { wordsOf } from "../../game/lexicon.ts";
import { specOf } from "../../game/spec.ts";
import { optionText, UserError } from "../../support/errors.ts";
import { tally } from "../../support/numbers.ts";
import { type Progress, withProgress } from "../../support/reporter.ts";
import { counted } from "../../support/text.ts";
import { boardStrategy } from "../boards.ts";
import type { Call } from "../call.ts";
import { openersOf, warnOfExcluded } from "../warnings.ts";
import { checkKept, JOBS_PER_THREAD, type PlayedWords, type Run } from "./runs.ts";
import type { SimulateSettings } from "./simulate.ts";
import { summarise } from "./summary.ts";

export const DEFAULT_GAMES_ON_BOARDS = 10_000;
/** Each job scores the opener's groups again, so far smaller ones would waste time. */
const MOST_GAMES_PER_JOB = 1000;

interface Plan {
  strategy: BoardStrategyName;
  /** Without one, the strategy chooses. */
  opener?: string;
  boardCount: number;
  games: number;
  seed: number;
  keepGames: boolean;
  /** Per answer of the pool that can be drawn, its weight. */
  weights: Map<number, number>;
}

type NamedRun = Run & { strategy: string };

async function firstGuesses({ run, numbering, spec }: Workspace, plan: Plan): Promise<number[]> {
  const { strategy, opener, boardCount, seed } = plan;
  if (opener) return numbering.numbersOf(opener);
  if (strategy === "random") return [];
  const boards = Array.from({ length: boardCount }, () => [...spec.answers.keys()]);
  return [(await run("chooseOnBoards", { strategy, seed, boards, count: 1, isFirstTurn: true }))[0].guess];
}

async function playRun(workspace: Workspace, plan: Plan, progress: Progress): Promise<NamedRun> {
  const { numbering, spec, threads } = workspace;
  const { strategy, boardCount, games, seed, weights } = plan;
  const opener = await firstGuesses(workspace, plan);
  const common = {
    strategy,
    boardCount,
    seed,
    opener,
    targets: [...weights.keys()],
    targetWeights: [...weights.values()],
  };
  const perJob = Math.min(Math.ceil(games / (threads * JOBS_PER_THREAD)), MOST_GAMES_PER_JOB);
  const histogram: number[] = [];
  const parts = await Promise.all(
    Array.from({ length: Math.ceil(games / perJob) }, async (_, job) => {
      const share = { firstGame: job * perJob, games: Math.min(perJob, games - job * perJob) };
      const played = await workspace.run("playBoards", { ...common, ...share });
      for (const { path } of played) tally(histogram, path.length);
      progress.advance(played.length / games);
      return plan.keepGames ? played : [];
    }),
  );
  return {
    strategy,
    ...summarise(histogram, true, spec.maxGuesses),
    opener: plan.opener ?? numbering.wordsAt(opener)[0] ?? null,
    histogram,
    paths: parts.flat().map(({ path }) => numbering.wordsAt(path)),
    answers: parts.flat().map(({ answers }) => answers.map((answer) => spec.answers[answer])),
  };
}

/** A target that stands twice is twice as likely. */
function weightsOf({ pool, targets }: PlayedWords): Map<number, number> {
  const numbers = new Map(wordsOf(pool).map((word, i) => [word, i]));
  const weights = new Map<number, number>();
  for (const { word, weight } of targets) {
    const number = numbers.get(word) ?? 0;
    weights.set(number, (weights.get(number) ?? 0) + weight);
  }
  return weights;
}

/** A run for each strategy and opener, all on the same answers. The targets must be in the pool. */
export function playOnBoards(
  call: Call,
  field: PlayedWords,
  settings: SimulateSettings & { boards: number },
): Promise<NamedRun[]> {
  const { lexicon, runner, reporter, signal } = call;
  const { boards, games = DEFAULT_GAMES_ON_BOARDS, seed = lexicon.seed, keepGames } = settings;
  const strategies =
    settings.strategy.length > 0 ? new Set(settings.strategy.map(boardStrategy)) : BOARD_STRATEGIES;
  const { openers, words: forced } = openersOf(settings.opener, settings.mode, call);
  const weights = weightsOf(field);
  if (weights.size < boards)
    throw new UserError(
      `${boards} boards need as many different answers, and this game has ${weights.size}. Lower ${optionText("boards")}.`,
    );
  if (keepGames) checkKept(games);
  warnOfExcluded(field.pool, call);
  reporter.note(
    `Playing ${counted(games, "game")} on ${boards} boards, with a limit of ${field.maxGuesses} guesses.`,
  );

  const common = { boardCount: boards, games, seed, keepGames, weights };
  const plans = [...strategies].flatMap((strategy) =>
    (openers.length > 0 ? openers : [undefined]).map((opener) => ({ ...common, strategy, opener })),
  );
  const spec = specOf(lexicon, field.pool, { forced, maxGuesses: field.maxGuesses });
  return runner.withWorkspace(spec, { wantsColumns: true, signal }, (workspace) =>
    withProgress(reporter, "simulate", plans.length, (progress) =>
      Promise.all(plans.map((plan) => playRun(workspace, plan, progress))),
    ),
  );
}
