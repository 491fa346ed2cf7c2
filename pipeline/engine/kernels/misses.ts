// Finds the guesses that leave the least to chance in a small, weighted set. After a guess, the
// next one finds the heaviest answer of each group; a guess's misses are the weight of the others.
import { Bytes, mark, release, Slice, takeObject, takeSlice } from "./memory";
import { AnswerSet, Column } from "./shape";
import { cellAt, equal, LANES, laneBits, splat, VECTOR } from "./simd";
import { Rows, View } from "./view";

const MOST_MISSES = 0xffff;

/** Writes each lane's misses. It gives up, with false, once all have reached `limit`. */
export function weighMisses(
  rows: Rows,
  weights: Slice<i32>,
  size: i32,
  at: Bytes,
  limit: i32,
  misses: Slice<u16>,
): bool {
  const limits = i16x8.splat(<i16>limit);
  let low = splat(0);
  let high = splat(0);
  for (let i = 1; i < size; i++) {
    const pattern = rows[i].vector(at);
    let repeats = splat(0);
    for (let rest = rows, end = rows.from(i); rest !== end; rest = rest.from(1)) {
      repeats = v128.or(repeats, equal(pattern, rest[0].vector(at)));
    }
    const weight = i16x8.splat(<i16>weights[i]);
    low = i16x8.add(low, v128.and(weight, WIDE ? repeats : i16x8.extend_low_i8x16_s(repeats)));
    high = WIDE ? low : i16x8.add(high, v128.and(weight, i16x8.extend_high_i8x16_s(repeats)));
    if (i16x8.all_true(i16x8.ge_u(i16x8.min_u(low, high), limits))) return false;
  }
  const halves = changetype<Slice<v128>>(misses);
  halves[0] = low;
  halves[1] = high;
  return true;
}

/** The best columns so far, in order of cost. */
@unmanaged
class Leaders {
  columns: Slice<Column>;
  costs: Slice<i32>;
  count: i32;
  wanted: i32;

  /** The cost to beat. */
  get limit(): i32 {
    return this.count < this.wanted ? MOST_MISSES : this.costs[this.count - 1];
  }

  offer(column: Column, cost: i32): void {
    if (cost >= this.limit) return;
    for (let i = 0; i < this.count; i++) if (this.columns[i] === column) return;
    let place = this.count < this.wanted ? this.count++ : this.count - 1;
    for (; place > 0 && this.costs[place - 1] > cost; place--) {
      this.columns[place] = this.columns[place - 1];
      this.costs[place] = this.costs[place - 1];
    }
    this.columns[place] = column;
    this.costs[place] = cost;
  }
}

/**
 * Writes up to `wanted` legal columns to `least`, best first, and returns their number. A guess costs
 * its misses, less its own weight if it can win. The set comes heaviest first, with whole weights
 * that add up to less than 65535.
 */
export function leastMisses(
  view: View,
  set: AnswerSet,
  size: i32,
  weights: Slice<i32>,
  wanted: i32,
  least: Slice<Column>,
): i32 {
  const start = mark();
  const rows = view.rowsOf(set, size);
  const misses = takeSlice<u16>(16);
  const leaders = takeObject<Leaders>();
  leaders.columns = least;
  leaders.costs = takeSlice<i32>(wanted);
  leaders.count = 0;
  leaders.wanted = wanted;

  for (let i = 0; i < size; i++) {
    const column = view.ownColumns[set[i]];
    const limit = min(leaders.limit + weights[i], MOST_MISSES);
    if (limit <= 0 || !weighMisses(rows, weights, size, <Bytes>(column / LANES) * VECTOR, limit, misses))
      continue;
    leaders.offer(column, <i32>misses[column % LANES] - weights[i]);
  }
  for (let at: Bytes = 0; at < view.rowBytes && leaders.limit > 0; at += VECTOR) {
    let lanes = laneBits(view.legal.vector(at));
    if (!lanes || !weighMisses(rows, weights, size, at, leaders.limit, misses)) continue;
    for (; lanes; lanes &= lanes - 1) leaders.offer(cellAt(at) + ctz(lanes), misses[ctz(lanes)]);
  }
  const found = leaders.count;
  release(start);
  return found;
}
