import type { Player, Situation } from "./player.ts";

export interface Choice {
  guess: number;
  score: number;
  /** The expected guesses to go, this one included, if the strategy works that out. */
  toGo?: number;
}

/** A way of playing. */
export interface Strategy {
  /** What the report calls it, such as "Leave the fewest answers". */
  title: string;
  /** What it looks for, to end the question "Which guess …?". */
  aim: string;
  /** What a choice's score is, to end the sentence "The score is …". */
  score: string;
  /** Whether its choices depend on the green weight. A simulation gives it to no other strategy. */
  weighsGreens?: boolean;
  /** Its `count` best guesses, best first. */
  choose(player: Player, situation: Situation, count: number): Choice[];
}

/** Scores this close are tied. */
export const TIE = 1e-9;

export interface TieBreak {
  preferred?: readonly number[];
  isAvoided?(place: number): boolean;
}

function firstAtMost(
  costs: ArrayLike<number>,
  limit: number,
  { preferred = [], isAvoided }: TieBreak,
): number {
  for (const shuns of isAvoided ? [isAvoided, undefined] : [undefined]) {
    const isFit = (place: number): boolean => costs[place] <= limit && !shuns?.(place);
    const favourite = preferred.find(isFit);
    if (favourite !== undefined) return favourite;
    for (let place = 0; place < costs.length; place++)
      if (costs[place] <= limit && isFit(place)) return place;
  }
  return -1;
}

/**
 * The places of the `count` lowest finite costs, in order. Of tied ones, the avoided go last, and the
 * preferred first, then the earliest: for guesses, those that can be the answer, then code point order.
 */
export function lowest(costs: ArrayLike<number>, count: number, ties: TieBreak = {}): number[] {
  const places: number[] = [];
  const left = count > 1 ? Float64Array.from(costs) : undefined;
  const open = left ?? costs;
  while (places.length < count) {
    let least = Number.POSITIVE_INFINITY;
    for (let i = 0; i < open.length; i++) if (open[i] < least) least = open[i];
    if (least === Number.POSITIVE_INFINITY) break;
    const place = firstAtMost(open, least + TIE, ties);
    places.push(place);
    if (left) left[place] = Number.POSITIVE_INFINITY;
  }
  return places;
}
