// A view is the guesses that may still be played, as columns of a matrix whose rows are answers.
import { Key } from "./cache";
import { Address, Bytes, room, Slice, takeObject, takeSlice } from "./memory";
import { AnswerSet, Column, columnCount, Guess, length, matrixRow, Places, rowCount, Words } from "./shape";
import { CELL, Cells, cellAt, LANES, laneBits, rowBytesFor, takeCells, VECTOR } from "./simd";
import { transpose } from "./transpose";

/** Each answer's patterns, in the order of a set. */
export type Rows = Slice<Cells>;

function pick(all: Slice<Cells>, set: AnswerSet, size: i32): Slice<Cells> {
  const picked = takeSlice<Cells>(size);
  for (let i = 0; i < size; i++) picked[i] = all[set[i]];
  return picked;
}

@unmanaged
export class View {
  /** Tells its columns from those of every other view. */
  name: Key;
  /** How much of a row is worth reading: its columns, padded to whole vectors. */
  rowBytes: Bytes;
  /** Per column, a cell of all ones where the guess may be played. */
  legal: Cells;
  /** Per column, its guess. */
  guesses: Slice<Guess>;
  /** Per guess, its place in code point order. */
  ranks: Slice<i32>;
  /** Per position, a row with each guess's letter there. */
  letters: Cells;
  /** Per answer, its row. Only the answers that the view was made for have one. */
  rows: Slice<Cells>;
  /**
   * For reading one column at a time: each answer's cell in the first column, and the distance to the next
   * column. A large view has a second copy of its cells for this, in which a column's lie side by side.
   */
  firstCells: Slice<Cells>;
  columnStep: Bytes;
  /** Per answer, its own column, as a guess. */
  ownColumns: Slice<Column>;
  /** Goes into the cache keys of searches below, where their results depend on the way here. */
  salt: u64;

  get columns(): i32 {
    return cellAt(this.rowBytes);
  }

  rankOf(column: Column): i32 {
    return this.ranks[this.guesses[column]];
  }

  lettersAt(position: i32): Cells {
    return this.letters.after(<Bytes>position * this.rowBytes);
  }

  letterAt(column: Column, position: i32): i32 {
    assert(column >= 0 && column < this.columns);
    return this.lettersAt(position)[column];
  }

  placesOf(column: Column, letter: i32): Places {
    let places = 0;
    for (let i = 0; i < length; i++) places |= (<i32>(this.letterAt(column, i) === letter)) << i;
    return places;
  }

  /** Looks the set's rows up once, so that inner loops need not. */
  rowsOf(set: AnswerSet, size: i32): Rows {
    return pick(this.rows, set, size);
  }

  firstCellsOf(set: AnswerSet, size: i32): Slice<Cells> {
    return pick(this.firstCells, set, size);
  }

  /** Points `firstCells` at a copy whose columns lie `step` apart, and hold the set's cells in its order. */
  useColumns(copy: Cells, step: Bytes, set: AnswerSet, size: i32): void {
    this.firstCells = takeSlice<Cells>(rowCount);
    this.columnStep = step;
    for (let i = 0; i < size; i++) this.firstCells[set[i]] = copy.after(<Bytes>i * CELL);
  }

  /** The same view, with a `legal` of its own that is not yet set. */
  withOwnMask(): View {
    const copy = takeObject<View>();
    memory.copy(changetype<Address>(copy), changetype<Address>(this), offsetof<View>());
    copy.legal = takeCells(this.rowBytes);
    return copy;
  }
}

/** The view of the whole matrix, in which a column is its guess. */
export let wholeView: View = changetype<View>(0);

export function useWholeView(view: View): void {
  wholeView = view;
}

export function blankView(columns: i32, playable: i32): View {
  const view = takeObject<View>();
  view.rowBytes = rowBytesFor(columns);
  view.legal = takeCells(view.rowBytes);
  view.legal.fill(0, view.rowBytes);
  view.legal.fill(255, <Bytes>playable * CELL);
  view.guesses = takeSlice<Guess>(columns);
  view.letters = takeCells(view.rowBytes * length);
  view.rows = takeSlice<Cells>(rowCount);
  view.firstCells = view.rows;
  view.columnStep = CELL;
  view.salt = 0;
  view.name = i32x4.splat(0);
  return view;
}

