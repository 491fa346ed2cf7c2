// A view is the guesses that a position may use, as columns of an answer-major matrix.
import { columnCount, length, matrix, room, rowCount, stride, take, takeInts } from "./board";
import { CELL, cellAt, intAt, LANES, laneBits, setCell, setInt, VECTOR } from "./cells";

@unmanaged
export class View {
  /** The bytes in a row that are worth reading: its columns, padded to whole vectors. */
  width: usize;
  /** Per column, a cell of all ones where the guess may be played. */
  legal: usize;
  /** Per column, the guess's column in the whole matrix. */
  guesses: usize;
  /** Per position, a row of `width` bytes with each guess's letter there. */
  letters: usize;
  /** Per answer, the address of its row. Only the answers that the view was made for have one. */
  rows: usize;
  /** Per answer, its own column, as a guess. */
  ownColumns: usize;
  /** Goes into the cache keys of searches below, where their results depend on the way here. */
  salt: u64;

  get columns(): i32 {
    return <i32>(this.width / CELL);
  }

  letterAt(column: i32, position: i32): i32 {
    return cellAt(this.letters + <usize>position * this.width, column);
  }

  /** A bit for each position at which the column's guess has the letter. */
  placesOf(column: i32, letter: i32): i32 {
    let places = 0;
    for (let i = 0; i < length; i++) places |= (<i32>(this.letterAt(column, i) === letter)) << i;
    return places;
  }

  copy(): View {
    const copy = take(offsetof<View>());
    memory.copy(copy, changetype<usize>(this), offsetof<View>());
    return changetype<View>(copy);
  }
}

/** The view of the whole matrix. */
export let board: View = changetype<View>(0);

export function useBoard(view: View): void {
  board = view;
}

function widthFor(columns: i32): usize {
  return <usize>((columns + LANES - 1) / LANES) * VECTOR;
}

function blankView(columns: i32, playable: i32): View {
  const view = changetype<View>(take(offsetof<View>()));
  view.width = widthFor(columns);
  view.legal = take(view.width);
  memory.fill(view.legal, 0, view.width);
  memory.fill(view.legal, 255, <usize>playable * CELL);
  view.guesses = takeInts(columns);
  view.letters = take(view.width * length);
  view.rows = takeInts(rowCount);
  view.salt = 0;
  return view;
}

/** Columns from `playable` on can be forced as an opener, but are never chosen. */
export function makeBoard(columnWords: usize, playable: i32, ownColumns: usize): View {
  const view = blankView(columnCount, playable);
  view.ownColumns = ownColumns;
  for (let column = 0; column < columnCount; column++) {
    setInt(view.guesses, column, column);
    for (let position = 0; position < length; position++) {
      const letter = load<u16>(columnWords + <usize>(column * length + position) * 2);
      setCell(view.letters + <usize>position * view.width, column, letter);
    }
  }
  for (let row = 0; row < rowCount; row++) setInt(view.rows, row, <i32>(matrix + <usize>row * stride));
  return view;
}

/** Writes the legal columns to `columns`, and returns how many there are. */
export function listLegal(view: View, columns: usize): i32 {
  let count = 0;
  for (let at: usize = 0; at < view.width; at += VECTOR) {
    for (let lanes = laneBits(v128.load(view.legal + at)); lanes; lanes &= lanes - 1) {
      setInt(columns, count++, <i32>(at / CELL) + ctz(lanes));
    }
  }
  return count;
}

function gather(from: usize, to: usize, columns: usize, count: i32): void {
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    setCell(to, i, cellAt(from, intAt(columns, i)));
    setCell(to, i + 1, cellAt(from, intAt(columns, i + 1)));
    setCell(to, i + 2, cellAt(from, intAt(columns, i + 2)));
    setCell(to, i + 3, cellAt(from, intAt(columns, i + 3)));
  }
  for (; i < count; i++) setCell(to, i, cellAt(from, intAt(columns, i)));
  // The padding is scanned too, so it must hold valid patterns.
  for (; i % LANES; i++) setCell(to, i, 0);
}

/** The scratch that a copy must leave for the search below it. */
let reserve: usize = 0;

export function setReserve(bytes: usize): void {
  reserve = bytes;
}

/**
 * A view of only `columns`, which must include the answers' own. Its rows are copied into a small,
 * dense matrix that stays in the processor's cache. Without room for that, the rest are masked.
 */
export function keepColumns(view: View, set: usize, size: i32, columns: usize, count: i32): View {
  const width = widthFor(count);
  if (<u64>width * <u64>size + <u64>reserve > <u64>room()) {
    const masked = view.copy();
    masked.legal = take(view.width);
    memory.fill(masked.legal, 0, view.width);
    for (let i = 0; i < count; i++) setCell(masked.legal, intAt(columns, i), -1);
    return masked;
  }

  const kept = blankView(count, count);
  kept.salt = view.salt;
  kept.ownColumns = takeInts(rowCount);
  const newColumns = takeInts(view.columns);
  for (let i = 0; i < count; i++) {
    setInt(kept.guesses, i, intAt(view.guesses, intAt(columns, i)));
    setInt(newColumns, intAt(columns, i), i);
  }
  for (let position: usize = 0; position < <usize>length; position++) {
    gather(view.letters + position * view.width, kept.letters + position * width, columns, count);
  }
  let row = take(width * size);
  for (let i = 0; i < size; i++, row += width) {
    const answer = intAt(set, i);
    gather(intAt(view.rows, answer), row, columns, count);
    setInt(kept.rows, answer, <i32>row);
    setInt(kept.ownColumns, answer, intAt(newColumns, intAt(view.ownColumns, answer)));
  }
  return kept;
}
