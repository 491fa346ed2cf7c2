// Fills the matrix of patterns. What a letter adds to a pattern depends only on its places in the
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
import { CELL, Cells, takeCells, VECTOR } from "./simd";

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
function shareTable(rowsAreGuesses: bool): Cells {
  const side = placeSets();
  const shares = takeCells(<Bytes>(side * side) * CELL);
  for (let inRow = 0; inRow < side; inRow++) {
    for (let inColumn = 0; inColumn < side; inColumn++) {
      shares[inRow * side + inColumn] = rowsAreGuesses ? shareOf(inRow, inColumn) : shareOf(inColumn, inRow);
    }
  }
  return shares;
}

function letterAt(word: Words, position: i32): i32 {
  return position < length ? <i32>word[position] : 0;
}

/** The places of the letter at `position`; none if it stood earlier, so that it counts once. */
function placesFrom(word: Words, position: i32): Places {
  if (position >= length) return 0;
  let places = 0;
  for (let i = 0; i < length; i++) places |= (<i32>(word[i] === word[position])) << i;
  return ctz(places) === position ? places : 0;
}

/** The row of the share table for the letter at `position`. */
function sharesFor(shares: Cells, word: Words, position: i32): Cells {
  return shares.after(<Bytes>(placesFrom(word, position) * placeSets()) * CELL);
}

/** A swizzle reads 16 entries, and gives zero for an index outside them. */
function lookUp32(table: Cells, indexes: v128): v128 {
  const low = i8x16.swizzle(table.vector(0), indexes);
  return v128.or(low, i8x16.swizzle(table.vector(VECTOR), i8x16.sub(indexes, i8x16.splat(16))));
}

/** Per letter, a row with that letter's places in each column's word. */
function densePlaces(columnWords: Words): Cells {
  const places = takeCells(<Bytes>alphabetSize * stride);
  places.fill(0, <Bytes>alphabetSize * stride);
  for (let column = 0; column < columnCount; column++) {
    for (let position = 0; position < length; position++) {
      const row = places.after(<Bytes>columnWords[column * length + position] * stride);
      row[column] = row[column] | (1 << position);
    }
  }
  return places;
}

function fillByteRow(row: Cells, word: Words, places: Cells, shares: Cells): void {
  // All five look-ups are written out, so that the row is written once. A missing tile adds zero.
  const shares0 = sharesFor(shares, word, 0);
  const shares1 = sharesFor(shares, word, 1);
  const shares2 = sharesFor(shares, word, 2);
  const shares3 = sharesFor(shares, word, 3);
  const shares4 = sharesFor(shares, word, 4);
  const places0 = places.after(<Bytes>letterAt(word, 0) * stride);
  const places1 = places.after(<Bytes>letterAt(word, 1) * stride);
  const places2 = places.after(<Bytes>letterAt(word, 2) * stride);
  const places3 = places.after(<Bytes>letterAt(word, 3) * stride);
  const places4 = places.after(<Bytes>letterAt(word, 4) * stride);
  for (let at: Bytes = 0, end = stride; at < end; at += VECTOR) {
    let codes = inline.always(lookUp32(shares0, places0.vector(at)));
    codes = i8x16.add(codes, inline.always(lookUp32(shares1, places1.vector(at))));
    codes = i8x16.add(codes, inline.always(lookUp32(shares2, places2.vector(at))));
    codes = i8x16.add(codes, inline.always(lookUp32(shares3, places3.vector(at))));
    codes = i8x16.add(codes, inline.always(lookUp32(shares4, places4.vector(at))));
    row.setVector(at, codes);
  }
}

/** For each letter, only the columns whose words have it, since the alphabet may be huge. */
@unmanaged
class SparsePlaces {
  /** Where each letter's entries begin, and where the last one's end. */
  starts: Slice<i32>;
  columns: Slice<i32>;
  places: Slice<Places>;
}

function sparsePlaces(columnWords: Words): SparsePlaces {
  const tiles = columnCount * length;
  const sparse = takeObject<SparsePlaces>();
  const starts = takeZeros<i32>(alphabetSize + 1);
  sparse.starts = starts;
  sparse.columns = takeSlice<i32>(tiles);
  sparse.places = takeSlice<Places>(tiles);
  for (let tile = 0; tile < tiles; tile++) {
    if (placesFrom(columnWords.from(tile - (tile % length)), tile % length)) starts[columnWords[tile]] += 1;
  }
  for (let letter = 1; letter <= alphabetSize; letter++) starts[letter] += starts[letter - 1];
  // Filling backwards turns each letter's end into its start.
  for (let tile = tiles - 1; tile >= 0; tile--) {
    const places = placesFrom(columnWords.from(tile - (tile % length)), tile % length);
    if (places === 0) continue;
    const entry = starts[columnWords[tile]] - 1;
    starts[columnWords[tile]] = entry;
    sparse.columns[entry] = tile / length;
    sparse.places[entry] = places;
  }
  return sparse;
}

function fillWideRow(row: Cells, word: Words, sparse: SparsePlaces, shares: Cells): void {
  row.fill(0, stride);
  const columns = sparse.columns;
  const places = sparse.places;
  for (let position = 0; position < length; position++) {
    if (placesFrom(word, position) === 0) continue;
    const table = sharesFor(shares, word, position);
    const letter = letterAt(word, position);
    for (let entry = sparse.starts[letter], end = sparse.starts[letter + 1]; entry < end; entry++) {
      const column = columns[entry];
      row[column] = row[column] + table[places[entry]];
    }
  }
}

/** Fills the rows from `first` up to `last`. */
export function fillRows(
  rowWords: Words,
  columnWords: Words,
  rowsAreGuesses: bool,
  first: i32,
  last: i32,
): void {
  const start = mark();
  const shares = shareTable(rowsAreGuesses);
  if (WIDE) {
    const sparse = sparsePlaces(columnWords);
    for (let row = first; row < last; row++)
      fillWideRow(matrixRow(row), rowWords.from(row * length), sparse, shares);
  } else {
    const dense = densePlaces(columnWords);
    for (let row = first; row < last; row++)
      fillByteRow(matrixRow(row), rowWords.from(row * length), dense, shares);
  }
  release(start);
}
