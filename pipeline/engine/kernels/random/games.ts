// The Monte Carlo player. Its matrix is guess-major, so that one guess's patterns lie side by side:
// the columns are the pool, and the rows are the pool followed by any forced openers.
import { Bytes, mark, release, Slice, takeSlice, takeZeros } from "../memory";
import { columnCount, isWin, matrixRow, Pattern, stride } from "../shape";
import { CELL, Cells, equal, LANES, laneBits, splat, VECTOR } from "../simd";
import { draw, startDraws } from "./draws";

/** Each word's weight added to those before it; null where all are alike. */
type RunningWeights = Slice<f64> | null;

function drawIndex(sums: RunningWeights, count: i32): i32 {
  if (!sums) return <i32>(draw() * count);
  const point = draw() * sums[count - 1];
  let low = 0;
  for (let high = count - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (sums[middle] > point) high = middle;
    else low = middle + 1;
  }
  return low;
}

function weightOf(sums: Slice<f64>, word: i32): f64 {
  return sums[word] - (word > 0 ? sums[word - 1] : 0);
}

function drawWord(words: Slice<i32>, count: i32, sums: RunningWeights): i32 {
  if (!sums) return words[drawIndex(null, count)];
  let total: f64 = 0;
  for (let i = 0; i < count; i++) total += weightOf(sums, words[i]);
  let point = draw() * total;
  for (let i = 0; i < count - 1; i++) {
    point -= weightOf(sums, words[i]);
    if (point < 0) return words[i];
  }
  return words[count - 1];
}

/** While many words fit, they are bits: a number for each block of a row, which is padded to whole blocks. */
type BitSet = Slice<u64>;
const BLOCK: Bytes = 64;
const BLOCK_CELLS: i32 = 4 * LANES;
/** Up to here, a list of the words is quicker to filter. */
const FEW_WORDS = 64;

function matches(cells: v128, wanted: v128): u64 {
  return <u64>laneBits(equal(cells, wanted));
}

/** Keeps the members of `before` whose cell in `row` is `pattern`, and returns their number. */
function keepInSet(row: Cells, pattern: Pattern, before: BitSet, set: BitSet): i32 {
  const wanted = splat(pattern);
  let count: u64 = 0;
  for (let i = 0, blocks = <i32>((<Bytes>columnCount * CELL + BLOCK - 1) / BLOCK); i < blocks; i++) {
    const block = row.after(<Bytes>i * BLOCK);
    const fitting =
      inline.always(matches(block.vector(0), wanted)) |
      (inline.always(matches(block.vector(VECTOR), wanted)) << LANES) |
      (inline.always(matches(block.vector(2 * VECTOR), wanted)) << (2 * LANES)) |
      (inline.always(matches(block.vector(3 * VECTOR), wanted)) << (3 * LANES));
    const members = fitting & before[i];
    set[i] = members;
    count += popcnt(members);
  }
  return <i32>count;
}

function nthMember(set: BitSet, n: i32): i32 {
  let block = 0;
  for (; <i32>popcnt(set[block]) <= n; block++) n -= <i32>popcnt(set[block]);
  let members = set[block];
  for (; n > 0; n--) members &= members - 1;
  return block * BLOCK_CELLS + <i32>ctz(members);
}

function listMembers(set: BitSet, count: i32, words: Slice<i32>): void {
  for (let block = 0, listed = 0; listed < count; block++) {
    for (let members = set[block]; members; members &= members - 1) {
      words[listed++] = block * BLOCK_CELLS + <i32>ctz(members);
    }
  }
}

function setOfAll(): BitSet {
  const set = takeZeros<u64>(<i32>(stride / BLOCK));
  for (let word = 0; word < columnCount; word++) set[word / BLOCK_CELLS] |= (<u64>1) << (word % BLOCK_CELLS);
  return set;
}

function keepInList(row: Cells, pattern: Pattern, words: Slice<i32>, count: i32): i32 {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const word = words[i];
    words[kept] = word;
    kept += <i32>(row[word] === pattern);
  }
  return kept;
}

let targets: Slice<i32> = changetype<Slice<i32>>(0);
let targetCount = 0;
let targetWeights: RunningWeights = null;
let poolWeights: RunningWeights = null;
let wholePool: BitSet = changetype<BitSet>(0);

export function setDraws(
  columns: Slice<i32>,
  count: i32,
  ofTargets: RunningWeights,
  ofPool: RunningWeights,
): void {
  targets = columns;
  targetCount = count;
  targetWeights = ofTargets;
  poolWeights = ofPool;
  wholePool = setOfAll();
}

/**
 * Plays one game, writes its guesses to `path`, and returns their number. The draws depend only on
 * the seed and the game's number, so any thread can play any game. `opener` and `second` are the rows of forced guesses, or -1.
 */
export function playRandomGame(seed: u32, game: u32, opener: i32, second: i32, path: Slice<i32>): i32 {
  const start = mark();
  startDraws(seed, game);
  const words = takeSlice<i32>(columnCount);
  const set = takeSlice<u64>(<i32>(stride / BLOCK));
  const target = targets[drawIndex(targetWeights, targetCount)];
  let guess = opener >= 0 ? opener : drawIndex(poolWeights, columnCount);
  let guesses = 0;
  let count = columnCount;
  let isListed = false;
  while (true) {
    path[guesses++] = guess;
    const row = matrixRow(guess);
    const pattern = row[target];
    if (isWin(pattern)) break;
    if (isListed) count = keepInList(row, pattern, words, count);
    else {
      count = keepInSet(row, pattern, guesses === 1 ? wholePool : set, set);
      // A draw by weight needs the list.
      isListed = count <= FEW_WORDS || poolWeights !== null;
      if (isListed) listMembers(set, count, words);
    }
    assert(count > 0);
    if (guesses === 1 && second >= 0) guess = second;
    else guess = isListed ? drawWord(words, count, poolWeights) : nthMember(set, drawIndex(null, count));
  }
  release(start);
  return guesses;
}
