// A shortlist is a small view: some of a set's own answers, and the guesses that the screen lets through. Its patterns
// are worked out afresh, which is quicker than fetching them from all over the matrix.
import { columnsOf, Tile } from "../matrix";
import { Bytes, Slice, takeObject, takeSlice } from "../memory";
import { AnswerSet, Column, Guess, patternCount, rowCount } from "../shape";
import { CELL, Cells, cellAt, equal, rowBytesFor, splat, takeCells, VECTOR } from "../simd";
import { View, wholeView } from "../view";
import { screen } from "./layout";
import { screenGuesses } from "./screen";

/** A very large set gets a shorter list, so that no shortlist has many more cells than this. */
const MOST_CELLS = 1 << 19;

/** A view of some guesses, with only their patterns. */
export function viewOfGuesses(guesses: Slice<Guess>, count: i32, set: AnswerSet, size: i32): View {
  const rowBytes = rowBytesFor(count);
  const words = takeSlice<Tile>(count);
  for (let i = 0; i < count; i++) words[i] = screen.tiles.word(guesses[i]);
  const columns = columnsOf(words, count, rowBytes, screen.shares);
  const rows = takeSlice<Cells>(rowCount);
  for (let i = 0, row = takeCells(rowBytes * size); i < size; i++, row = row.after(rowBytes)) {
    rows[set[i]] = row;
    columns.fill(row, screen.tiles.word(wholeView.ownColumns[set[i]]));
  }
  const view = takeObject<View>();
  view.rowBytes = rowBytes;
  view.guesses = guesses;
  view.ranks = wholeView.ranks;
  view.rows = rows;
  view.firstCells = rows;
  view.columnStep = CELL;
  return view;
}

/**
 * The set's first `own` answers, and about `wanted` more from `legal`, which is the screen's view with any mask.
 * Only those answers have an own column in it. With no more wanted, it has no mask.
 */
export function shortlistFor(legal: View, set: AnswerSet, size: i32, own: i32, wanted: i32): View {
  // The last vector costs the same whether it is full or not.
  const room = cellAt(rowBytesFor(own + min(wanted, MOST_CELLS / size + 1)));
  const guesses = takeSlice<Guess>(room + 1);
  const ownColumns = takeSlice<Column>(rowCount);
  for (let i = 0; i < own; i++) {
    guesses[i] = wholeView.ownColumns[set[i]];
    ownColumns[set[i]] = i;
  }
  const count = own + (wanted > 0 ? screenGuesses(legal, set, size, room - own, guesses.from(own)) : 0);
  const view = viewOfGuesses(guesses, count, set, size);
  view.ownColumns = ownColumns;
  if (wanted > 0) maskRepeats(view, set, own, count);
  return view;
}

/** An own answer may have passed the screen too. It shows by winning a second time. */
function maskRepeats(view: View, set: AnswerSet, own: i32, count: i32): void {
  const legal = takeCells(view.rowBytes);
  const win = splat(patternCount - 1);
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) {
    let wins = splat(0);
    for (let i = 0; i < own; i++) wins = v128.or(wins, equal(view.rows[set[i]].vector(at), win));
    legal.setVector(at, v128.not(wins));
  }
  for (let column = 0; column < own; column++) legal[column] = -1;
  for (let column = count; column < view.columns; column++) legal[column] = 0;
  view.legal = legal;
}
