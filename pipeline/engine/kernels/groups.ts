// Counts the groups into which each guess splits a set of answers, for a vector of guesses at once.
import { Address, Bytes, mark, release, Slice } from "./memory";
import { AnswerSet, patternCount, tally } from "./shape";
import {
  atLeast,
  CELL,
  Cells,
  equal,
  greatestLane,
  LANES,
  laneBits,
  plus,
  splat,
  sumOfBytes,
  takeCells,
  VECTOR,
} from "./simd";
import { Rows, View } from "./view";

/** Below this, visiting the marks again beats sweeping their table. */
const LEAST_TO_SWEEP = 12;
/** One guess is worth counting alone for every so many answers, up to this many guesses of a vector. */
const ROWS_PER_LANE = 20;
const MOST_SINGLE_LANES = 3;
/** Up to here, comparing all pairs of answers beats marking their patterns in a table. */
const MOST_FOR_PAIRS = 80;
/** So it does where this few repeats rule a guess out, as they come within the first answers. */
const MOST_REPEATS_FOR_PAIRS = 36;
/** A count that may stop early gathers this many rows at a time. */
const ROWS_AT_ONCE = 24;

/**
 * Copies the vector at `at` of each row from `first` up to `end`. The rows lie far apart, and in a loop that does
 * nothing else the processor waits for many of them at once.
 */
function gather(rows: Rows, first: i32, end: i32, at: Bytes, copy: Cells): void {
  for (let i = first; i < end; i++) copy.setVector(<Bytes>i * VECTOR, rows[i].vector(at));
}

/** Counts the answers that repeat an earlier one's pattern. It may stop once no lane can exceed `floor`. */
function countByPairs(rows: Rows, size: i32, at: Bytes, floor: v128): v128 {
  const start = mark();
  const copy = takeCells(<Bytes>size * VECTOR);
  let gathered = min(size, ROWS_AT_ONCE);
  inline.always(gather(rows, 0, gathered, at, copy));
  let groups = splat(size);
  let next = copy.after(VECTOR);
  let i = 1;
  for (; (size - i) & 3; i++, next = next.after(VECTOR)) {
    const pattern = next.vector(0);
    let repeats = splat(0);
    for (let rest = copy; rest !== next; rest = rest.after(VECTOR))
      repeats = v128.or(repeats, equal(pattern, rest.vector(0)));
    groups = plus(groups, repeats);
  }
  // Four answers at a time, so that each load serves four comparisons.
  for (; i < size; i += 4, next = next.after(4 * VECTOR)) {
    if (i + 4 > gathered) {
      const end = min(size, gathered + ROWS_AT_ONCE);
      inline.always(gather(rows, gathered, end, at, copy));
      gathered = end;
    }
    const a = next.vector(0);
    const b = next.vector(VECTOR);
    const c = next.vector(2 * VECTOR);
    const d = next.vector(3 * VECTOR);
    let aRepeats = splat(0);
    let bRepeats = equal(b, a);
    let cRepeats = v128.or(equal(c, a), equal(c, b));
    let dRepeats = v128.or(v128.or(equal(d, a), equal(d, b)), equal(d, c));
    for (let rest = copy; rest !== next; rest = rest.after(VECTOR)) {
      const earlier = rest.vector(0);
      aRepeats = v128.or(aRepeats, equal(a, earlier));
      bRepeats = v128.or(bRepeats, equal(b, earlier));
      cRepeats = v128.or(cRepeats, equal(c, earlier));
      dRepeats = v128.or(dRepeats, equal(d, earlier));
    }
    groups = plus(plus(groups, plus(aRepeats, bRepeats)), plus(cRepeats, dRepeats));
    if (i8x16.all_true(atLeast(floor, groups))) break;
  }
  release(start);
  return groups;
}

/** Marks eight lanes' patterns, each in its own lane of the tally. A store's constant offset is free. */
function markEight(lanes: Cells, patterns: Cells): void {
  const first = changetype<Address>(lanes);
  store<u8>(first + <Bytes>patterns[0] * VECTOR, 1, 0 * CELL);
  store<u8>(first + <Bytes>patterns[1] * VECTOR, 1, 1 * CELL);
  store<u8>(first + <Bytes>patterns[2] * VECTOR, 1, 2 * CELL);
  store<u8>(first + <Bytes>patterns[3] * VECTOR, 1, 3 * CELL);
  store<u8>(first + <Bytes>patterns[4] * VECTOR, 1, 4 * CELL);
  store<u8>(first + <Bytes>patterns[5] * VECTOR, 1, 5 * CELL);
  store<u8>(first + <Bytes>patterns[6] * VECTOR, 1, 6 * CELL);
  store<u8>(first + <Bytes>patterns[7] * VECTOR, 1, 7 * CELL);
}

function markRows(rows: Rows, size: i32, at: Bytes): void {
  const marks = tally;
  const start = mark();
  const copy = takeCells(<Bytes>size * VECTOR);
  const end = copy.after(<Bytes>size * VECTOR);
  inline.always(gather(rows, 0, size, at, copy));
  for (let patterns = copy; patterns !== end; patterns = patterns.after(VECTOR)) {
    inline.always(markEight(marks, patterns));
    if (!WIDE) inline.always(markEight(marks.after(8), patterns.after(8)));
  }
  release(start);
}

