import { reporterFrom } from "../../pipeline/reporter.ts";
import { Search } from "../../pipeline/solver/exact/search.ts";
import { SEARCH_NEEDS } from "../../pipeline/solver/exact/setup.ts";
import { withBoard } from "./boards.ts";
import { NO_WIN } from "./brute-force.ts";

/** Runs `work` on an exact search of one of `games`. */
export function withSolver(
  game,
  { mode, depth, kind = "best", cacheBytes = 1 << 20, ...options },
  work,
  threads = 1,
) {
  return withBoard(game, { ...SEARCH_NEEDS[kind], mode, maxGuesses: depth, threads, cacheBytes }, (board) =>
    work(new Search(board, { width: 0, isMidGame: false, reporter: reporterFrom(), ...options })),
  );
}

export const totals = (results) => results.map(({ total }) => total ?? NO_WIN);
