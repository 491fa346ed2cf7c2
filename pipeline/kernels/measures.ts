// Scores every legal guess against a set of answers, for the strategies. Lower is better.
import { lookUp, mark, release, take, takeInts, tally } from "./board";
import { CELL, cellAt, equal, intAt, LANES, laneBits, setInt, splat, VECTOR } from "./cells";
import { View } from "./view";

const ENTROPY = 0;
const REMAINING = 1;

function floatAt(floats: usize, index: i32): f64 {
  return load<f64>(floats + <usize>index * 8);
}

/** Scores one guess, whose patterns lie a vector apart. A pattern's tally is its weight, then its size. */
function scoreOf(patterns: usize, weights: usize, size: i32, measure: i32, slots: usize): f64 {
  let groups = 0;
  for (let i = 0; i < size; i++) {
    const slot = tally + <usize>cellAt(patterns + <usize>i * VECTOR, 0) * 16;
    const members = load<i32>(slot, 8);
    setInt(slots, groups, <i32>slot);
    groups += <i32>(members === 0);
    store<f64>(slot, load<f64>(slot) + floatAt(weights, i));
    store<i32>(slot, members + 1, 8);
  }
  let score: f64 = 0;
  for (let group = 0; group < groups; group++) {
    const slot = <usize>intAt(slots, group);
    const share = load<f64>(slot);
    const members = <f64>load<i32>(slot, 8);
    if (measure === ENTROPY) score += share * Math.log2(share);
    else if (measure === REMAINING) score += share * members;
    else score = max(score, members);
    v128.store(slot, splat(0));
  }
  return score;
}

/**
 * Writes a float per column: minus the entropy, the expected words left or the largest group;
 * infinity where the guess is illegal. `weights` has a float per member, and they add up to one.
 */
export function scoreGuesses(
  view: View,
  set: usize,
  size: i32,
  weights: usize,
  measure: i32,
  scores: usize,
): void {
  const start = mark();
  const rows = lookUp(view.rows, set, size);
  const patterns = take(<usize>size * VECTOR);
  const slots = takeInts(size + 1);
  for (let at: usize = 0; at < view.width; at += VECTOR) {
    const legal = laneBits(v128.load(view.legal + at));
    // The rows are far apart, so each is read once for a whole vector of guesses.
    for (let i = 0; legal && i < size; i++) {
      v128.store(patterns + <usize>i * VECTOR, v128.load(<usize>intAt(rows, i) + at));
    }
    for (let lane = 0; lane < LANES; lane++) {
      const isLegal = (legal >> lane) & 1;
      const score = isLegal
        ? scoreOf(patterns + <usize>lane * CELL, weights, size, measure, slots)
        : Infinity;
      store<f64>(scores + (at / CELL + lane) * 8, score);
    }
  }
  release(start);
}

/** Writes, as 16-bit numbers, each lane's weight of the answers that share a heavier one's pattern. */
function weighShadowed(rows: usize, weights: usize, size: i32, at: usize, totals: usize): void {
  let low = splat(0);
  let high = splat(0);
  for (let i = 1; i < size; i++) {
    const pattern = v128.load(<usize>intAt(rows, i) + at);
    let repeats = splat(0);
    for (let j = 0; j < i; j++)
      repeats = v128.or(repeats, equal(pattern, v128.load(<usize>intAt(rows, j) + at)));
    const weight = i16x8.splat(<i16>intAt(weights, i));
    low = i16x8.add(low, v128.and(weight, WIDE ? repeats : i16x8.extend_low_i8x16_s(repeats)));
    if (!WIDE) high = i16x8.add(high, v128.and(weight, i16x8.extend_high_i8x16_s(repeats)));
  }
  v128.store(totals, low);
  if (!WIDE) v128.store(totals, high, 16);
}

/**
 * Writes a 16-bit number per column: the weight of the answers that the guess after it would not
 * find; 65535 where the guess is illegal. The set comes heaviest first, with whole weights that
 * add up to less than that.
 */
export function weighMisses(view: View, set: usize, size: i32, weights: usize, misses: usize): void {
  const start = mark();
  const rows = lookUp(view.rows, set, size);
  for (let at: usize = 0; at < view.width; at += VECTOR) {
    const illegal = v128.not(v128.load(view.legal + at));
    const totals = misses + (at / CELL) * 2;
    if (!i8x16.all_true(illegal)) weighShadowed(rows, weights, size, at, totals);
    v128.store(totals, v128.or(v128.load(totals), WIDE ? illegal : i16x8.extend_low_i8x16_s(illegal)));
    if (!WIDE) v128.store(totals, v128.or(v128.load(totals, 16), i16x8.extend_high_i8x16_s(illegal)), 16);
  }
  release(start);
}

/** Writes the `wanted` legal columns with the least misses to `least`, in order, and returns their number. */
export function leastMisses(view: View, misses: usize, wanted: i32, least: usize): i32 {
  let found = 0;
  let worst = 0xffff;
  for (let first = 0; first < view.columns; first += 8) {
    const better = i16x8.lt_u(v128.load(misses + <usize>first * 2), i16x8.splat(<i16>worst));
    for (let lanes = i16x8.bitmask(better); lanes; lanes &= lanes - 1) {
      const column = first + ctz(lanes);
      const missed = <i32>load<u16>(misses + <usize>column * 2);
      if (missed >= worst) continue;
      let place = found < wanted ? found++ : found - 1;
      for (; place > 0 && <i32>load<u16>(misses + <usize>intAt(least, place - 1) * 2) > missed; place--) {
        setInt(least, place, intAt(least, place - 1));
      }
      setInt(least, place, column);
      if (found === wanted) worst = load<u16>(misses + <usize>intAt(least, found - 1) * 2);
    }
  }
  return found;
}