/** Columns from `playable` on can be forced as an opener, but are never chosen. */
export function makeWholeView(
  columnWords: Words,
  playable: i32,
  ownColumns: Slice<Column>,
  ranks: Slice<i32>,
): View {
  const view = blankView(columnCount, playable);
  view.ownColumns = ownColumns;
  view.ranks = ranks;
  for (let column = 0; column < columnCount; column++) view.guesses[column] = column;
  for (let position = 0; position < length; position++) {
    const letters = view.lettersAt(position);
    for (let column = 0; column < columnCount; column++)
      letters[column] = columnWords[column * length + position];
  }
  for (let row = 0; row < rowCount; row++) view.rows[row] = matrixRow(row);
  return view;
}

/** Gives the whole view a guess-major copy of the matrix, which has the answers in this `order`. */
export function addColumns(view: View, copy: Cells, step: Bytes, order: AnswerSet): void {
  view.useColumns(copy, step, order, rowCount);
}

/** Writes the legal columns to `columns`, and returns how many there are. */
export function listLegal(view: View, columns: Slice<Column>): i32 {
  let count = 0;
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) {
    for (let lanes = laneBits(view.legal.vector(at)); lanes; lanes &= lanes - 1) {
      columns[count++] = cellAt(at) + ctz(lanes);
    }
  }
  return count;
}

function gather(from: Cells, to: Cells, columns: Slice<Column>, count: i32): void {
  let i = 0;
  for (; i + 4 <= count; i += 4) {
    to[i] = from[columns[i]];
    to[i + 1] = from[columns[i + 1]];
    to[i + 2] = from[columns[i + 2]];
    to[i + 3] = from[columns[i + 3]];
  }
  for (; i < count; i++) to[i] = from[columns[i]];
  // The padding is scanned too, so it must hold valid patterns.
  for (; i % LANES; i++) to[i] = 0;
}

/** The rows of a smaller view stay in the processor's cache, however they are read. */
const LEAST_TO_TRANSPOSE = 50;

/** The scratch that a copy must leave for the search below it. */
export let reserve: Bytes = 0;

export function setReserve(size: Bytes): void {
  reserve = size;
}

/**
 * A view of only `columns`, which must include the answers' own. Its rows are copied into a small,
 * dense matrix that stays in the processor's cache. Without room for that, the rest are masked.
 */
export function keepColumns(view: View, set: AnswerSet, size: i32, columns: Slice<Column>, count: i32): View {
  const rowBytes = rowBytesFor(count);
  if (<u64>rowBytes * <u64>(size + LANES) + <u64>reserve > <u64>room()) {
    const masked = view.withOwnMask();
    masked.legal.fill(0, view.rowBytes);
    for (let i = 0; i < count; i++) masked.legal[columns[i]] = -1;
    return masked;
  }

  const kept = blankView(count, count);
  kept.salt = view.salt;
  kept.ranks = view.ranks;
  kept.ownColumns = takeSlice<Column>(rowCount);
  const newColumns = takeSlice<Column>(view.columns);
  for (let i = 0; i < count; i++) {
    kept.guesses[i] = view.guesses[columns[i]];
    newColumns[columns[i]] = i;
  }
  for (let position = 0; position < length; position++) {
    gather(view.lettersAt(position), kept.lettersAt(position), columns, count);
  }
  const columnBytes = rowBytesFor(size);
  const copyBytes = rowBytes * <Bytes>cellAt(columnBytes);
  const copies = takeCells(copyBytes);
  for (let i = 0; i < size; i++) {
    const answer = set[i];
    kept.rows[answer] = copies.after(rowBytes * i);
    gather(view.rows[answer], kept.rows[answer], columns, count);
    kept.ownColumns[answer] = newColumns[view.ownColumns[answer]];
    assert(columns[kept.ownColumns[answer]] === view.ownColumns[answer]);
  }
  if (size >= LEAST_TO_TRANSPOSE && copyBytes + reserve <= room()) {
    const byColumn = takeCells(copyBytes);
    transpose(copies, rowBytes, byColumn, columnBytes);
    kept.useColumns(byColumn, columnBytes, set, size);
  }
  return kept;
}
