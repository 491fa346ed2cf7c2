// Scores every legal guess against a set of answers, for the strategies. Lower is better.
import { lookUp, mark, release, take, takeInts, tally } from "./board";
import { CELL, cellAt, intAt, LANES, laneBits, setInt, splat, VECTOR } from "./cells";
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
