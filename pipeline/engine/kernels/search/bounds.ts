// The lower bounds that follow from counting. docs/search.md says why each is sound.
import { Weight } from "../weights";

/** The guesses that it takes to find each of some answers, times the answer's weight, added up. */
export type Total = i64;
/** The guesses that are left. */
export type Depth = i32;
/**
 * The weight of each group's heaviest answer, added up, plus the guess's own weight if it can win.
 * With equal weights, that is a guess's number of groups, plus one if it can win.
 */
export type Score = i64;

/** More than any total: there is no win in the guesses left. */
export const UNSOLVABLE: Total = (<Total>1) << 45;

/** The heaviest answer is found with the first guess at best, and every other needs a second. */
export function firstBound(size: i32, weight: Weight, heaviest: Weight, depth: Depth): Total {
  return depth >= min(size, 2) ? 2 * weight - heaviest : UNSOLVABLE;
}

/** A smaller group's first bound is exact. */
export const LEAST_TO_SEARCH = 3;

/** Up to two answers, or with no guess to spare, nothing can be chosen better or worse. */
export function isFirstBoundExact(size: i32, depth: Depth): bool {
  return size < LEAST_TO_SEARCH || depth < 2;
}

/** Every answer takes this guess, all but the win take another, and all but one per group take a third. */
export function boundOfScore(weight: Weight, score: Score): Total {
  return 3 * weight - score;
}

/**
 * After a pair, the heaviest answer of each group takes three guesses at best, and the others four. A word of
 * the pair that is the answer takes one or two, so the heavier of them should go first.
 */
export function boundOfPair(weight: Weight, heaviestOfGroups: Score, one: Weight, other: Weight): Total {
  return 4 * weight - heaviestOfGroups - 2 * max(one, other) - min(one, other);
}

/** The highest score with which a guess cannot come in below `limit`. */
export function harmlessScore(weight: Weight, limit: Total): Score {
  return 3 * weight - limit;
}

/** With two guesses left, the last finds one answer of each group, so only a perfect split will do. */
export function needsPerfectSplit(depth: Depth): bool {
  return depth === 2;
}

/** A guess reaches the bound of its score if it tells all the answers apart, or all but one pair. */
export function reachesItsBound(groups: i32, size: i32, depth: Depth): bool {
  return groups === size || (groups === size - 1 && !needsPerfectSplit(depth));
}
