// Scores every legal guess against a set of answers, for the strategies. Lower is better.
import { countGroups } from "./groups";
import { Bytes, mark, release, Slice, takeSlice, takeZeros } from "./memory";
import { AnswerSet, patternCount, tally } from "./shape";
import { atLeast, CELL, Cells, cellAt, LANES, laneBits, splat, takeCells, VECTOR } from "./simd";
import { View } from "./view";

export const ENTROPY = 0;
const REMAINING = 1;
const WIDER_THAN_A_TIE = 1e-6;

/** A pattern's vector in the tally, as it is used here. */
@unmanaged
export class Group {
  share: f64;
  members: i32;
}

/** Scores one guess, whose patterns lie a vector apart. */
export function scoreOf(
  patterns: Cells,
  shares: Slice<f64>,
  size: i32,
  measure: i32,
  groups: Slice<Group>,
): f64 {
  let count = 0;
  for (let i = 0; i < size; i++) {
    const group = changetype<Group>(tally.after(<Bytes>patterns[i * LANES] * VECTOR));
    const members = group.members;
    groups[count] = group;
    count += <i32>(members === 0);
    group.share += shares[i];
    group.members = members + 1;
  }
  let score: f64 = 0;
  for (let i = 0; i < count; i++) {
    const group = groups[i];
    if (measure === ENTROPY) score += group.share * Math.log2(group.share);
    else if (measure === REMAINING) score += group.share * <f64>group.members;
    else score = max(score, <f64>group.members);
    group.share = 0;
    group.members = 0;
  }
  return score;
}

function addFour(tables: Slice<f64>, patterns: Cells, share: f64): void {
  const a = tables.from(patterns[0] * LANES);
  const b = tables.from(patterns[1] * LANES + 1);
  const c = tables.from(patterns[2] * LANES + 2);
  const d = tables.from(patterns[3] * LANES + 3);
  a[0] += share;
  b[0] += share;
  c[0] += share;
  d[0] += share;
}

/**
 * Minus the entropy of a vector of guesses. Each lane adds its shares up in a table of its own, so that no
 * addition waits for the one before. The tables start as zeros, and end so.
 */
function scoreEntropies(
  vectors: Cells,
  shares: Slice<f64>,
  size: i32,
  tables: Slice<f64>,
  scores: Slice<f64>,
): void {
  for (let i = 0; i < size; i++) {
    const patterns = vectors.after(<Bytes>i * VECTOR);
    const share = shares[i];
    inline.always(addFour(tables, patterns, share));
    inline.always(addFour(tables.from(4), patterns.after(4), share));
    inline.always(addFour(tables.from(8), patterns.after(8), share));
    inline.always(addFour(tables.from(12), patterns.after(12), share));
  }
  const groups = tables.from(patternCount * LANES);
  for (let lane = 0; lane < LANES; lane++) {
    let count = 0;
    for (let slot = lane, end = patternCount * LANES; slot < end; slot += LANES) {
      groups[count] = tables[slot];
      count += <i32>(tables[slot] > 0);
      tables[slot] = 0;
    }
    let score: f64 = 0;
    for (let i = 0; i < count; i++) score += groups[i] * Math.log2(groups[i]);
    scores[lane] = score;
  }
}

/** A guess that makes this many groups scores no less. `evenness` is the square of the sum of the shares' roots. */
function leastScore(groups: i32, size: i32, evenness: f64, measure: i32): f64 {
  if (measure === ENTROPY) return -Math.log2(groups);
  return (measure === REMAINING ? evenness : <f64>size) / groups;
}

/** The same view, without the guesses that make too few groups to match the one that makes the most. */
export function contenders(view: View, set: AnswerSet, size: i32, shares: Slice<f64>, measure: i32): View {
  const kept = view.withOwnMask();
  const start = mark();
  const counts = takeCells(view.rowBytes);
  countGroups(view, set, size, 0, counts);
  let leader = 0;
  for (let column = 1; column < view.columns; column++) if (counts[column] > counts[leader]) leader = column;

  const rows = view.rowsOf(set, size);
  const patterns = takeCells(<Bytes>size * VECTOR);
  let roots: f64 = 0;
  for (let i = 0; i < size; i++) {
    patterns[i * LANES] = rows[i][leader];
    roots += Math.sqrt(shares[i]);
  }
  const limit = scoreOf(patterns, shares, size, measure, takeSlice<Group>(size + 1)) + WIDER_THAN_A_TIE;
  let least = <i32>counts[leader];
  while (least > 1 && leastScore(least - 1, size, roots * roots, measure) <= limit) least--;
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR)
    kept.legal.setVector(at, v128.and(view.legal.vector(at), atLeast(counts.vector(at), splat(least))));
  release(start);
  return kept;
}

/**
 * Writes a score per column: minus the entropy, the expected words left or the largest group;
 * infinity where the guess is illegal. Each member has a share, and they add up to one.
 */
export function scoreGuesses(
  view: View,
  set: AnswerSet,
  size: i32,
  shares: Slice<f64>,
  measure: i32,
  scores: Slice<f64>,
): void {
  const start = mark();
  const rows = view.rowsOf(set, size);
  const patterns = takeCells(<Bytes>size * VECTOR);
  const groups = takeSlice<Group>(size + 1);
  const isLarge = !WIDE && measure === ENTROPY && size * 3 >= patternCount;
  const tables = takeZeros<f64>(isLarge ? patternCount * (LANES + 1) + 1 : 0);
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) {
    const legal = laneBits(view.legal.vector(at));
    // The rows are far apart, so each is read once for a whole vector of guesses.
    for (let i = 0; legal && i < size; i++) patterns.setVector(<Bytes>i * VECTOR, rows[i].vector(at));
    if (isLarge && popcnt(legal) > LANES / 2) {
      scoreEntropies(patterns, shares, size, tables, scores.from(cellAt(at)));
      for (let lane = 0; lane < LANES; lane++)
        if (!((legal >> lane) & 1)) scores[cellAt(at) + lane] = Infinity;
      continue;
    }
    for (let lane = 0; lane < LANES; lane++) {
      const isLegal = (legal >> lane) & 1;
      scores[cellAt(at) + lane] = isLegal
        ? scoreOf(patterns.after(<Bytes>lane * CELL), shares, size, measure, groups)
        : Infinity;
    }
  }
  release(start);
}
