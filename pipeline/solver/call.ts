// What the solver is handed for one call. It knows nothing of files or threads beyond this.
import { UserError } from "../errors.ts";
import {
  type Checked,
  type Kind,
  LABEL,
  oneOf,
  optional,
  programValue,
  type Settings,
  several,
  TEXT,
  withDefault,
} from "../options.ts";
import { type Reporter, reporterFrom } from "../reporter.ts";
import type { Lexicon } from "../rules/lexicon.ts";
import { POOLS } from "../rules/pools.ts";
import type { GameSpec } from "../rules/spec.ts";
import type { FindingStore, Question } from "./findings.ts";
import type { JobQueue, Runner } from "./runner.ts";

/** The user's files, where there are any. */
export interface Files {
  /** Every word of a list, in its order and with its repeats. */
  readWords(path: string, encoding: string | undefined, reporter: Reporter): Promise<string[]>;
  readLines(path: string, encoding?: string): Promise<string[]>;
  /** Refuses a path that must not be overwritten, and returns how to write to it. */
  writerFor(path: string, flag: string): Promise<(text: string) => Promise<void>>;
}

async function refuseFile(path: string): Promise<never> {
  throw new UserError(
    `A game made from lists has no files, so it cannot use "${path}". Give --targets as an array, and leave out --tree.`,
  );
}

export const NO_FILES: Files = { readWords: refuseFile, readLines: refuseFile, writerFor: refuseFile };

export interface Host {
  lexicon: Lexicon;
  runner: Runner;
  /** For a single turn, which takes less time than starting a thread. */
  quickRunner: Runner;
  files: Files;
  storeFor?(spec: GameSpec, question: Question, reporter: Reporter): FindingStore;
  /** The widths of the searches that are stored for a spec. */
  savedWidths?(spec: GameSpec): number[];
  withQueue?<T>(url: string, reporter: Reporter, work: (queue: JobQueue) => Promise<T>): Promise<T>;
}

export interface Call extends Host {
  reporter: Reporter;
  signal?: AbortSignal;
}

/** A call that needs no files and plays no single turns, which is what a stage of the pipeline can make. */
export type BareCall = Omit<Call, "files" | "quickRunner">;

export const CALL_OPTIONS = {
  /** Hears notes and progress. Default: silence. */
  reporter: optional(
    programValue<Partial<Reporter>>("an object of listeners", (value) => typeof value === "object"),
  ),
  /** Stops the call, which then rejects with the signal's reason. */
  signal: optional(programValue<AbortSignal>("an AbortSignal", (value) => value instanceof AbortSignal)),
};

export function callOn(host: Host, { reporter, signal }: Settings<typeof CALL_OPTIONS>): Call {
  signal?.throwIfAborted();
  return { ...host, reporter: reporterFrom(reporter), signal };
}

/** The same call, in a game with another limit, if one is given. */
export function withGuessLimit(call: Call, { maxGuesses }: { maxGuesses?: number }): Call {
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
      "A game made from lists cannot use a queue. Leave out --queue, or build a project folder.",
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
  "words, unless the answers came from your file",
);
