// An open game, as the library hands it out.

import { ADVISE_OPTIONS, type Advice, advise } from "../analysis/advise.ts";
import { CALL_OPTIONS, type Call, callOf } from "../analysis/call.ts";
import { REVIEW_OPTIONS, review } from "../analysis/review/review.ts";
import type { Review } from "../analysis/review/summary.ts";
import type { Solution } from "../analysis/score.ts";
import {
  type ExactSimulation,
  SIMULATE_OPTIONS,
  type Simulation,
  simulate,
} from "../analysis/simulate/simulate.ts";
import { SOLVE_OPTIONS, solve } from "../analysis/solve.ts";
import type { Wins } from "../analysis/wins.ts";
import { asLibraryCall, UserError } from "../support/errors.ts";
import { type Given, type Options, type Settings, settingsOf } from "../support/options.ts";

export type CallOptions = Given<typeof CALL_OPTIONS>;
type Method<Declared extends Options, Result> = (options?: Given<Declared> & CallOptions) => Promise<Result>;

/** It has loaded its words, and answers any number of calls. */
export interface Game {
  /** The best next guesses after some turns, and the words that still fit. */
  advise: Method<typeof ADVISE_OPTIONS, Advice>;
  /** Splits a played game into skill and luck. */
  review: Method<typeof REVIEW_OPTIONS, Review>;
  /** Plays each strategy with each opener, and returns a simulation for each pair. */
  simulate: ((
    options?: Given<typeof SIMULATE_OPTIONS> & CallOptions & { exact?: false },
  ) => Promise<Simulation[]>) &
    Method<typeof SIMULATE_OPTIONS, ExactSimulation[]>;
  /** The least total of guesses, or the most wins `within` some: for the openers given, or for the best ones. */
  solve: ((options: Given<typeof SOLVE_OPTIONS> & CallOptions & { within: number }) => Promise<Wins[]>) &
    Method<typeof SOLVE_OPTIONS, Solution[]>;
  /** Waits for the calls that are running, and ends its threads. */
  close(): Promise<void>;
}

/** `usual` has the reporter and the signal of any call that names none. */
export function gameOn(opened: Call, usual: CallOptions): Game {
  const running = new Set<Promise<unknown>>();
  let isClosed = false;

  function method<Declared extends Options, Result>(
    declared: Declared,
    answer: (call: Call, settings: Settings<Declared>) => Promise<Result>,
  ): Method<Declared, Result> {
    return (options) => {
      const result = asLibraryCall(async () => {
        if (isClosed) throw new UserError("This game is closed. Open another.");
        const settings = settingsOf({ ...declared, ...CALL_OPTIONS }, { ...usual, ...options });
        const { reporter, signal } = settings as Settings<typeof CALL_OPTIONS>;
        return answer(callOf({ ...opened, reporter, signal }), settings as Settings<Declared>);
      });
      running.add(result);
      return result.finally(() => running.delete(result));
    };
  }

  return {
    advise: method(ADVISE_OPTIONS, advise),
    review: method(REVIEW_OPTIONS, review),
    simulate: method(SIMULATE_OPTIONS, simulate) as Game["simulate"],
    solve: method(SOLVE_OPTIONS, solve) as Game["solve"],
    async close() {
      isClosed = true;
      await Promise.allSettled(running);
      await Promise.all([opened.runner.close(), opened.quickRunner.close()]);
    },
  };
}
