// All the work that can be handed to a thread.
import type { Board } from "./board.ts";
import { Kernel } from "./kernel.ts";
import type { Mode } from "./modes.ts";
import { choose, playRandom, playTargets } from "./play.ts";
import { bestPlay, boundGuesses, evaluateGuesses, searchGroup } from "./search.ts";

function fill({ call, board }: Kernel, { first, last }: { first: number; last: number }): void {
  const { guessLetters, poolLetters } = board.at;
  if (board.isGuessMajor) call.fillRows(guessLetters, poolLetters, true, first, last);
  else call.fillRows(poolLetters, guessLetters, false, first, last);
}

const JOBS = { fill, choose, playTargets, playRandom, boundGuesses, evaluateGuesses, searchGroup, bestPlay };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Task<Name extends JobName> {
  board: Board;
  slot: number;
  mode: Mode;
  name: Name;
  input: JobInput<Name>;
}

/** A worker's entry point. */
export default function runTask<Name extends JobName>({
  board,
  slot,
  mode,
  name,
  input,
}: Task<Name>): JobOutput<Name> {
  const job = JOBS[name] as (kernel: Kernel, input: JobInput<Name>) => JobOutput<Name>;
  return job(new Kernel(board, slot, mode), input);
}
