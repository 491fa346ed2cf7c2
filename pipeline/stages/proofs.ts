// What `pipeline --prove` searches for. It goes into the saved searches, where the solve stage then finds it.
import type { Mode } from "../rules/modes.ts";
import type { GameSpec } from "../rules/spec.ts";
import { bestPairs } from "../solver/exact/pairs.ts";
import { Search } from "../solver/exact/search.ts";
import { SEARCH_NEEDS, USUAL_MEGABYTES } from "../solver/exact/setup.ts";
import type { Board, Runner } from "../solver/runner.ts";
import { REPORTED_MODES, SavedSearch } from "../warehouse/saved-searches.ts";
import type { Build } from "./stage.ts";

/** A full search that knows what was saved for the board's game. */
export async function resumedSearch(board: Board, { paths, reporter }: Build<"solve">): Promise<Search> {
  const store = new SavedSearch(paths.searches, board.spec, { width: 0 }, reporter);
  return new Search(board, { width: 0, isMidGame: false, reporter, store, known: await store.read(board) });
}

export async function proveHeadlines(
  runner: Runner,
  specFor: (mode: Mode) => GameSpec,
  familiar: string[],
  build: Build<"solve">,
): Promise<void> {
  const { reporter, signal } = build;
  const request = { cacheBytes: USUAL_MEGABYTES * 2 ** 20, signal };
  for (const mode of REPORTED_MODES) {
    reporter.note(`  Proving the best first word in ${mode} mode`);
    await runner.withBoard(specFor(mode), { ...SEARCH_NEEDS.best, ...request }, async (board) => {
      const search = await resumedSearch(board, build);
      await search.best(1);
      if (mode === "normal") await search.best(1, familiar);
    });
  }
  reporter.note("  Proving the best fixed pair");
  await runner.withBoard(specFor("normal"), { ...SEARCH_NEEDS.pairs, ...request }, async (board) =>
    bestPairs(await resumedSearch(board, build), 1),
  );
}
