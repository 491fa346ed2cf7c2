// All the work that a runner can be handed. Each job is a pure function of the spec and its input:
// what a thread's cache holds changes only how long it takes.
import type { Kernel } from "../board/kernel.ts";
import { choose, forecast, playRandom, playTargets } from "./play.ts";
import { bestPlay, boundGuesses, evaluateGuesses, searchGroup } from "./search.ts";

function fill({ call, map }: Kernel, { first, last }: { first: number; last: number }): void {
  const { guessLetters, answerLetters } = map.at;
  if (map.isGuessMajor) call.fillRows(guessLetters, answerLetters, true, first, last);
  else call.fillRows(answerLetters, guessLetters, false, first, last);
}

export interface Group {
  pattern: number;
  answers: number[];
}

function split(kernel: Kernel, job: { guess: number; answers: number[] }): Group[] {
  return Array.from(kernel.split(job.answers, job.guess), ([pattern, answers]) => ({ pattern, answers }));
}

const JOBS = {
  fill,
  split,
  choose,
  forecast,
  playTargets,
  playRandom,
  boundGuesses,
  evaluateGuesses,
  searchGroup,
  bestPlay,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export function runJob<Name extends JobName>(
  kernel: Kernel,
  name: Name,
  input: JobInput<Name>,
): JobOutput<Name> {
  return (JOBS[name] as (kernel: Kernel, input: JobInput<Name>) => JobOutput<Name>)(kernel, input);
}
