import type { Mode } from "../../rules/modes.ts";
import type { BareCall } from "../call.ts";
import { Ledger } from "../exact/ledger.ts";
import { wholeGame } from "../exact/setup.ts";
import { type Solution, solutionOf } from "../findings.ts";

export interface SavedSolution extends Solution {
  width: number;
}

/** Every result that `solve` was asked for and has saved for the game, at any width. An opener may have several. */
export async function savedSolutions(call: BareCall, mode: Mode): Promise<SavedSolution[]> {
  const { lexicon, runner, reporter, signal } = call;
  const spec = wholeGame(lexicon, mode);
  const widths = call.savedWidths?.(spec) ?? [];
  if (widths.length === 0) return [];
  return runner.withBoard(spec, { cacheBytes: 1, signal }, async (board) => {
    let solutions: SavedSolution[] = [];
    for (const width of widths) {
      const ledger = new Ledger(await call.storeFor?.(spec, { width }, reporter).read(board));
      solutions = solutions.concat(
        ledger.askedResults().map((result) => ({ ...solutionOf(result, spec, width), width })),
      );
    }
    return solutions;
  });
}
