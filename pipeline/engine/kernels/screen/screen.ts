// The screen finds promising guesses without colouring any. A guess's score is the sum of what each of its tiles
// would tell by itself, which follows from how many of the answers have each letter, and where.
import { reachedBy } from "../groups";
import { Bytes, mark, release, Slice, takeSlice } from "../memory";
import { AnswerSet, alphabetSize, Guess, length, mode, NORMAL } from "../shape";
import {
  atLeast,
  Cells,
  cellAt,
  greater,
  LANES,
  laneBits,
  plus,
  rowBytesFor,
  splat,
  takeCells,
  takeZeroCells,
  VECTOR,
} from "../simd";
import { View, wholeView } from "../view";
import { beliefIn, beliefInSet, isWeighted } from "../weights";
import { HAND, hands, STEPS, STRIDE, screen } from "./layout";

/** A tile scores its entropy in 32nds of a bit. That is at most log₂ 3 bits, so five scores fit in a byte. */
const SCORE_SHIFT = 5;
const MOST_PER_TILE = 51;
/** Shares are added up with this many more bits than a step has. */
const FINE_BITS = 20;
/** A view is screened only if that leaves at most one in this many of its guesses. */
const LEAST_CUT = 4;

function scoreOfTile(entropies: Slice<u16>, greens: i32, coloured: i32): u8 {
  const yellows = max(coloured - greens, 0);
  return <u8>(
    ((<i32>entropies[greens] + entropies[yellows] + entropies[STEPS - greens - yellows]) >> SCORE_SHIFT)
  );
}

/** The pages, filled with each symbol's score in each position. */
function pagesFor(set: AnswerSet, size: i32): Cells {
  const letters = alphabetSize;
  const tiles = length;
  // The shares of the answers that have each letter, that have it twice, and that have it in each position.
  const once = changetype<Slice<i32>>(takeZeroCells(<Bytes>((2 + tiles) * letters) * sizeof<i32>()));
  const twice = once.from(letters);
  const inPlace = twice.from(letters);
  const unit = <f64>(STEPS << FINE_BITS) / (isWeighted ? beliefInSet(set, size) : <f64>size);
  for (let i = 0; i < size; i++) {
    const share = <i32>(isWeighted ? unit * beliefIn(set[i]) : unit);
    let tile = screen.tiles.word(wholeView.ownColumns[set[i]]);
    for (let position = 0; position < tiles; position++, tile = tile.next(1)) {
      const letter = <i32>tile.letter;
      const places = <i32>tile.places;
      inPlace[letter * tiles + position] += share;
      once[letter] += select(share, 0, places);
      twice[letter] += select(share, 0, places & (places - 1));
    }
  }
  const pages = changetype<Slice<u8>>(takeZeroCells(screen.pageBytes));
  const entropies = screen.entropies;
  for (let letter = 0; letter < letters; letter++) {
    const first = once[letter] >> FINE_BITS;
    const second = twice[letter] >> FINE_BITS;
    let slots = screen.slots.from(letter);
    for (let position = 0; first && position < tiles; position++, slots = slots.from(2 * letters)) {
      const greens = inPlace[letter * tiles + position] >> FINE_BITS;
      pages[slots[0]] = scoreOfTile(entropies, greens, first);
      pages[slots[letters]] = scoreOfTile(entropies, greens, second);
    }
  }
  return changetype<Cells>(pages);
}

function scoresFor(pages: Cells): Cells {
  const scores = takeCells(screen.view.rowBytes);
  let indexes = screen.indexes;
  let first = scores;
  for (let left = screen.runCount, run = screen.runs; left > 0; left--) {
    const end = first.after(<Bytes>run[0] * VECTOR);
    run = run.from(1);
    for (let hand = 0; hand < hands(); hand++, run = run.from(HAND)) {
      const a = pages.vector(run[0]);
      const b = pages.vector(run[1]);
      const c = pages.vector(run[2]);
      const d = pages.vector(run[3]);
      const e = pages.vector(run[4]);
      for (
        let next = first;
        next !== end;
        next = next.after(VECTOR), indexes = indexes.after(<Bytes>HAND * VECTOR)
      ) {
        let sum = plus(i8x16.swizzle(a, indexes.vector(0)), i8x16.swizzle(b, indexes.vector(VECTOR)));
        sum = plus(sum, i8x16.swizzle(c, indexes.vector(2 * VECTOR)));
        sum = plus(sum, i8x16.swizzle(d, indexes.vector(3 * VECTOR)));
        sum = plus(sum, i8x16.swizzle(e, indexes.vector(4 * VECTOR)));
        next.setVector(0, WIDE && hand > 0 ? plus(sum, next.vector(0)) : sum);
      }
    }
    first = end;
  }
  first.clear(changetype<Bytes>(scores) + screen.view.rowBytes - changetype<Bytes>(first));
  return scores;
}

function peakOf(stride: Cells): v128 {
  return greater(
    greater(stride.vector(0), stride.vector(VECTOR)),
    greater(stride.vector(2 * VECTOR), stride.vector(3 * VECTOR)),
  );
}

