// Every lower bound that the search uses. docs/search.md says why each is sound.
import { patternCount } from "../shape";

/** The guesses that it takes to find each of some answers, added up. */
export type Total = i32;
/** The guesses that are left. */
export type Depth = i32;
/** A guess's number of groups, plus one if it can win. */
export type Score = i32;

/** More than any total: there is no win in the guesses left. */
export const UNSOLVABLE: Total = 1 << 28;
/** A guess with less does not split the set, and only spends a turn. */
export const LEAST_USEFUL_SCORE: Score = 2;

/** One answer is found with the first guess at best, and every other needs a second. */
export function firstBound(size: i32, depth: Depth): Total {
  return depth >= min(size, 2) ? 2 * size - 1 : UNSOLVABLE;
}

/** Up to two answers, or with no guess to spare, nothing can be chosen better or worse. */
export function isFirstBoundExact(size: i32, depth: Depth): bool {
  return size <= 2 || depth < 2;
}

/** Every answer takes this guess, all but the win take another, and all but one per group take a third. */
export function boundOfScore(size: i32, score: Score): Total {
  return 3 * size - score;
}

/** The least score with which a guess could come in below `limit`. */
export function scoreToBeat(size: i32, limit: Total): Score {
  return 3 * size - limit + 1;
}

export function highestScore(size: i32): Score {
  return min(size, patternCount) + 1;
}

/** With two guesses left, the last finds one answer of each group, so only a perfect split will do. */
export function needsPerfectSplit(depth: Depth): bool {
  return depth === 2;
}

/**
 * Whether a guess that can win and makes `groups` groups reaches its bound, and none does better.
 * So it is if it tells all the answers apart; or all but one pair, with a guess to spare for that.
 */
export function isUnbeatable(groups: i32, size: i32, depth: Depth): bool {
  return groups === size || (groups === size - 1 && !needsPerfectSplit(depth));
}
