// What every kernel knows of the game: its rules, its matrix of patterns, and the names for its parts.
import { Address, Bytes, Slice, useStack } from "./memory";
import { Cells, takeCells, VECTOR } from "./simd";

/** A row of the matrix, and so a word that can be the answer. */
export type Answer = i32;
/** A column of the whole matrix, and so a word that can be played. */
export type Guess = i32;
/** A column of a view, which may hold only some of the guesses. */
export type Column = i32;
/** A guess's colours, as a number in base 3. */
export type Pattern = i32;
/** A bit for each position of a word. */
export type Places = i32;
/** Some answers, each of them once. */
export type AnswerSet = Slice<Answer>;
/** Words one after another, as `length` numbered letters each. */
export type Words = Slice<u16>;

export const NORMAL = 0;
export const HARD = 1;
export const STRICT = 2;

export const GREY = 0;
export const GREEN = 2;

export let length = 0;
export let alphabetSize = 0;
export let isNaive = false;
export let mode = NORMAL;
export let patternCount = 0;

export function setRules(tiles: i32, letters: i32, naive: bool, legality: i32): void {
  length = tiles;
  alphabetSize = letters;
  isNaive = naive;
  mode = legality;
  patternCount = 1;
  for (let i = 0; i < tiles; i++) patternCount *= 3;
}

export function isWin(pattern: Pattern): bool {
  return pattern === patternCount - 1;
}

export let rowCount = 0;
export let columnCount = 0;
/** From one row of the matrix to the next. */
export let stride: Bytes = 0;
let matrix: Cells = changetype<Cells>(0);

export function setMatrix(cells: Cells, rowBytes: Bytes, rows: i32, columns: i32): void {
  matrix = cells;
  stride = rowBytes;
  rowCount = rows;
  columnCount = columns;
}

export function matrixRow(row: i32): Cells {
  assert(row >= 0 && row < rowCount);
  return matrix.after(<Bytes>row * stride);
}

/** A vector for each pattern, all zero between uses: whoever counts in it clears it again. */
export let tally: Cells = changetype<Cells>(0);

/** Starts this thread's scratch afresh. The rules must be set. */
export function setScratch(start: Address, size: Bytes): void {
  useStack(start, size);
  tally = takeCells(<Bytes>patternCount * VECTOR);
  tally.fill(0, <Bytes>patternCount * VECTOR);
}
