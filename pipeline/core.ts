// The entry point `guesswork/core`. It needs no warehouse and nothing of Node, so it runs in browsers too.

import { asLibraryCall } from "./library-wording.ts";
import { type Given, settingsOf } from "./options.ts";
import { reporterFrom } from "./reporter.ts";
import { LIST_OPTIONS, lexiconFromLists } from "./rules/lists.ts";
import { embeddedKernels } from "./runners/embedded-kernels.ts";
import { InlineRunner } from "./runners/inline.ts";
import { CALL_OPTIONS, NO_FILES } from "./solver/call.ts";
import { type CallOptions, type Game, gameOn } from "./solver/game.ts";

export { UserError } from "./errors.ts";
export type { Progress, Reporter } from "./reporter.ts";
export { type ColourOptions, colour } from "./rules/colour-call.ts";
export type { Rule } from "./rules/colours.ts";
export type { Mode } from "./rules/modes.ts";
export type { PoolName } from "./rules/pools.ts";
export type { Advice, Suggestion } from "./solver/advise.ts";
export type { Solution } from "./solver/findings.ts";
export type { Game } from "./solver/game.ts";
export type { GameState, OwnStrategy } from "./solver/own-strategy.ts";
export type { Review, ReviewedTurn } from "./solver/review/types.ts";
export type { ExactSimulation, Simulation } from "./solver/simulate.ts";
export type { StrategyName } from "./solver/strategies/list.ts";

export type GameOptions = Given<typeof LIST_OPTIONS> &
  CallOptions &
  Required<Pick<Given<typeof LIST_OPTIONS>, "guesses">>;

/** Makes a game from word lists in memory. It works on the calling thread. */
export function createGame(options: GameOptions): Promise<Game> {
  return asLibraryCall(options ?? {}, async (given) => {
    const settings = settingsOf({ ...LIST_OPTIONS, ...CALL_OPTIONS }, given);
    const lexicon = lexiconFromLists(settings, reporterFrom(settings.reporter));
    const [runner, quickRunner] = [new InlineRunner(embeddedKernels), new InlineRunner(embeddedKernels)];
    return gameOn(
      { lexicon, runner, quickRunner, files: NO_FILES },
      { reporter: options.reporter, signal: options.signal },
    );
  });
}
