// Colours words against each other. What a letter adds to a pattern depends only on its places in the
// guess and in the answer, so a pattern is the sum of one table look-up per letter.
import { Bytes, mark, release, Slice, takeObject, takeSlice, takeZeros } from "./memory";
import {
  alphabetSize,
  columnCount,
  isNaive,
  length,
  matrixRow,
  Pattern,
  Places,
  stride,
  Words,
} from "./shape";
import { CELL, Cells, takeCells, takeZeroCells, VECTOR } from "./simd";

const BYTE_PATH_TILES = 5;

function shareOf(inGuess: Places, inAnswer: Places): Pattern {
  if (inAnswer === 0) return 0;
  let unmatched = isNaive ? length : popcnt(inAnswer & ~inGuess);
  let share = 0;
  for (let place = 1, digit = 1; place <= inGuess; place <<= 1, digit *= 3) {
    if (!(inGuess & place)) continue;
    if (inAnswer & place) share += 2 * digit;
    else if (unmatched-- > 0) share += digit;
  }
  return share;
}

/** The table's side: the byte path always reads 32 entries. */
function placeSets(): i32 {
  return 1 << max(length, BYTE_PATH_TILES);
}

/** `shares[places in the row's word][places in the column's word]` */
export function shareTable(rowsAreGuesses: bool): Cells {
  const side = placeSets();
  const shares = takeCells(<Bytes>(side * side) * CELL);
  for (let inRow = 0; inRow < side; inRow++) {
    for (let inColumn = 0; inColumn < side; inColumn++) {
      shares[inRow * side + inColumn] = rowsAreGuesses ? shareOf(inRow, inColumn) : shareOf(inColumn, inRow);
    }
  }
  return shares;
}

/** A letter of a word, and its places there. A letter that stood earlier has none, so that it counts once. */
@unmanaged
export class Tile {
  letter: u16;
  places: u16;

  @inline
  next(steps: i32): Tile {
    return changetype<Tile>(changetype<Bytes>(this) + <Bytes>steps * offsetof<Tile>());
  }

  /** The first tile of the word that is `words` further on. The byte path pads each word to five. */
  @inline
  word(words: i32): Tile {
    return this.next(words * (WIDE ? length : BYTE_PATH_TILES));
  }
}

/** The first tile of the first word. */
export function tilesOf(words: Words, count: i32): Tile {
  const tiles = changetype<Tile>(takeZeros<u32>(count * max(length, BYTE_PATH_TILES)));
  for (let index = 0; index < count; index++) {
    const word = words.from(index * length);
    for (let position = 0; position < length; position++) {
      let places = 0;
      for (let i = 0; i < length; i++) places |= (<i32>(word[i] === word[position])) << i;
      const tile = tiles.word(index).next(position);
      tile.letter = word[position];
      tile.places = ctz(places) === position ? <u16>places : 0;
    }
  }
  return tiles;
}

/** The row of the share table for a tile. */
function sharesFor(shares: Cells, tile: Tile): Cells {
  return shares.after(
    <Bytes>(WIDE ? <i32>tile.places * placeSets() : (<i32>tile.places) << BYTE_PATH_TILES) * CELL,
  );
}

/** A swizzle reads 16 entries, and gives zero for an index outside them. */
function lookUp32(table: Cells, indexes: v128): v128 {
  const low = i8x16.swizzle(table.vector(0), indexes);
  return v128.or(low, i8x16.swizzle(table.vector(VECTOR), i8x16.sub(indexes, i8x16.splat(16))));
}

/** Some words, laid out so that any word can be coloured against them all. */
@unmanaged
export class Columns {
  shares: Cells;
  rowBytes: Bytes;
  /** With byte cells: per letter, a row with that letter's places in each column's word. */
  dense: Cells;
  /** With wide cells the alphabet may be huge, so each letter lists only the columns that have it, from its start. */
  starts: Slice<i32>;
  columns: Slice<i32>;
  places: Slice<Places>;

  layOutDense(words: Slice<Tile>, count: i32): void {
    const rowBytes = this.rowBytes;
    const dense = takeZeroCells(<Bytes>alphabetSize * rowBytes);
    // Backwards, so that a letter's first tile is written last.
    for (let column = 0; column < count; column++) {
      for (let tile = words[column].next(length); tile !== words[column]; ) {
        tile = tile.next(-1);
        dense.after(<Bytes>tile.letter * rowBytes)[column] = tile.places;
      }
    }
    this.dense = dense;
  }

