// Turns a matrix's rows into columns, a square of vectors at a time.
import { Bytes, mark, release, Slice, takeSlice } from "./memory";
import { Cells, cellAt, LANES, VECTOR } from "./simd";

/** Deals the first half's lanes in between the second half's. Done once per bit of a lane's number, that transposes. */
function interleave(from: Slice<v128>, to: Slice<v128>): void {
  for (let i = 0; i < LANES / 2; i++) {
    const a = from[i];
    const b = from[i + LANES / 2];
    if (WIDE) {
      to[2 * i] = i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
      to[2 * i + 1] = i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
    } else {
      to[2 * i] = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      to[2 * i + 1] = i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
  }
}

/** Both matrices have rows of whole vectors, and as many rows as the other's have cells. */
export function transpose(source: Cells, sourceStride: Bytes, target: Cells, targetStride: Bytes): void {
  const start = mark();
  let square = takeSlice<v128>(LANES);
  let spare = takeSlice<v128>(LANES);
  for (let across: Bytes = 0; across < sourceStride; across += VECTOR) {
    for (let down: Bytes = 0; down < targetStride; down += VECTOR) {
      for (let i = 0; i < LANES; i++)
        square[i] = source.vector(<Bytes>(cellAt(down) + i) * sourceStride + across);
      for (let lanes = LANES; lanes > 1; lanes >>= 1) {
        inline.always(interleave(square, spare));
        const dealt = spare;
        spare = square;
        square = dealt;
      }
      for (let i = 0; i < LANES; i++)
        target.setVector(<Bytes>(cellAt(across) + i) * targetStride + down, square[i]);
    }
  }
  release(start);
}
