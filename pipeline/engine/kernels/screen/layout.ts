// Lays the guesses out for the screen, once for a workspace. A shuffle looks a score up for a vector of guesses at once,
// but only in a table of 16. So each position's symbols are dealt onto pages of 16, commonest first, and guesses
// that use the same pages lie together in a run. That works for any alphabet.
import { shareTable, Tile, tilesOf } from "../matrix";
import { Bytes, mark, release, Slice, takeObject, takeSlice, takeZeros } from "../memory";
import { alphabetSize, columnCount, Guess, length, Words } from "../shape";
import { Cells, cellAt, LANES, rowBytesFor, takeCells, VECTOR } from "../simd";
import { blankView, View, wholeView } from "../view";

const PAGE = 16;
/** Positions are looked up five at a time. A word that has fewer gets zeros for the rest. */
export const HAND = 5;
/** The view is padded to whole strides of this many vectors. */
export const STRIDE = 4;
/** Shares of the answers are rounded down to this many steps. */
export const STEPS = 1024;
/** A lane with this index looks up nothing. */
const NOTHING = -1;

/** A letter, and whether the word has had it before. The repeats come after all the first copies. */
function symbolOf(tile: Tile): i32 {
  return <i32>tile.letter + (tile.places ? 0 : alphabetSize);
}

export function hands(): i32 {
  return WIDE ? (length + HAND - 1) / HAND : 1;
}

@unmanaged
export class Screen {
  /** The guesses in their runs, each padded to whole vectors. It has no rows. */
  view: View;
  /** The first tile of the workspace's first word. */
  tiles: Tile;
  shares: Cells;
  /** Per position and symbol, its place among all the pages' entries. */
  slots: Slice<i32>;
  pageBytes: Bytes;
  /** Each run's number of vectors, and then where its page for each position begins. */
  runs: Slice<i32>;
  runCount: i32;
  /** For each run, hand and vector of guesses: their entries on the five pages. */
  indexes: Cells;
  /** Per step, the entropy of that share in 1,024ths of a bit. */
  entropies: Slice<u16>;
}

export let screen: Screen = changetype<Screen>(0);

export function useScreen(made: Screen): void {
  screen = made;
}

/** Sorts `items` by their `keys`, which are below `range`. Equal ones keep their order. */
function sortBy(items: Slice<i32>, count: i32, keys: Slice<i32>, range: i32): void {
  const start = mark();
  const places = takeZeros<i32>(range + 1);
  const sorted = takeSlice<i32>(count);
  for (let i = 0; i < count; i++) places[keys[items[i]] + 1] += 1;
  for (let key = 0; key < range; key++) places[key + 1] += places[key];
  for (let i = 0; i < count; i++) {
    const key = keys[items[i]];
    sorted[places[key]] = items[i];
    places[key] += 1;
  }
  for (let i = 0; i < count; i++) items[i] = sorted[i];
  release(start);
}

function slotOf(guess: Guess, position: i32): i32 {
  return screen.slots[position * 2 * alphabetSize + symbolOf(screen.tiles.word(guess).next(position))];
}

/** Gives a position's symbols their slots, and sorts the guesses by their pages there. */
function deal(position: i32, guesses: Slice<Guess>, count: i32): void {
  const start = mark();
  const symbols = 2 * alphabetSize;
  const lacking = takeSlice<i32>(symbols);
  const order = takeSlice<i32>(symbols);
  for (let symbol = 0; symbol < symbols; symbol++) {
    lacking[symbol] = count;
    order[symbol] = symbol;
  }
  for (let i = 0; i < count; i++) lacking[symbolOf(screen.tiles.word(guesses[i]).next(position))] -= 1;
  sortBy(order, symbols, lacking, count + 1);
  const pages = (symbols + PAGE - 1) / PAGE;
  for (let place = 0; place < symbols; place++)
    screen.slots[position * symbols + order[place]] = position * pages * PAGE + place;
  const pageOf = takeSlice<i32>(columnCount);
  for (let i = 0; i < count; i++) pageOf[guesses[i]] = slotOf(guesses[i], position) / PAGE - position * pages;
  sortBy(guesses, count, pageOf, pages);
  release(start);
}

/** Where the run that begins at `first` ends. */
function endOfRun(guesses: Slice<Guess>, first: i32, count: i32): i32 {
  for (let end = first + 1; end < count; end++)
    for (let position = 0; position < length; position++)
      if (slotOf(guesses[end], position) / PAGE !== slotOf(guesses[first], position) / PAGE) return end;
  return count;
}

function layOut(guesses: Slice<Guess>, count: i32): void {
  const positions = hands() * HAND;
  let columns = 0;
  screen.runCount = 0;
  for (let first = 0, end = 0; first < count; first = end, screen.runCount++) {
    end = endOfRun(guesses, first, count);
    columns += cellAt(rowBytesFor(end - first));
  }
  const view = blankView((columns + STRIDE * LANES) & -(STRIDE * LANES), 0);
  screen.view = view;
  screen.runs = takeZeros<i32>(screen.runCount * (positions + 1));
  screen.indexes = takeCells(view.rowBytes * positions);
  screen.indexes.fill(<u8>NOTHING, view.rowBytes * positions);
  for (let first = 0, end = 0, column = 0, run = screen.runs; first < count; first = end) {
    end = endOfRun(guesses, first, count);
    const vectors = <i32>(rowBytesFor(end - first) / VECTOR);
    run[0] = vectors;
    for (let position = 0; position < length; position++) {
      run[position + 1] = slotOf(guesses[first], position) & -PAGE;
      const indexes = column * positions + ((position / HAND) * vectors * HAND + (position % HAND)) * LANES;
      for (let i = 0; i < end - first; i++) {
        const guess = guesses[first + i];
        // The high byte of a wide cell must look up nothing.
        screen.indexes[indexes + (i / LANES) * HAND * LANES + (i % LANES)] =
          (NOTHING << 8) | (slotOf(guess, position) % PAGE);
        view.lettersAt(position)[column + i] = wholeView.letterAt(guess, position);
        view.guesses[column + i] = guess;
        view.legal[column + i] = -1;
      }
    }
    column += vectors * LANES;
    run = run.from(positions + 1);
  }
}

/** It holds the playable guesses that are not to be avoided. The whole view must be in use. */
export function makeScreen(words: Words, avoided: Slice<i32>): Screen {
  screen = takeObject<Screen>();
  screen.tiles = tilesOf(words, columnCount);
  screen.shares = shareTable(false);
  screen.slots = takeSlice<i32>(length * 2 * alphabetSize);
  screen.pageBytes = <Bytes>(length * ((2 * alphabetSize + PAGE - 1) & -PAGE));
  screen.entropies = takeZeros<u16>(STEPS + 1);
  for (let step = 1; step <= STEPS; step++)
    screen.entropies[step] = <u16>(<f64>step * Math.log2(<f64>STEPS / step));
  const guesses = takeSlice<Guess>(columnCount);
  let count = 0;
  for (let guess = 0; guess < columnCount; guess++)
    if (wholeView.legal[guess] && !avoided[guess]) guesses[count++] = guess;
  for (let position = length - 1; position >= 0; position--) deal(position, guesses, count);
  layOut(guesses, count);
  return screen;
}
