// The exact search's jobs.
import type { Kernel } from "../board/kernel.ts";

/** The kernels' total where there is no win within the guesses left. */
export const UNSOLVABLE = 1 << 28;

export interface SearchJob {
  /** How many guesses to try from each node; zero for all. */
  width: number;
  /** Whether turns have been played, so that many guesses are alike. */
  isMidGame: boolean;
}

function open({ call, map }: Kernel, { width, isMidGame }: SearchJob): void {
  call.openRoot(map.maxGuesses, width, isMidGame);
}

/** A quick lower bound on each word's total as a first guess. */
export function boundGuesses(kernel: Kernel, _: null): number[] {
  open(kernel, { width: 0, isMidGame: false });
  const bounds = kernel.call.take(kernel.map.guessCount * 4);
  kernel.call.boundGuesses(bounds);
  return Array.from(kernel.intsAt(bounds, kernel.map.guessCount));
}

/** Each guess's least total, or `limit` where it is at least that. */
export function evaluateGuesses(
  kernel: Kernel,
  job: SearchJob & { guesses: number[]; limit: number },
): number[] {
  open(kernel, job);
  return job.guesses.map((guess) => kernel.call.totalOf(guess, job.limit));
}

/** The total of one group of a first guess. Threads that share a ledger can do it together: the least counts. */
export function searchGroup(
  kernel: Kernel,
  job: SearchJob & { guess: number; pattern: number; answers: number[] },
): number {
  open(kernel, job);
  const { answers, guess, pattern } = job;
  return kernel.call.searchGroup(kernel.putInts(answers), answers.length, guess, pattern, kernel.ledger);
}

/** Each answer's guesses under best play, for a first guess that is known to win. */
export function bestPlay(kernel: Kernel, job: SearchJob & { guess: number }): number[][] {
  open(kernel, job);
  const { maxGuesses, answerCount } = kernel.map;
  const paths = kernel.putInts(new Int32Array(answerCount * maxGuesses).fill(-1));
  kernel.call.writeTree(job.guess, kernel.map.at.avoided, paths);
  return Array.from({ length: answerCount }, (_, answer) =>
    Array.from(kernel.intsAt(paths + answer * maxGuesses * 4, maxGuesses)).filter((guess) => guess >= 0),
  );
}
