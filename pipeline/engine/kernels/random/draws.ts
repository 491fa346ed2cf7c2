// Random numbers that depend only on a seed and the number of a piece of work, so that any thread can do that work.
import { GOLDEN_GAMMA, scramble } from "../hash";

/** The distance between doubles just below 1. */
const DOUBLE_STEP: f64 = 1.0 / <f64>((<u64>1) << 53);

let state: u64 = 0;

export function startDraws(seed: u32, piece: u32): void {
  state = scramble(((<u64>seed) << 32) | piece);
}

/** SplitMix64: uniform in [0, 1). */
export function draw(): f64 {
  state += GOLDEN_GAMMA;
  return <f64>(<i64>(scramble(state) >> 11)) * DOUBLE_STEP;
}
