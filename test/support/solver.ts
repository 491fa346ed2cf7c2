import { Search } from "../../pipeline/analysis/search/search.ts";
import { KnownTotals } from "../../pipeline/analysis/search/totals.ts";
import { reporterFrom } from "../../pipeline/support/reporter.ts";
import { NO_WIN } from "./brute-force.ts";
import { withWorkspace } from "./workspaces.ts";

const SEARCH_NEEDS = {
  named: { isClustered: true },
  best: { isClustered: true, wantsColumns: true },
  pairs: { wantsColumns: true },
};

/** Runs `work` on an exact search of one of `games`. */
export function withSolver(
  game,
  { mode, depth, kind = "best", cacheBytes = 1 << 20, known, store, reporter = reporterFrom(), ...job },
  work,
  threads = 1,
) {
  return withWorkspace(
    game,
    { ...SEARCH_NEEDS[kind], mode, maxGuesses: depth, threads, cacheBytes },
    (workspace) =>
      work(
        new Search(
          workspace,
          { width: 0, isMidGame: false, ...job },
          reporter,
          new KnownTotals(known, store),
        ),
      ),
  );
}

export const totals = (results) => results.map(({ total }) => total ?? NO_WIN);
