// Fills the feedback matrix. What a letter adds to a pattern code depends only on its places in the
// guess and in the answer, so a pattern is the sum of one table look-up per letter.
import {
  alphabetSize,
  columnCount,
  isNaive,
  length,
  mark,
  matrix,
  release,
  stride,
  take,
  takeInts,
} from "./board";
import { CELL, cellAt, intAt, setCell, setInt, VECTOR } from "./cells";

const BYTE_PATH_TILES = 5;

function shareOf(inGuess: i32, inAnswer: i32): i32 {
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
function shareTable(rowsAreGuesses: bool): usize {
  const side = placeSets();
  const shares = take(<usize>(side * side) * CELL);
  for (let inRow = 0; inRow < side; inRow++) {
    for (let inColumn = 0; inColumn < side; inColumn++) {
      setCell(
        shares,
        inRow * side + inColumn,
        rowsAreGuesses ? shareOf(inRow, inColumn) : shareOf(inColumn, inRow),
      );
    }
  }
  return shares;
}

function letterAt(word: usize, position: i32): i32 {
  return position < length ? <i32>load<u16>(word + <usize>position * 2) : 0;
}

/** The places of the letter at `position`; none if it stood earlier, so that it counts once. */
function placesFrom(word: usize, position: i32): i32 {
  if (position >= length) return 0;
  const letter = letterAt(word, position);
  let places = 0;
  for (let i = 0; i < length; i++) places |= (<i32>(letterAt(word, i) === letter)) << i;
  return ctz(places) === position ? places : 0;
}

function wordAt(words: usize, index: i32): usize {
  return words + <usize>(index * length) * 2;
}

/** A swizzle reads 16 entries, and gives zero for an index outside them. */
function lookUp32(table: usize, places: usize): v128 {
  const indexes = v128.load(places);
  const low = i8x16.swizzle(v128.load(table), indexes);
  return v128.or(low, i8x16.swizzle(v128.load(table, 16), i8x16.sub(indexes, i8x16.splat(16))));
}

function fillByteRow(row: usize, word: usize, places: usize, shares: usize): void {
  // All five look-ups are written out, so that the row is written once. A missing tile adds zero.
  const shares0 = shares + <usize>placesFrom(word, 0) * 32;
  const shares1 = shares + <usize>placesFrom(word, 1) * 32;
  const shares2 = shares + <usize>placesFrom(word, 2) * 32;
  const shares3 = shares + <usize>placesFrom(word, 3) * 32;
  const shares4 = shares + <usize>placesFrom(word, 4) * 32;
  const places0 = places + <usize>letterAt(word, 0) * stride;
  const places1 = places + <usize>letterAt(word, 1) * stride;
  const places2 = places + <usize>letterAt(word, 2) * stride;
  const places3 = places + <usize>letterAt(word, 3) * stride;
  const places4 = places + <usize>letterAt(word, 4) * stride;
  for (let at: usize = 0, end = stride; at < end; at += VECTOR) {
    let codes = inline.always(lookUp32(shares0, places0 + at));
    codes = i8x16.add(codes, inline.always(lookUp32(shares1, places1 + at)));
    codes = i8x16.add(codes, inline.always(lookUp32(shares2, places2 + at)));
    codes = i8x16.add(codes, inline.always(lookUp32(shares3, places3 + at)));
    codes = i8x16.add(codes, inline.always(lookUp32(shares4, places4 + at)));
    v128.store(row + at, codes);
  }
}

/** Per letter, a byte for each column with the letter's places in that word. */
function densePlaces(columnWords: usize): usize {
  const places = take(<usize>alphabetSize * stride);
  memory.fill(places, 0, <usize>alphabetSize * stride);
  for (let column = 0; column < columnCount; column++) {
    for (let position = 0; position < length; position++) {
      const at = places + <usize>letterAt(wordAt(columnWords, column), position) * stride + column;
      store<u8>(at, <i32>load<u8>(at) | (1 << position));
    }
  }
  return places;
}

/**
 * Per letter, the (column, places) of only the words that have it, since the alphabet may be huge.
 * The result is `alphabetSize + 1` addresses: where each letter's entries begin, and the last one's end.
 */
function sparsePlaces(columnWords: usize): usize {
  const starts = takeInts(alphabetSize + 1);
  memory.fill(starts, 0, <usize>(alphabetSize + 1) * 4);
  for (let tile = 0; tile < columnCount * length; tile++) {
    const word = wordAt(columnWords, tile / length);
    const letter = letterAt(word, tile % length);
    if (placesFrom(word, tile % length)) setInt(starts, letter, intAt(starts, letter) + 8);
  }
  let end = <i32>takeInts(columnCount * length * 2);
  for (let letter = 0; letter <= alphabetSize; letter++) {
    end += intAt(starts, letter);
    setInt(starts, letter, end);
  }
  // Filling backwards turns each letter's end into its start.
  for (let tile = columnCount * length - 1; tile >= 0; tile--) {
    const word = wordAt(columnWords, tile / length);
    const places = placesFrom(word, tile % length);
    if (places === 0) continue;
    const entry = intAt(starts, letterAt(word, tile % length)) - 8;
    setInt(starts, letterAt(word, tile % length), entry);
    setInt(entry, 0, tile / length);
    setInt(entry, 1, places);
  }
  return starts;
}

function fillWideRow(row: usize, word: usize, starts: usize, shares: usize): void {
  memory.fill(row, 0, stride);
  for (let position = 0; position < length; position++) {
    const inRow = placesFrom(word, position);
    if (inRow === 0) continue;
    const table = shares + <usize>(inRow * placeSets()) * CELL;
    const letter = letterAt(word, position);
    const end = <usize>intAt(starts, letter + 1);
    for (let entry = <usize>intAt(starts, letter); entry < end; entry += 8) {
      const column = intAt(entry, 0);
      setCell(row, column, cellAt(row, column) + cellAt(table, intAt(entry, 1)));
    }
  }
}

/** Fills the rows from `first` up to `last`. Words are arrays of 16-bit letters. */
export function fillRows(
  rowWords: usize,
  columnWords: usize,
  rowsAreGuesses: bool,
  first: i32,
  last: i32,
): void {
  const start = mark();
  const shares = shareTable(rowsAreGuesses);
  const places = WIDE ? sparsePlaces(columnWords) : densePlaces(columnWords);
  for (let row = first; row < last; row++) {
    if (WIDE) fillWideRow(matrix + <usize>row * stride, wordAt(rowWords, row), places, shares);
    else fillByteRow(matrix + <usize>row * stride, wordAt(rowWords, row), places, shares);
  }
  release(start);
}
