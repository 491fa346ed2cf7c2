// What every kernel shares: the game's shape, and a stack of scratch memory that is this thread's own.
import { intAt, setInt } from "./cells";

export const NORMAL = 0;
export const HARD = 1;
export const STRICT = 2;

export let length = 0;
export let alphabetSize = 0;
export let isNaive = false;
export let mode = NORMAL;
export let patternCount = 0;
export let rowCount = 0;
export let columnCount = 0;
export let matrix: usize = 0;
/** Bytes from one row of the matrix to the next. */
export let stride: usize = 0;

export function setMatrix(address: usize, rowBytes: usize, rows: i32, columns: i32): void {
  matrix = address;
  stride = rowBytes;
  rowCount = rows;
  columnCount = columns;
}

export function setRules(tiles: i32, letters: i32, naive: bool, legality: i32): void {
  length = tiles;
  alphabetSize = letters;
  isNaive = naive;
  mode = legality;
  patternCount = 1;
  for (let i = 0; i < tiles; i++) patternCount *= 3;
}

/** How many guesses the search tries from each position; zero for all. */
export let width = 0;

export function setWidth(guesses: i32): void {
  width = guesses;
}

let top: usize = 0;
let end: usize = 0;
/** 16 bytes per pattern, all zero between uses: whoever counts in it clears it again. */
export let tally: usize = 0;

export function setScratch(address: usize, bytes: usize): void {
  tally = address;
  top = address;
  end = address + bytes;
  memory.fill(take(<usize>patternCount * 16), 0, <usize>patternCount * 16);
}

export function take(bytes: usize): usize {
  const address = top;
  top += (bytes + 63) & ~63;
  if (top > end) unreachable();
  return address;
}

export function takeInts(count: i32): usize {
  return take(<usize>count * 4);
}

export function room(): usize {
  return end - top;
}

export function mark(): usize {
  return top;
}

/** Frees all that was taken since the mark. */
export function release(address: usize): void {
  top = address;
}

/** A set of answers is an array of row numbers. This is the set of them all. */
export function allRows(): usize {
  const set = takeInts(rowCount);
  for (let row = 0; row < rowCount; row++) setInt(set, row, row);
  return set;
}

/** Looks each member of a set up in a table of ints, so that inner loops need not. */
export function lookUp(table: usize, set: usize, size: i32): usize {
  const values = takeInts(size);
  for (let i = 0; i < size; i++) setInt(values, i, intAt(table, intAt(set, i)));
  return values;
}
