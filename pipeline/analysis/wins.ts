// The second objective: the most answers that can be found within some guesses, whatever becomes of the others.

import { type GameSpec, isWeighted, totalWeight } from "../game/spec.ts";
import type { Call } from "./call.ts";
import { EXACT } from "./effort.ts";
import { type Request, withSearch } from "./evaluator.ts";
import type { Result } from "./store.ts";

/** A row of `solve --within`. */
export interface Wins {
  guess: string;
  /** The answers that are found in time. Null where the answers are weighted. */
  wins: number | null;
  /** The chance of a win in time. */
  share: number;
  /** A `lower-bound` is reached, but a wider search might do better. */
  status: "proven" | "lower-bound";
}

export interface WinsRequest extends Request {
  /** The guesses that are left for a win in time. */
  within: number;
}

/** A search's total counts an answer once if it is found in time, and twice if it is not. */
function winsOf({ guess, total }: Result, game: GameSpec, isExact: boolean): Wins {
  const weight = totalWeight(game);
  const found = 2 * weight - (total ?? 2 * weight);
  const status = isExact || found === weight ? "proven" : "lower-bound";
  return { guess, wins: isWeighted(game) ? null : found, share: found / weight, status };
}

/** The wins of named openers in their order, or of the best ones best first. The `paths` are those of the best row. */
export function mostWins(
  call: Call,
  game: GameSpec,
  wanted: string[] | { best: number },
  request: WinsRequest,
): Promise<{ rows: Wins[]; best?: { word: string; paths: string[][] } }> {
  const { within, width, wantsStrategy } = request;
  // The last two guesses are always chosen from all words.
  const isExact = width === 0 || (within <= 3 && !("best" in wanted));
  return withSearch(call, game, [wanted].flat(), request, async (search) => {
    const results = await ("best" in wanted ? search.best(wanted.best) : search.totalsOf(wanted));
    const rows = results.map((result) => winsOf(result, game, isExact));
    if (!wantsStrategy) return { rows };
    const { workspace, job } = search;
    const [{ guess: word }] = search.ranked(results);
    const paths = await workspace.run("winningPlay", {
      ...job,
      within,
      opener: workspace.numbering.numbersOf(word),
    });
    return { rows, best: { word, paths: paths.map((path) => workspace.numbering.wordsAt(path)) } };
  });
}

/** The word with the most wins, if a saved search proves it so. */
export async function savedMostWins(call: Call, game: GameSpec, within: number): Promise<Wins | undefined> {
  if (!call.store.savedWidths(game, within).includes(0)) return undefined;
  return withSearch(call, game, [], { ...EXACT, within }, async (search) => {
    const { known } = search;
    const [best] = search.leadersAmong(game.guesses, 1);
    // A word that might tie is not settled, as it might win the tie.
    const isSettled = (word: string): boolean =>
      known.totals.has(word) || known.floorOf(word) > known.floorOf(best.guess);
    return best && game.guesses.every(isSettled) ? winsOf(best, game, true) : undefined;
  });
}
