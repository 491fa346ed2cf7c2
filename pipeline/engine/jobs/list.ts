// All the work that a runner can be handed. Each job is a pure function of the spec and its input:
// what a thread's cache holds changes only how long it takes.

import type { Kernel } from "../workspace/kernel.ts";
import { chooseOnBoards, playBoards } from "./boards.ts";
import { measureOpeners, scorePairs } from "./partners.ts";
import { answersLeft, choose, forecast, playTargets } from "./play.ts";
import { playBatch, playRandom, randomExtras } from "./random.ts";
import {
  bestPartners,
  bestPlay,
  boundGuesses,
  evaluateOpeners,
  lateAnswers,
  searchGroup,
  tryMoves,
  winningPlay,
} from "./search.ts";

/** Fills one of several equal parts of the matrix, and of its guess-major copy. */
function fill({ call, map }: Kernel, { part, parts }: { part: number; parts: number }): void {
  const { guessCount, answerCount, at } = map;
  if (!map.hasMatrix) return;
  const share = (rows: number): [number, number] => [
    Math.round((rows * part) / parts),
    Math.round((rows * (part + 1)) / parts),
  ];
  if (map.isGuessMajor) call.fillRows(at.guessLetters, at.answerLetters, true, ...share(guessCount));
  else call.fillRows(at.answerLetters, at.guessLetters, false, ...share(answerCount));
  if (map.columnStride === 0) return;
  call.setMatrix(at.columns, map.columnStride, guessCount, answerCount);
  call.fillRows(at.guessLetters, at.copyLetters, true, ...share(guessCount));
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
  playBatch,
  randomExtras,
  answersLeft,
  measureOpeners,
  scorePairs,
  boundGuesses,
  evaluateOpeners,
  bestPartners,
  searchGroup,
  tryMoves,
  bestPlay,
  winningPlay,
  lateAnswers,
  chooseOnBoards,
  playBoards,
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
