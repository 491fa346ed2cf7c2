// The Monte Carlo player. Its matrix is guess-major, so that one guess's patterns lie side by side:
// the columns are the pool, and the rows are the pool followed by any forced openers.
import { columnCount, mark, matrix, patternCount, release, stride, takeInts } from "./board";
import { CELL, cellAt, equal, intAt, laneBits, scramble, setInt, splat, VECTOR } from "./cells";

const GOLDEN_GAMMA: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
/** The distance between doubles just below 1. */
const DOUBLE_STEP: f64 = 1.0 / <f64>((<u64>1) << 53);

let state: u64 = 0;

/** SplitMix64: uniform in [0, 1). */
function draw(): f64 {
  state += GOLDEN_GAMMA;
  return <f64>(<i64>(scramble(state) >> 11)) * DOUBLE_STEP;
}

/** An index below `count`: by `runningWeights`, or uniformly where there are none. */
function drawIndex(runningWeights: usize, count: i32): i32 {
  if (!runningWeights) return <i32>(draw() * count);
  const point = draw() * load<f64>(runningWeights + <usize>(count - 1) * 8);
  let low = 0;
  for (let high = count - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (load<f64>(runningWeights + <usize>middle * 8) > point) high = middle;
    else low = middle + 1;
  }
  return low;
}

function weightOf(runningWeights: usize, word: i32): f64 {
  const at = runningWeights + <usize>word * 8;
  return load<f64>(at) - (word > 0 ? load<f64>(at - 8) : 0);
}

function drawWord(words: usize, count: i32, runningWeights: usize): i32 {
  if (!runningWeights) return intAt(words, drawIndex(0, count));
  let total: f64 = 0;
  for (let i = 0; i < count; i++) total += weightOf(runningWeights, intAt(words, i));
  let point = draw() * total;
  for (let i = 0; i < count - 1; i++) {
    point -= weightOf(runningWeights, intAt(words, i));
    if (point < 0) return intAt(words, i);
  }
  return intAt(words, count - 1);
}

function matchesAt(row: usize, at: usize, wanted: v128): u64 {
  return (<u64>laneBits(equal(v128.load(row + at), wanted))) << (<u64>((at & 63) / CELL));
}

/** Writes the columns whose cell in `row` is `pattern`. Rows are padded to 64 bytes. */
function scanRow(row: usize, pattern: i32, words: usize): i32 {
  const wanted = splat(pattern);
  let count = 0;
  for (let at: usize = 0, end = <usize>columnCount * CELL; at < end; at += 4 * VECTOR) {
    let matches =
      inline.always(matchesAt(row, at, wanted)) |
      inline.always(matchesAt(row, at + VECTOR, wanted)) |
      inline.always(matchesAt(row, at + 2 * VECTOR, wanted)) |
      inline.always(matchesAt(row, at + 3 * VECTOR, wanted));
    for (; matches; matches &= matches - 1) setInt(words, count++, <i32>(at / CELL) + <i32>ctz(matches));
  }
  while (intAt(words, count - 1) >= columnCount) count--;
  return count;
}

function keepMatches(row: usize, pattern: i32, words: usize, count: i32): i32 {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const word = intAt(words, i);
    setInt(words, kept, word);
    kept += <i32>(cellAt(row, word) === pattern);
  }
  return kept;
}

let targets: usize = 0;
let targetCount = 0;
let targetWeights: usize = 0;
let poolWeights: usize = 0;

/** Both sets of weights are running sums, or null for equal chances. */
export function setDraws(columns: usize, count: i32, ofTargets: usize, ofPool: usize): void {
  targets = columns;
  targetCount = count;
  targetWeights = ofTargets;
  poolWeights = ofPool;
}

/**
 * Plays one game, writes its guesses to `path`, and returns their number. The draws depend only on
 * the seed and the game's number, so any thread can play any game. `opener` is a row, or -1.
 */
export function playRandomGame(seed: u32, game: u32, opener: i32, path: usize): i32 {
  const start = mark();
  state = scramble(((<u64>seed) << 32) | game);
  const words = takeInts(columnCount + 64);
  const target = intAt(targets, drawIndex(targetWeights, targetCount));
  let guess = opener >= 0 ? opener : drawIndex(poolWeights, columnCount);
  let guesses = 0;
  for (let count = 0; ; guess = drawWord(words, count, poolWeights)) {
    setInt(path, guesses++, guess);
    const row = matrix + <usize>guess * stride;
    const pattern = cellAt(row, target);
    if (pattern === patternCount - 1) break;
    count = guesses === 1 ? scanRow(row, pattern, words) : keepMatches(row, pattern, words, count);
  }
  release(start);
  return guesses;
}
