// What the exact mean of random play is made of. A set's "extra" is the guesses that it takes after the
// next one, added up over its answers, each times its weight as a target.
import { Key, recall, remember, Value } from "../cache";
import { Slice } from "../memory";
import { Cells } from "../simd";

/** Whether every word is drawn as often as every other, as a guess and as a target. */
export let isEven = true;
/** Per word of the pool. */
export let guessWeights: Slice<f64> = changetype<Slice<f64>>(0);
export let targetWeights: Slice<f64> = changetype<Slice<f64>>(0);

export function setChances(ofGuesses: Slice<f64>, ofTargets: Slice<f64>, areEven: bool): void {
  guessWeights = ofGuesses;
  targetWeights = ofTargets;
  isEven = areEven;
}

/** Where all is even, a pair's extra is one: the wrong word is drawn first for one of its two answers. */
export const EXTRA_OF_PAIR: f64 = 1;

/** The same for the words `a`, `b` and `c`, given their rows: two, and more for each that leaves the others as a pair. */
export function extraOfEvenThree(ofA: Cells, ofB: Cells, ofC: Cells, a: i32, b: i32, c: i32): f64 {
  const pairs = <i32>(ofA[b] === ofA[c]) + <i32>(ofB[a] === ofB[c]) + <i32>(ofC[a] === ofC[b]);
  return 2 + <f64>pairs * (EXTRA_OF_PAIR / 3);
}

/** A smaller set is worked out sooner than it is fetched from the cache. */
export const LEAST_TO_CACHE = 11;

/** Smaller groups are counted, and not worked out. */
export function leastToWorkOut(): i32 {
  return isEven ? 3 : 2;
}

// The cache holds one plus a set's extra per unit of weight, as a double without its last byte.
const DROPPED_BITS = 8;
const BITS_OF_ONE = reinterpret<i64>(1.0);

export function extraIn(value: Value, weight: f64): f64 {
  return (reinterpret<f64>(((value - 1) << DROPPED_BITS) + BITS_OF_ONE) - 1) * weight;
}

/** Caches an extra. It is returned as the cache has it, so that no result depends on what was cached. */
export function keep(key: Key, extra: f64, weight: f64): f64 {
  const bits = reinterpret<i64>(1 + max(extra / weight, 0)) - BITS_OF_ONE;
  const value = ((bits + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS) + 1;
  remember(key, value);
  return extraIn(value, weight);
}

/** In a loop of its own, the processor waits for many keys at once. */
export function recallAll(keys: Slice<Key>, count: i32, values: Slice<Value>): void {
  for (let i = 0; i < count; i++) values[i] = inline.always(recall(keys[i]));
}
