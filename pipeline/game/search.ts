// The exact search's jobs. Each is a pure function of the board and its arguments: what a thread's
// cache holds changes only how long it takes.
import type { Kernel } from "./kernel.ts";

/** The kernels' total where there is no win within the guesses left. */
export const UNSOLVABLE = 1 << 28;

export interface SearchLimits {
  /** The guesses that are left. */
  depth: number;
  /** How many guesses to try from each position; zero for all. */
  width: number;
  /** Whether turns have been played, so that many guesses are alike. */
  isMidGame: boolean;
}

function open({ call }: Kernel, { depth, width, isMidGame }: SearchLimits): void {
  call.setWidth(width);
  call.openRoot(depth, isMidGame);
}

/** A quick lower bound on each playable guess's total. */
export function boundGuesses(kernel: Kernel, limits: SearchLimits): Int32Array {
  open(kernel, { ...limits, isMidGame: false });
  const { playableCount, poolSize } = kernel.board;
  return Int32Array.from(
    kernel.cellsAt(kernel.call.rootScores(), playableCount),
    (score) => 3 * poolSize - score,
  );
}

/** Each guess's least total, or `limit` where it is at least that. */
export function evaluateGuesses(
  kernel: Kernel,
  job: SearchLimits & { guesses: number[]; limit: number },
): number[] {
  open(kernel, job);
  return job.guesses.map((guess) => kernel.call.totalOf(guess, job.limit));
}

export interface GroupJob extends SearchLimits {
  guess: number;
  pattern: number;
  answers: number[];
  /** The address of the group's ledger, through which threads share it. */
  ledger: number;
}

export function searchGroup(kernel: Kernel, job: GroupJob): void {
  open(kernel, job);
  kernel.call.searchGroup(
    kernel.putInts(job.answers),
    job.answers.length,
    job.guess,
    job.pattern,
    job.ledger,
  );
}

/** Each answer's guesses under best play, for a first guess that is known to win. */
export function bestPlay(kernel: Kernel, job: SearchLimits & { guess: number }): number[][] {
  open(kernel, job);
  const { depth } = job;
  const paths = kernel.putInts(new Int32Array(kernel.board.poolSize * depth).fill(-1));
  kernel.call.writeTree(job.guess, paths);
  return Array.from(kernel.guessOf, (_, answer) =>
    Array.from(kernel.intsAt(paths + answer * depth * 4, depth)).filter((guess) => guess >= 0),
  );
}
