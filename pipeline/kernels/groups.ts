// Counts the groups into which each guess splits a set of answers, for a vector of guesses at once.
import { lookUp, mark, patternCount, release, take, tally } from "./board";
import { atLeast, CELL, cellAt, equal, intAt, LANES, plus, splat, VECTOR } from "./cells";
import { View } from "./view";

/** Up to here, comparing all pairs of answers beats marking their patterns in a table. */
const MOST_FOR_PAIRS = 64;
/** So it does where this few repeats rule a guess out, as they come within the first answers. */
const MOST_REPEATS_FOR_PAIRS = 36;

function vectorAt(rows: usize, index: i32, at: usize): v128 {
  return v128.load(<usize>intAt(rows, index) + at);
}

/** Counts the answers that repeat an earlier one's pattern. It may stop once no lane can exceed `floor`. */
function countByPairs(rows: usize, size: i32, at: usize, floor: v128): v128 {
  let groups = splat(size);
  let i = 1;
  for (; (size - i) & 3; i++) {
    const pattern = vectorAt(rows, i, at);
    let repeats = splat(0);
    for (let j = 0; j < i; j++) repeats = v128.or(repeats, equal(pattern, vectorAt(rows, j, at)));
    groups = plus(groups, repeats);
  }
  // Four answers at a time, so that each load serves four comparisons.
  for (; i < size; i += 4) {
    const a = vectorAt(rows, i, at);
    const b = vectorAt(rows, i + 1, at);
    const c = vectorAt(rows, i + 2, at);
    const d = vectorAt(rows, i + 3, at);
    let aRepeats = splat(0);
    let bRepeats = equal(b, a);
    let cRepeats = v128.or(equal(c, a), equal(c, b));
    let dRepeats = v128.or(v128.or(equal(d, a), equal(d, b)), equal(d, c));
    for (let row = rows, end = rows + <usize>i * 4; row < end; row += 4) {
      const earlier = v128.load(load<usize>(row) + at);
      aRepeats = v128.or(aRepeats, equal(a, earlier));
      bRepeats = v128.or(bRepeats, equal(b, earlier));
      cRepeats = v128.or(cRepeats, equal(c, earlier));
      dRepeats = v128.or(dRepeats, equal(d, earlier));
    }
    groups = plus(plus(groups, plus(aRepeats, bRepeats)), plus(cRepeats, dRepeats));
    if (i8x16.all_true(atLeast(floor, groups))) break;
  }
  return groups;
}

/** Marks eight lanes' patterns, each in its own lane of the tally. */
function markEight(lanes: usize, patterns: usize): void {
  store<u8>(lanes + <usize>cellAt(patterns, 0) * VECTOR, 1, 0 * CELL);
  store<u8>(lanes + <usize>cellAt(patterns, 1) * VECTOR, 1, 1 * CELL);
  store<u8>(lanes + <usize>cellAt(patterns, 2) * VECTOR, 1, 2 * CELL);
  store<u8>(lanes + <usize>cellAt(patterns, 3) * VECTOR, 1, 3 * CELL);
  store<u8>(lanes + <usize>cellAt(patterns, 4) * VECTOR, 1, 4 * CELL);
  store<u8>(lanes + <usize>cellAt(patterns, 5) * VECTOR, 1, 5 * CELL);
  store<u8>(lanes + <usize>cellAt(patterns, 6) * VECTOR, 1, 6 * CELL);
  store<u8>(lanes + <usize>cellAt(patterns, 7) * VECTOR, 1, 7 * CELL);
}

function markRows(rows: usize, first: i32, last: i32, at: usize): void {
  const marks = tally;
  for (let i = first; i < last; i++) {
    const patterns = <usize>intAt(rows, i) + at;
    inline.always(markEight(marks, patterns));
    if (!WIDE) inline.always(markEight(marks + 8, patterns + 8));
  }
}

/** Adds up each lane's marks, and clears them. The number of patterns is a multiple of three. */
function sweepMarks(): v128 {
  const zero = splat(0);
  let groups = zero;
  for (let slot = tally, end = slot + <usize>patternCount * VECTOR; slot < end; slot += 3 * VECTOR) {
    groups = plus(groups, plus(v128.load(slot), plus(v128.load(slot, 16), v128.load(slot, 32))));
    v128.store(slot, zero);
    v128.store(slot, zero, 16);
    v128.store(slot, zero, 32);
  }
  return groups;
}

/** Long words have too many patterns to sweep, so only the marked ones are visited. */
function collectMarks(rows: usize, size: i32, at: usize): v128 {
  let groups = splat(0);
  for (let i = 0; i < size; i++) {
    for (let lane = 0; lane < LANES; lane++) {
      const slot = tally + <usize>cellAt(<usize>intAt(rows, i) + at, lane) * VECTOR;
      groups = plus(groups, v128.load(slot));
      v128.store(slot, splat(0));
    }
  }
  return groups;
}

/** Each lane's groups. A count of `floor` or less may be too high. */
function countVector(rows: usize, size: i32, at: usize, floor: i32): v128 {
  if (size <= MOST_FOR_PAIRS || (size - floor <= MOST_REPEATS_FOR_PAIRS && size < 256)) {
    return countByPairs(rows, size, at, splat(floor));
  }
  markRows(rows, 0, size, at);
  return WIDE && patternCount > size * LANES ? collectMarks(rows, size, at) : sweepMarks();
}

/** Writes each legal column's count, and zero for the rest. A count of `floor` or less may be too high. */
export function countGroups(view: View, set: usize, size: i32, floor: i32, counts: usize): void {
  const start = mark();
  const rows = lookUp(view.rows, set, size);
  for (let at: usize = 0; at < view.width; at += VECTOR) {
    const legal = v128.load(view.legal + at);
    v128.store(
      counts + at,
      v128.any_true(legal) ? v128.and(legal, countVector(rows, size, at, floor)) : legal,
    );
  }
  release(start);
}

/** The most groups that a legal guess makes, or `floor` if that is more. */
export function mostGroups(view: View, set: usize, size: i32, floor: i32): i32 {
  const start = mark();
  const rows = lookUp(view.rows, set, size);
  const counts = take(VECTOR);
  let most = floor;
  let mostInLanes = splat(most);
  for (let at: usize = 0, end = view.width; at < end && most < size; at += VECTOR) {
    const legal = v128.load(view.legal + at);
    if (!v128.any_true(legal)) continue;
    const groups = v128.and(legal, inline.always(countVector(rows, size, at, most)));
    if (i8x16.all_true(atLeast(mostInLanes, groups))) continue;
    v128.store(counts, groups);
    for (let lane = 0; lane < LANES; lane++) most = max(most, cellAt(counts, lane));
    mostInLanes = splat(most);
  }
  release(start);
  return most;
}

/** The most groups that one of the answers themselves makes, its own group included. */
export function mostGroupsOfOwn(view: View, set: usize, size: i32): i32 {
  const start = mark();
  const rows = lookUp(view.rows, set, size);
  const seen = tally;
  let most = 0;
  for (let i = 0; i < size && most < size; i++) {
    const at = <usize>intAt(view.ownColumns, intAt(set, i)) * CELL;
    let groups = 0;
    for (let j = 0; j < size; j++) {
      const slot = seen + cellAt(<usize>intAt(rows, j) + at, 0);
      groups += 1 - <i32>load<u8>(slot);
      store<u8>(slot, 1);
    }
    for (let j = 0; j < size; j++) store<u8>(seen + cellAt(<usize>intAt(rows, j) + at, 0), 0);
    most = max(most, groups);
  }
  release(start);
  return most;
}
