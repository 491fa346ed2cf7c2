// Finds the guesses that leave the least to chance in a small, weighted set. After a guess, the
// next one finds the heaviest answer of each group; a guess's misses are the weight of the others.
import { lookUp, mark, release, take, takeInts } from "./board";
import { CELL, equal, intAt, LANES, laneBits, setInt, splat, VECTOR } from "./cells";
import { View } from "./view";

const MOST_MISSES = 0xffff;

/** Writes each lane's misses as 16-bit numbers. It gives up, with false, once all have reached `limit`. */
function weighMisses(rows: usize, weights: usize, size: i32, at: usize, limit: i32, misses: usize): bool {
  const limits = i16x8.splat(<i16>limit);
  let low = splat(0);
  let high = splat(0);
  for (let i = 1; i < size; i++) {
    const pattern = v128.load(<usize>intAt(rows, i) + at);
    let repeats = splat(0);
    for (let row = rows, end = rows + <usize>i * 4; row < end; row += 4) {
      repeats = v128.or(repeats, equal(pattern, v128.load(load<usize>(row) + at)));
    }
    const weight = i16x8.splat(<i16>intAt(weights, i));
    low = i16x8.add(low, v128.and(weight, WIDE ? repeats : i16x8.extend_low_i8x16_s(repeats)));
    high = WIDE ? low : i16x8.add(high, v128.and(weight, i16x8.extend_high_i8x16_s(repeats)));
    if (i16x8.all_true(i16x8.ge_u(i16x8.min_u(low, high), limits))) return false;
  }
  v128.store(misses, low);
  v128.store(misses, high, 16);
  return true;
}

/** The best columns so far, in order of cost. */
@unmanaged
class Leaders {
  columns: usize;
  costs: usize;
  count: i32;
  wanted: i32;

  /** The cost to beat. */
  get limit(): i32 {
    return this.count < this.wanted ? MOST_MISSES : intAt(this.costs, this.count - 1);
  }

  offer(column: i32, cost: i32): void {
    if (cost >= this.limit) return;
    for (let i = 0; i < this.count; i++) if (intAt(this.columns, i) === column) return;
    let place = this.count < this.wanted ? this.count++ : this.count - 1;
    for (; place > 0 && intAt(this.costs, place - 1) > cost; place--) {
      setInt(this.columns, place, intAt(this.columns, place - 1));
      setInt(this.costs, place, intAt(this.costs, place - 1));
    }
    setInt(this.columns, place, column);
    setInt(this.costs, place, cost);
  }
}

/**
 * Writes up to `wanted` legal columns to `least`, best first, and returns their number. A guess costs
 * its misses, less its own weight if it can win. The set comes heaviest first, with whole weights
 * that add up to less than 65535.
 */
export function leastMisses(
  view: View,
  set: usize,
  size: i32,
  weights: usize,
  wanted: i32,
  least: usize,
): i32 {
  const start = mark();
  const rows = lookUp(view.rows, set, size);
  const misses = take(2 * VECTOR);
  const leaders = changetype<Leaders>(take(offsetof<Leaders>()));
  leaders.columns = least;
  leaders.costs = takeInts(wanted);
  leaders.count = 0;
  leaders.wanted = wanted;

  for (let i = 0; i < size; i++) {
    const column = intAt(view.ownColumns, intAt(set, i));
    const limit = min(leaders.limit + intAt(weights, i), MOST_MISSES);
    if (limit <= 0 || !weighMisses(rows, weights, size, <usize>(column / LANES) * VECTOR, limit, misses))
      continue;
    leaders.offer(column, <i32>load<u16>(misses + <usize>(column % LANES) * 2) - intAt(weights, i));
  }
  for (let at: usize = 0; at < view.width && leaders.limit > 0; at += VECTOR) {
    let lanes = laneBits(v128.load(view.legal + at));
    if (!lanes || !weighMisses(rows, weights, size, at, leaders.limit, misses)) continue;
    for (; lanes; lanes &= lanes - 1)
      leaders.offer(<i32>(at / CELL) + ctz(lanes), load<u16>(misses + <usize>ctz(lanes) * 2));
  }
  const found = leaders.count;
  release(start);
  return found;
}
