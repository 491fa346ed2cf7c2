// The jobs of the exact, the narrow and the screened search.

import { expected } from "../strategies/expected.ts";
import { Player } from "../strategies/player.ts";
import type { Kernel } from "../workspace/kernel.ts";
import { pathsOf } from "./play.ts";

/** The kernels' total where there is no win within the guesses left. */
export const UNSOLVABLE = 2 ** 45;

export interface SearchJob {
  /** How many guesses to try from each node; zero for all. */
  width: number;
  /** Whether turns have been played, so that many guesses are alike. */
  isMidGame: boolean;
  /** It then needs a workspace for the screen, and can only give the totals and the strategies of named openers. */
  isScreened?: boolean;
  /**
   * Asks for the most wins within this many guesses, in place of the least mean. An answer then adds its weight to a
   * total once if it is found in time, and twice if it is not.
   */
  within?: number;
}

function open({ call, map }: Kernel, { width, isMidGame, isScreened = false, within }: SearchJob): void {
  call.openRoot(map.at.heaviestFirst, within ?? map.maxGuesses, width, isMidGame, isScreened);
}

/** A quick lower bound on each word's total as a first guess. */
export function boundGuesses(kernel: Kernel, _: null): number[] {
  open(kernel, { width: 0, isMidGame: false });
  const bounds = kernel.call.take(kernel.map.guessCount * 8);
  kernel.call.boundGuesses(bounds);
  return Array.from(kernel.floatsAt(bounds, kernel.map.guessCount));
}

/** The least total of each opener, which is one guess or a fixed pair; or `limit` where it is at least that. */
export function evaluateOpeners(
  kernel: Kernel,
  job: SearchJob & { openers: number[][]; limit: number },
): { totals: number[]; limit: number } {
  const { call, map } = kernel;
  const { limit } = job;
  open(kernel, job);
  const weight = job.within ? kernel.floatsAt(map.at.weights, map.answerCount).reduce((a, b) => a + b) : 0;
  const totals = job.openers.map(([first, second]) => {
    if (job.within) return weight + call.missesOf(first, second ?? -1, limit - weight);
    return second === undefined ? call.totalOf(first, limit) : call.totalOfPair(first, second, limit);
  });
  return { totals, limit };
}

export interface PairTotal {
  partner: number;
  total: number;
}

/**
 * The `count` best pairs of `word` and a guess before it, with any that tie, among those below `limit`.
 * The heavier word goes first. It also returns a total that all its other such pairs reach.
 */
export function bestPartners(
  kernel: Kernel,
  job: SearchJob & { word: number; limit: number; count: number },
): { pairs: PairTotal[]; othersReach: number } {
  const { call, map } = kernel;
  const { word, count } = job;
  open(kernel, job);
  const address = call.take(word * 8);
  call.boundPairs(word, address);
  const bounds = kernel.floatsAt(address, word);
  const answerGuesses = kernel.intsAt(map.at.answerGuesses, map.answerCount);
  const ownWeight = (guess: number): number =>
    kernel.floatsAt(map.at.weights, map.answerCount)[answerGuesses.indexOf(guess)] ?? 0;

  let { limit } = job;
  const pairs: PairTotal[] = [];
  const hopeful = [...bounds.keys()].filter((partner) => bounds[partner] < limit);
  for (const partner of hopeful.sort((a, b) => bounds[a] - bounds[b])) {
    if (bounds[partner] >= limit) break;
    const [first, second] = ownWeight(word) > ownWeight(partner) ? [word, partner] : [partner, word];
    const total = call.totalOfPair(first, second, limit);
    if (total >= limit) continue;
    pairs.push({ partner, total });
    // A tie with the last place leaves the limit as it is, and few answers make thousands of ties.
    if (pairs.length >= count && total < limit - 1)
      limit = pairs.sort((a, b) => a.total - b.total)[count - 1].total + 1;
  }
  return { pairs: pairs.filter(({ total }) => total < limit), othersReach: limit };
}

/** One group of a first guess. Its answers come heaviest first. */
export interface GroupJob extends SearchJob {
  guess: number;
  pattern: number;
  answers: number[];
}

export function searchGroup(kernel: Kernel, job: GroupJob): number {
  open(kernel, job);
  const search = job.within ? kernel.call.missesOfGroup : kernel.call.totalOfGroup;
  return search(kernel.putInts(job.answers), job.answers.length, job.guess, job.pattern);
}

/** A group's least total over its moves from place `first` up to `end`, and how many later ones might do better. */
export function tryMoves(
  kernel: Kernel,
  job: GroupJob & { limit: number; first: number; end: number },
): { least: number; movesLeft: number } {
  const { answers, guess, pattern, limit, first, end } = job;
  open(kernel, job);
  const result = kernel.call.take(16);
  kernel.call.tryMoves(kernel.putInts(answers), answers.length, guess, pattern, limit, first, end, result);
  const [least, movesLeft] = kernel.floatsAt(result, 2);
  return { least, movesLeft };
}

interface PlayJob extends SearchJob {
  opener: number[];
  breaksTies: boolean;
  part: number;
  parts: number;
}

/** A place for each guess of each answer, with -1 in those that are not needed. The root must be open. */
function writePaths(
  kernel: Kernel,
  { opener: [first, second = -1], breaksTies, part, parts }: PlayJob,
): Int32Array {
  const { maxGuesses, answerCount, at } = kernel.map;
  const address = kernel.call.take(answerCount * maxGuesses * 4);
  const paths = kernel.intsAt(address, answerCount * maxGuesses).fill(-1);
  kernel.call.writeTree(first, second, at.avoided, breaksTies, part, parts, address);
  return paths;
}

/** Each answer's guesses under best play, for an opener that is known to win. A part has only some of its groups in full. */
export function bestPlay(kernel: Kernel, job: PlayJob): number[][] {
  open(kernel, job);
  const { maxGuesses, answerCount } = kernel.map;
  const paths = writePaths(kernel, job);
  return Array.from({ length: answerCount }, (_, answer) =>
    Array.from(paths.subarray(answer * maxGuesses, (answer + 1) * maxGuesses)).filter((guess) => guess >= 0),
  );
}

/** Each answer's guesses in the play that wins most often in time. After that, the `expected` strategy ends the games. */
export function winningPlay(
  kernel: Kernel,
  job: SearchJob & { within: number; opener: number[] },
): number[][] {
  const { within, opener } = job;
  const { answerCount, at } = kernel.map;
  open(kernel, job);
  const address = kernel.call.take(answerCount * within * 4);
  kernel.call.writeWins(opener[0], opener[1] ?? -1, at.avoided, address);
  const inTime = kernel.intsAt(address, answerCount * within);
  const player = new Player(kernel, { greenWeight: 0, seed: 0 });
  return pathsOf(player, expected, player.start().answers, (answer, turn) =>
    turn < within ? inTime[answer * within + turn] : opener[turn],
  );
}

/** For each opener that is known to win, the answers for which best play takes more than `limit` guesses. */
export function lateAnswers(
  kernel: Kernel,
  job: SearchJob & { openers: number[][]; limit: number },
): number[][] {
  open(kernel, job);
  const { maxGuesses, answerCount } = kernel.map;
  return job.openers.map((opener) =>
    kernel.scoped(() => {
      const paths = writePaths(kernel, { ...job, opener, breaksTies: false, part: 0, parts: 1 });
      const late: number[] = [];
      for (let answer = 0; answer < answerCount && job.limit < maxGuesses; answer++)
        if (paths[answer * maxGuesses + job.limit] >= 0) late.push(answer);
      return late;
    }),
  );
}
