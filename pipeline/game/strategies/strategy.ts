import type { Kernel, Position } from "../kernel.ts";

export interface Choice {
  guess: number;
  score: number;
}

export interface Player {
  kernel: Kernel;
  greenWeight: number;
  seed: number;
}

/** A way of playing: its `count` best guesses from a position, best first. */
export type Strategy = (player: Player, position: Position, count: number) => Choice[];

/** Scores this close are tied. */
export const TIE = 1e-9;

/**
 * The places of the `count` lowest finite costs, in order. Of tied ones, the preferred go first,
 * then the earliest: for guesses, those that can be the answer, then code point order.
 */
export function lowest(costs: ArrayLike<number>, count: number, preferred: readonly number[] = []): number[] {
  const left = Float64Array.from(costs);
  const places: number[] = [];
  while (places.length < count) {
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < left.length; i++) if (left[i] < least) least = left[i];
    if (least === Number.POSITIVE_INFINITY) break;
    const place =
      preferred.find((i) => left[i] <= least + TIE) ?? left.findIndex((cost) => cost <= least + TIE);
    places.push(place);
    left[place] = Number.POSITIVE_INFINITY;
  }
  return places;
}
