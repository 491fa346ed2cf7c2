// What the analysis is handed for one call. It knows nothing of files or threads beyond this.

import type { JobQueue, Runner } from "../engine/runner.ts";
import { guessLimitOn } from "../game/boards.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { POOLS } from "../game/pools.ts";
import { optionText, UserError } from "../support/errors.ts";
import {
  type Checked,
  type Kind,
  LABEL,
  oneOf,
  optional,
  programValue,
  several,
  TEXT,
  withDefault,
} from "../support/options.ts";
import { type Reporter, reporterFrom } from "../support/reporter.ts";
import { type Budget, USUAL_BUDGET } from "./effort.ts";
import { NO_STORE, type Store } from "./store.ts";

/** The user's files, where there are any. */
export interface Files {
  /** Every word of a list, in its order and with its repeats. */
  readWords(
    path: string,
    how: { encoding?: string; refresh: boolean } & Pick<Call, "reporter" | "signal">,
  ): Promise<string[]>;
  readLines(path: string, encoding?: string): Promise<string[]>;
  /** Refuses a path that must not be overwritten, and returns how to write to it. */
  writerFor(path: string, flag: string): Promise<(text: string) => Promise<void>>;
}

async function refuseFile(path: string): Promise<never> {
  throw new UserError(
    `A game made from lists has no files, so it cannot use "${path}". Give ${optionText("targets")} as an array, and leave out ${optionText("tree")}.`,
  );
}

const NO_FILES: Files = { readWords: refuseFile, readLines: refuseFile, writerFor: refuseFile };

export interface Call {
  lexicon: Lexicon;
  runner: Runner;
  /** For a single turn, which takes less time than starting a thread. */
  quickRunner: Runner;
  files: Files;
  store: Store;
  budget: Budget;
  reporter: Reporter;
  signal?: AbortSignal;
  withQueue?<T>(url: string, reporter: Reporter, work: (queue: JobQueue) => Promise<T>): Promise<T>;
}

/** What is left out gets the plainest choice: no files, nothing stored, and silence. */
export function callOf(
  parts: Pick<Call, "lexicon" | "runner"> &
    Partial<Omit<Call, "reporter">> & { reporter?: Partial<Reporter> },
): Call {
  const { lexicon, runner, quickRunner = runner, signal, withQueue } = parts;
  const { files = NO_FILES, store = NO_STORE, budget = USUAL_BUDGET } = parts;
  signal?.throwIfAborted();
  return {
    lexicon,
    runner,
    quickRunner,
    files,
    store,
    budget,
    reporter: reporterFrom(parts.reporter),
    signal,
    withQueue,
  };
}

export const CALL_OPTIONS = {
  /** Hears notes and progress. Default: silence. */
  reporter: optional(
    programValue<Partial<Reporter>>("an object of listeners", (value) => typeof value === "object"),
  ),
  /** Stops the call, which then rejects with the signal's reason. */
  signal: optional(programValue<AbortSignal>("an AbortSignal", (value) => value instanceof AbortSignal)),
};

/** The same call, in a game with another limit, if one is given or there are several boards. */
export function withGuessLimit(call: Call, given: { maxGuesses?: number; boards?: number }): Call {
  const { maxGuesses = given.boards && guessLimitOn(given.boards, call.lexicon) } = given;
  return maxGuesses === undefined ? call : { ...call, lexicon: { ...call.lexicon, maxGuesses } };
}

export const QUEUE_OPTION = optional(
  TEXT,
  "Send the search to the workers of this Redis server, such as redis://host:6379",
  "GUESSWORK_QUEUE, or else no queue",
);

/** Runs `work` with the call's long jobs sent to the queue at `url`, if there is one. */
export async function onQueue<T>(
  call: Call,
  url: string | undefined,
  question: unknown,
  work: (call: Call) => Promise<T>,
): Promise<T> {
  if (url === undefined) return work(call);
  if (!call.withQueue)
    throw new UserError(
      `A game made from lists cannot use a queue. Leave out ${optionText("queue")}, or build a project folder.`,
    );
  return call.withQueue(url, call.reporter, (queue) => work(queue.serve(call, question)));
}

export const TURNS_OPTION = {
  ...withDefault(several(LABEL) as Kind<Checked<string[]>>, [], "Played turns, such as crane:BYBBG"),
  form: "arguments",
} as const;

export const LIVE_POOL_OPTION = optional(
  oneOf(POOLS),
  "What can be the answer",
  "words; with a file of answers or a history, answers",
);
