// The positions that a guess leads to.
import { patternCount, take, takeInts, tally } from "./board";
import { cellAt, intAt, setInt } from "./cells";
import { View } from "./view";

/** More than any total: there is no win in the guesses left. */
export const UNSOLVABLE = 1 << 28;

/** How far a position's `bound` has been worked out. */
export const UNEXAMINED = 0;
export const BOUNDED = 1;
export const EXACT = 2;

@unmanaged
export class Position {
  key: v128;
  /** The answers that are left. */
  set: usize;
  size: i32;
  /** The guesses that are left. */
  depth: i32;
  /** The way here: in the view `before`, `guess` got `pattern`. */
  before: View;
  guess: i32;
  pattern: i32;
  /** No strategy finds all the answers in fewer guesses, in total. */
  bound: i32;
  state: i32;
}

/** One answer is found with the first guess at best, and every other needs a second. */
function firstBound(size: i32, depth: i32): i32 {
  return depth >= min(size, 2) ? 2 * size - 1 : UNSOLVABLE;
}

export function newPosition(
  set: usize,
  size: i32,
  depth: i32,
  before: View,
  guess: i32,
  pattern: i32,
): Position {
  const position = changetype<Position>(take(offsetof<Position>()));
  position.set = set;
  position.size = size;
  position.depth = depth;
  position.before = before;
  position.guess = guess;
  position.pattern = pattern;
  position.bound = firstBound(size, depth);
  position.state = size <= 2 || depth < 2 ? EXACT : UNEXAMINED;
  return position;
}

/** The groups of a guess, other than the win. */
@unmanaged
export class Split {
  /** The positions of at least the size asked for, largest first. */
  positions: usize;
  count: i32;
  /** The guess itself for every answer, plus the first bound of every group. */
  bound: i32;

  at(index: i32): Position {
    return changetype<Position>(<usize>intAt(this.positions, index));
  }
}

function insertBySize(split: Split, position: Position): void {
  let place = split.count++;
  for (; place > 0 && split.at(place - 1).size < position.size; place--) {
    setInt(split.positions, place, intAt(split.positions, place - 1));
  }
  setInt(split.positions, place, changetype<i32>(position));
}

/** Plays `column` of `source` from `parent`. The positions that follow choose their guesses from `view`. */
export function splitBy(parent: Position, source: View, column: i32, view: View, leastSize: i32): Split {
  const size = parent.size;
  const set = parent.set;
  const rows = source.rows;
  const patterns = takeInts(size);
  const distinct = takeInts(size + 1);
  const counts = tally;
  let groups = 0;
  for (let i = 0; i < size; i++) {
    const pattern = cellAt(intAt(rows, intAt(set, i)), column);
    const members = intAt(counts, pattern);
    setInt(patterns, i, pattern);
    setInt(distinct, groups, pattern);
    groups += <i32>(members === 0);
    setInt(counts, pattern, members + 1);
  }

  const split = changetype<Split>(take(offsetof<Split>()));
  split.positions = takeInts(groups);
  split.count = 0;
  split.bound = size;
  const guess = intAt(source.guesses, column);
  // From here the tally holds where each pattern's next answer goes.
  let next = takeInts(size);
  for (let i = 0; i < groups; i++) {
    const pattern = intAt(distinct, i);
    const members = intAt(counts, pattern);
    setInt(counts, pattern, <i32>next);
    if (pattern !== patternCount - 1) {
      split.bound = min(split.bound + firstBound(members, parent.depth - 1), UNSOLVABLE);
      if (members >= leastSize)
        insertBySize(split, newPosition(next, members, parent.depth - 1, view, guess, pattern));
    }
    next += <usize>members * 4;
  }
  for (let i = 0; i < size; i++) {
    const place = intAt(counts, intAt(patterns, i));
    setInt(place, 0, intAt(set, i));
    setInt(counts, intAt(patterns, i), place + 4);
  }
  for (let i = 0; i < groups; i++) setInt(counts, intAt(distinct, i), 0);
  return split;
}
