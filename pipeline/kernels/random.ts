// The Monte Carlo player. Its matrix is guess-major, so that one guess's patterns lie side by side:
// the columns are the pool, and the rows are the pool followed by any forced openers.
import { columnCount, mark, matrix, patternCount, release, stride, take, takeInts } from "./board";
import { CELL, cellAt, equal, intAt, LANES, laneBits, scramble, setInt, splat, VECTOR } from "./cells";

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

// While many words fit, they are a bit set: 64 bits for each block of a row, which is padded to whole blocks.
const BLOCK: usize = 64;
const BLOCK_CELLS: i32 = 4 * LANES;
/** Up to here, a list of the words is quicker to filter. */
const FEW_WORDS = 64;

function matchesAt(at: usize, wanted: v128): u64 {
  return <u64>laneBits(equal(v128.load(at), wanted));
}

/** Keeps the members of `before` whose cell in `row` is `pattern`, and returns their number. */
function keepInSet(row: usize, pattern: i32, before: usize, set: usize): i32 {
  const wanted = splat(pattern);
  let count: u64 = 0;
  for (let at = row, end = row + <usize>columnCount * CELL; at < end; at += BLOCK, before += 8, set += 8) {
    const matches =
      inline.always(matchesAt(at, wanted)) |
      (inline.always(matchesAt(at + VECTOR, wanted)) << LANES) |
      (inline.always(matchesAt(at + 2 * VECTOR, wanted)) << (2 * LANES)) |
      (inline.always(matchesAt(at + 3 * VECTOR, wanted)) << (3 * LANES));
    const members = matches & load<u64>(before);
    store<u64>(set, members);
    count += popcnt(members);
  }
  return <i32>count;
}

function blockOf(set: usize, block: i32): u64 {
  return load<u64>(set + <usize>block * 8);
}

function nthMember(set: usize, n: i32): i32 {
  let block = 0;
  for (; <i32>popcnt(blockOf(set, block)) <= n; block++) n -= <i32>popcnt(blockOf(set, block));
  let members = blockOf(set, block);
  for (; n > 0; n--) members &= members - 1;
  return block * BLOCK_CELLS + <i32>ctz(members);
}

function listMembers(set: usize, count: i32, words: usize): void {
  for (let block = 0, listed = 0; listed < count; block++) {
    for (let members = blockOf(set, block); members; members &= members - 1) {
      setInt(words, listed++, block * BLOCK_CELLS + <i32>ctz(members));
    }
  }
}

function takeSet(): usize {
  return take((stride / BLOCK) * 8);
}

function setOfAll(): usize {
  const set = takeSet();
  memory.fill(set, 0, (stride / BLOCK) * 8);
  for (let word = 0; word < columnCount; word++) {
    const block = word / BLOCK_CELLS;
    store<u64>(set + <usize>block * 8, blockOf(set, block) | ((<u64>1) << (word % BLOCK_CELLS)));
  }
  return set;
}

function keepInList(row: usize, pattern: i32, words: usize, count: i32): i32 {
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
let wholePool: usize = 0;

/** Both sets of weights are running sums, or null for equal chances. */
export function setDraws(columns: usize, count: i32, ofTargets: usize, ofPool: usize): void {
  targets = columns;
  targetCount = count;
  targetWeights = ofTargets;
  poolWeights = ofPool;
  wholePool = setOfAll();
}

/**
 * Plays one game, writes its guesses to `path`, and returns their number. The draws depend only on
 * the seed and the game's number, so any thread can play any game. `opener` is a row, or -1.
 */
export function playRandomGame(seed: u32, game: u32, opener: i32, path: usize): i32 {
  const start = mark();
  state = scramble(((<u64>seed) << 32) | game);
  const words = takeInts(columnCount);
  const set = takeSet();
  const target = intAt(targets, drawIndex(targetWeights, targetCount));
  let guess = opener >= 0 ? opener : drawIndex(poolWeights, columnCount);
  let guesses = 0;
  let count = columnCount;
  let isListed = false;
  while (true) {
    setInt(path, guesses++, guess);
    const row = matrix + <usize>guess * stride;
    const pattern = cellAt(row, target);
    if (pattern === patternCount - 1) break;
    if (isListed) count = keepInList(row, pattern, words, count);
    else {
      count = keepInSet(row, pattern, guesses === 1 ? wholePool : set, set);
      // A draw by weight needs the list.
      isListed = count <= FEW_WORDS || poolWeights !== 0;
      if (isListed) listMembers(set, count, words);
    }
    guess = isListed ? drawWord(words, count, poolWeights) : nthMember(set, drawIndex(0, count));
  }
  release(start);
  return guesses;
}