  layOutSparse(words: Slice<Tile>, count: i32): void {
    const starts = changetype<Slice<i32>>(takeZeroCells(<Bytes>(alphabetSize + 1) * sizeof<i32>()));
    this.starts = starts;
    this.columns = takeSlice<i32>(count * length);
    this.places = takeSlice<Places>(count * length);
    for (let column = 0; column < count; column++) {
      for (let i = 0, tile = words[column]; i < length; i++, tile = tile.next(1))
        starts[tile.letter] += <i32>(tile.places !== 0);
    }
    for (let letter = 1; letter <= alphabetSize; letter++) starts[letter] += starts[letter - 1];
    // Filling backwards turns each letter's end into its start.
    for (let column = count - 1; column >= 0; column--) {
      for (let i = 0, tile = words[column]; i < length; i++, tile = tile.next(1)) {
        if (tile.places === 0) continue;
        const entry = starts[tile.letter] - 1;
        starts[tile.letter] = entry;
        this.columns[entry] = column;
        this.places[entry] = tile.places;
      }
    }
  }

  /** Writes the word's pattern with each column. */
  @inline
  fill(row: Cells, word: Tile): void {
    if (WIDE) this.fillWide(row, word);
    else this.fillBytes(row, word);
  }

  @inline
  private fillBytes(row: Cells, word: Tile): void {
    // All five look-ups are written out, so that the row is written once. A missing tile adds zero.
    const end = this.rowBytes;
    const shares0 = sharesFor(this.shares, word);
    const shares1 = sharesFor(this.shares, word.next(1));
    const shares2 = sharesFor(this.shares, word.next(2));
    const shares3 = sharesFor(this.shares, word.next(3));
    const shares4 = sharesFor(this.shares, word.next(4));
    const places0 = this.dense.after(<Bytes>word.letter * end);
    const places1 = this.dense.after(<Bytes>word.next(1).letter * end);
    const places2 = this.dense.after(<Bytes>word.next(2).letter * end);
    const places3 = this.dense.after(<Bytes>word.next(3).letter * end);
    const places4 = this.dense.after(<Bytes>word.next(4).letter * end);
    for (let at: Bytes = 0; at < end; at += VECTOR) {
      let codes = inline.always(lookUp32(shares0, places0.vector(at)));
      codes = i8x16.add(codes, inline.always(lookUp32(shares1, places1.vector(at))));
      codes = i8x16.add(codes, inline.always(lookUp32(shares2, places2.vector(at))));
      codes = i8x16.add(codes, inline.always(lookUp32(shares3, places3.vector(at))));
      codes = i8x16.add(codes, inline.always(lookUp32(shares4, places4.vector(at))));
      row.setVector(at, codes);
    }
  }

  private fillWide(row: Cells, word: Tile): void {
    row.clear(this.rowBytes);
    const columns = this.columns;
    const places = this.places;
    for (let i = 0, tile = word; i < length; i++, tile = tile.next(1)) {
      if (tile.places === 0) continue;
      const table = sharesFor(this.shares, tile);
      for (let entry = this.starts[tile.letter], end = this.starts[tile.letter + 1]; entry < end; entry++) {
        const column = columns[entry];
        row[column] = row[column] + table[places[entry]];
      }
    }
  }
}

export function columnsOf(words: Slice<Tile>, count: i32, rowBytes: Bytes, shares: Cells): Columns {
  const columns = takeObject<Columns>();
  columns.shares = shares;
  columns.rowBytes = rowBytes;
  if (WIDE) columns.layOutSparse(words, count);
  else columns.layOutDense(words, count);
  return columns;
}

/** Fills the matrix's rows from `first` up to `last`. */
export function fillRows(
  rowWords: Words,
  columnWords: Words,
  rowsAreGuesses: bool,
  first: i32,
  last: i32,
): void {
  const start = mark();
  const words = takeSlice<Tile>(columnCount);
  for (let i = 0, tiles = tilesOf(columnWords, columnCount); i < columnCount; i++) words[i] = tiles.word(i);
  const columns = columnsOf(words, columnCount, stride, shareTable(rowsAreGuesses));
  const rows = tilesOf(rowWords.from(first * length), last - first);
  for (let row = first; row < last; row++) columns.fill(matrixRow(row), rows.word(row - first));
  release(start);
}
