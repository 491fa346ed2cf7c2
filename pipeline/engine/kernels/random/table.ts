import { Bytes, room, Slice, takeObject, takeSlice } from "../memory";
import { Answer, columnCount, matrixRow, stride } from "../shape";
import { CELL, Cells, takeCells } from "../simd";
import { reserve } from "../view";

/** The patterns that some words give each other: a row for each as the guess, and a cell for each as the answer. */
@unmanaged
export class Table {
  cells: Cells;
  rowBytes: Bytes;
  words: Slice<Answer>;

  @inline
  row(place: i32): Cells {
    return this.cells.after(<Bytes>place * this.rowBytes);
  }

  hasRoomToCopy(size: i32): bool {
    return <u64>size * <u64>size * CELL + reserve <= <u64>room();
  }

  /** A table of only the words at `places`, which is small enough to stay in the processor's cache. */
  copyOf(places: Slice<i32>, size: i32): Table {
    const copy = takeObject<Table>();
    copy.rowBytes = <Bytes>size * CELL;
    copy.cells = takeCells(copy.rowBytes * size);
    copy.words = takeSlice<Answer>(size);
    for (let guess = 0; guess < size; guess++) {
      const source = this.row(places[guess]);
      const target = copy.row(guess);
      for (let i = 0; i < size; i++) target[i] = source[places[i]];
      copy.words[guess] = this.words[places[guess]];
    }
    return copy;
  }
}

/** The places 0, 1, 2 and so on. */
export function allPlaces(size: i32): Slice<i32> {
  const places = takeSlice<i32>(size);
  for (let i = 0; i < size; i++) places[i] = i;
  return places;
}

export function wholeTable(): Table {
  const table = takeObject<Table>();
  table.cells = matrixRow(0);
  table.rowBytes = stride;
  table.words = allPlaces(columnCount);
  return table;
}
