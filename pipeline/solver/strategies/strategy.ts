import type { Player, Situation } from "./player.ts";

export interface Choice {
  guess: number;
  score: number;
}

/** A way of playing. */
export interface Strategy {
  /** What a choice's score is, to end the sentence "The score is …". */
  score: string;
  /** Its `count` best guesses, best first. Asking for more must not change the first ones. */
  choose(player: Player, situation: Situation, count: number): Choice[];
}

/** Scores this close are tied. */
export const TIE = 1e-9;

/**
 * The places of the `count` lowest finite costs, in order. Of tied ones, the preferred go first,
 * then the earliest: for guesses, those that can be the answer, then code point order.
 */
export function lowest(costs: ArrayLike<number>, count: number, preferred: readonly number[] = []): number[] {
  const places: number[] = [];
  const left = count > 1 ? Float64Array.from(costs) : undefined;
  const open = left ?? costs;
  while (places.length < count) {
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < open.length; i++) if (open[i] < least) least = open[i];
    if (least === Number.POSITIVE_INFINITY) break;
    let place = preferred.find((i) => open[i] <= least + TIE) ?? 0;
    while (open[place] > least + TIE) place++;
    places.push(place);
    if (left) left[place] = Number.POSITIVE_INFINITY;
  }
  return places;
}