/** A bit for each of a stride's cells that reaches the bar. */
function reachingIn(stride: Cells, bar: v128): u64 {
  const a = <u64>laneBits(atLeast(stride.vector(0), bar));
  const b = <u64>laneBits(atLeast(stride.vector(VECTOR), bar));
  const c = <u64>laneBits(atLeast(stride.vector(2 * VECTOR), bar));
  const d = <u64>laneBits(atLeast(stride.vector(3 * VECTOR), bar));
  return a | (b << LANES) | (c << (2 * LANES)) | (d << (3 * LANES));
}

/** The bar is first set by this many cells for each guess that is wanted. */
const CELLS_PER_WANTED = 3;

/** Writes the guesses that reach a bar which few more than `wanted` do, with their scores, and returns their number. */
function listLeading(scores: Cells, wanted: i32, guesses: Slice<Guess>, theirScores: Cells): i32 {
  // Each of the folded cells holds the best of many scores, so a bar that they reach is quick to find.
  const peakBytes = screen.view.rowBytes / STRIDE;
  const peaks = takeCells(peakBytes);
  const foldBytes = rowBytesFor(CELLS_PER_WANTED * wanted);
  const folded = takeZeroCells(foldBytes);
  for (let at: Bytes = 0, fold: Bytes = 0; at < peakBytes; at += VECTOR) {
    const peak = inline.always(peakOf(scores.after(at * STRIDE)));
    peaks.setVector(at, peak);
    folded.setVector(fold, greater(folded.vector(fold), peak));
    fold = select<Bytes>(0, fold + VECTOR, fold + VECTOR === foldBytes);
  }
  const bar = splat(max(reachedBy(wanted, folded, foldBytes, length * MOST_PER_TILE), 1));

  const strides = takeSlice<Bytes>(<i32>(peakBytes / VECTOR) + 1);
  let strideCount = 0;
  for (let at: Bytes = 0; at < peakBytes; at += VECTOR) {
    strides[strideCount] = at * STRIDE;
    strideCount += <i32>(laneBits(atLeast(peaks.vector(at), bar)) !== 0);
  }
  let count = 0;
  for (let i = 0; i < strideCount; i++) {
    const stride = scores.after(strides[i]);
    const inStride = screen.view.guesses.from(cellAt(strides[i]));
    for (let lanes = inline.always(reachingIn(stride, bar)); lanes; lanes &= lanes - 1) {
      guesses[count] = inStride[<i32>ctz(lanes)];
      theirScores[count++] = stride[<i32>ctz(lanes)];
    }
  }
  for (let i = count; i % LANES; i++) theirScores[i] = 0;
  return count;
}

/**
 * Writes the `wanted` guesses of `legal` that score highest on the set, or all that score anything, and returns their
 * number. `legal` is the screen's view with any mask, and `chosen` has room for one more.
 */
export function screenGuesses(
  legal: View,
  set: AnswerSet,
  size: i32,
  wanted: i32,
  chosen: Slice<Guess>,
): i32 {
  const start = mark();
  const scores = scoresFor(pagesFor(set, size));
  if (mode !== NORMAL)
    for (let at: Bytes = 0, end = legal.rowBytes, mask = legal.legal; at < end; at += VECTOR)
      scores.setVector(at, v128.and(scores.vector(at), mask.vector(at)));
  const leading = takeSlice<Guess>(legal.columns);
  const theirScores = takeCells(legal.rowBytes);
  const count = listLeading(scores, wanted, leading, theirScores);

  // All that are above the last place's score, and then as many as fit of those that tie with it.
  const last = reachedBy(wanted, theirScores, rowBytesFor(count), length * MOST_PER_TILE);
  let taken = 0;
  for (let i = 0; i < count; i++) {
    chosen[taken] = leading[i];
    taken += <i32>(theirScores[i] > last);
  }
  for (let i = 0; i < count && taken < wanted; i++) {
    chosen[taken] = leading[i];
    taken += <i32>(theirScores[i] === last);
  }
  release(start);
  return taken;
}

/**
 * The same choice for a view of the whole matrix: that view with only about `wanted` guesses left legal, and the
 * set's first `own` answers. Where few are legal anyway, it keeps them all.
 */
export function screenedView(view: View, set: AnswerSet, size: i32, own: i32, wanted: i32): View {
  let count = 0;
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) count += popcnt(laneBits(view.legal.vector(at)));
  if (count <= LEAST_CUT * wanted) return view;
  const kept = view.withOwnMask();
  const start = mark();
  const chosen = takeSlice<Guess>(wanted + 1);
  count = screenGuesses(mode === NORMAL ? screen.view : inScreenOrder(view), set, size, wanted, chosen);
  kept.legal.fill(0, view.rowBytes);
  for (let i = 0; i < count; i++) kept.legal[chosen[i]] = -1;
  for (let i = 0; i < own; i++) kept.legal[view.ownColumns[set[i]]] = view.legal[view.ownColumns[set[i]]];
  release(start);
  return kept;
}

/** The screen's view, with the mask of a view of the whole matrix. */
function inScreenOrder(view: View): View {
  const all = screen.view;
  const masked = all.withOwnMask();
  for (let column = 0, end = all.columns; column < end; column++)
    masked.legal[column] = all.legal[column] ? view.legal[all.guesses[column]] : 0;
  return masked;
}
