// The entry point `guesswork/core`. It needs no warehouse and nothing of Node, so it runs in browsers too.

import { CALL_OPTIONS, callOf } from "./analysis/call.ts";
import { type CallOptions, type Game, gameOn } from "./api/game.ts";
import { embeddedKernels, InlineRunner } from "./engine/inline.ts";
import { LIST_OPTIONS, lexiconFromLists } from "./game/lists.ts";
import { asLibraryCall } from "./support/errors.ts";
import { type Given, settingsOf } from "./support/options.ts";
import { reporterFrom } from "./support/reporter.ts";

export type { Advice, Suggestion } from "./analysis/advise.ts";
export type { Board } from "./analysis/boards.ts";
export type { Review, ReviewedTurn } from "./analysis/review/summary.ts";
export type { Solution } from "./analysis/score.ts";
export type { GameState, OwnStrategy } from "./analysis/simulate/own-strategy.ts";
export type { ExactSimulation, Simulation } from "./analysis/simulate/simulate.ts";
export type { Wins } from "./analysis/wins.ts";
export { type ColourOptions, colour } from "./api/colour.ts";
export type { Game } from "./api/game.ts";
export type { StrategyName } from "./engine/strategies/list.ts";
export type { Mode, Rule } from "./game/colours.ts";
export type { PoolName } from "./game/pools.ts";
export { UserError } from "./support/errors.ts";
export type { Progress, Reporter } from "./support/reporter.ts";

export type GameOptions = Given<typeof LIST_OPTIONS> &
  CallOptions &
  Required<Pick<Given<typeof LIST_OPTIONS>, "guesses">>;

/** Makes a game from word lists in memory. It works on the calling thread. */
export function createGame(options: GameOptions): Promise<Game> {
  return asLibraryCall(async () => {
    const settings = settingsOf({ ...LIST_OPTIONS, ...CALL_OPTIONS }, options);
    const lexicon = lexiconFromLists(settings, reporterFrom(settings.reporter));
    const [runner, quickRunner] = [new InlineRunner(embeddedKernels), new InlineRunner(embeddedKernels)];
    return gameOn(callOf({ lexicon, runner, quickRunner }), {
      reporter: options.reporter,
      signal: options.signal,
    });
  });
}