/** Adds up each lane's marks, and clears them. The number of patterns is a multiple of three. */
function sweepMarks(): v128 {
  const zero = splat(0);
  let groups = zero;
  for (
    let marks = tally, end = tally.after(<Bytes>patternCount * VECTOR);
    marks !== end;
    marks = marks.after(3 * VECTOR)
  ) {
    groups = plus(groups, plus(marks.vector(0), plus(marks.vector(VECTOR), marks.vector(2 * VECTOR))));
    marks.setVector(0, zero);
    marks.setVector(VECTOR, zero);
    marks.setVector(2 * VECTOR, zero);
  }
  return groups;
}

/** Long words have too many patterns to sweep, so only the marked ones are visited. */
function collectMarks(rows: Rows, size: i32, at: Bytes): v128 {
  let groups = splat(0);
  for (let i = 0; i < size; i++) {
    for (let lane = 0; lane < LANES; lane++) {
      const slot = <Bytes>rows[i].after(at)[lane] * VECTOR;
      groups = plus(groups, tally.vector(slot));
      tally.setVector(slot, splat(0));
    }
  }
  return groups;
}

/** Each lane's groups. A count of `floor` or less may be too high. */
export function countVector(rows: Rows, size: i32, at: Bytes, floor: i32): v128 {
  if (size <= MOST_FOR_PAIRS || (size - floor <= MOST_REPEATS_FOR_PAIRS && size < 256)) {
    return countByPairs(rows, size, at, splat(floor));
  }
  markRows(rows, size, at);
  return WIDE && patternCount > size * LANES ? collectMarks(rows, size, at) : sweepMarks();
}

/** The groups of the one guess whose patterns lie `at` bytes after the `cells`. */
export function countColumn(cells: Slice<Cells>, size: i32, at: Bytes): i32 {
  const marks = changetype<Slice<u8>>(tally);
  let groups = 0;
  if (WIDE || size < LEAST_TO_SWEEP) {
    for (let i = 0; i < size; i++) {
      groups += 1 - <i32>marks[cells[i].after(at)[0]];
      marks[cells[i].after(at)[0]] = 1;
    }
    for (let i = 0; i < size; i++) marks[cells[i].after(at)[0]] = 0;
    return groups;
  }
  let i = 0;
  for (; (size - i) & 3; i++) marks[cells[i].after(at)[0]] = 1;
  for (; i < size; i += 4) {
    marks[cells[i].after(at)[0]] = 1;
    marks[cells[i + 1].after(at)[0]] = 1;
    marks[cells[i + 2].after(at)[0]] = 1;
    marks[cells[i + 3].after(at)[0]] = 1;
  }
  let sums = splat(0);
  for (
    let rest = tally, end = tally.after(patternCount);
    changetype<Address>(rest) < changetype<Address>(end);
    rest = rest.after(2 * VECTOR)
  ) {
    sums = plus(sums, plus(rest.vector(0), rest.vector(VECTOR)));
    rest.setVector(0, splat(0));
    rest.setVector(VECTOR, splat(0));
  }
  return sumOfBytes(sums);
}

/** Whether counting a whole vector of guesses takes less time than counting `wanted` of them one by one. */
export function isVectorQuicker(size: i32, wanted: i32): bool {
  return wanted > min(size / ROWS_PER_LANE, MOST_SINGLE_LANES);
}

/** Writes each legal column's count, and zero for the rest. A count of `floor` or less may be too high. */
export function countGroups(view: View, set: AnswerSet, size: i32, floor: i32, counts: Cells): void {
  const start = mark();
  const rows = view.rowsOf(set, size);
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) {
    const legal = view.legal.vector(at);
    counts.setVector(at, v128.any_true(legal) ? v128.and(legal, countVector(rows, size, at, floor)) : legal);
  }
  release(start);
}

/** The greatest value, up to `high`, that `wanted` of the cells reach, or zero if fewer have any. */
export function reachedBy(wanted: i32, cells: Cells, size: Bytes, high: i32): i32 {
  let low = 0;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    const bar = splat(middle);
    let reaching = 0;
    for (let at: Bytes = 0; at < size; at += VECTOR)
      reaching += popcnt(laneBits(atLeast(cells.vector(at), bar)));
    low = select(middle, low, reaching >= wanted);
    high = select(high, middle - 1, reaching >= wanted);
  }
  return low;
}

/** The most groups that a legal guess makes, or `floor` if that is more. */
export function mostGroups(view: View, rows: Rows, size: i32, floor: i32): i32 {
  let most = floor;
  let mostInLanes = splat(most);
  for (let at: Bytes = 0, end = view.rowBytes; at < end && most < size; at += VECTOR) {
    const legal = view.legal.vector(at);
    if (!v128.any_true(legal)) continue;
    const groups = v128.and(legal, inline.always(countVector(rows, size, at, most)));
    if (i8x16.all_true(atLeast(mostInLanes, groups))) continue;
    most = greatestLane(groups);
    mostInLanes = splat(most);
  }
  return most;
}
