// A cell holds a pattern code, a letter or a count of groups, and a vector is as many cells as the
// processor takes at once. The kernels are compiled with byte cells for words of up to five tiles,
// and with 16-bit cells (WIDE) for the rest.
import { Address, Bytes, take } from "./memory";

export const CELL: Bytes = WIDE ? 2 : 1;
export const LANES: i32 = WIDE ? 8 : 16;
export const VECTOR: Bytes = 16;

/** A row of cells. A cell is found by its index, and a vector by its distance from the start. */
@unmanaged
export class Cells {
  @inline
  @operator("[]")
  get(index: i32): i32 {
    const address = changetype<Address>(this) + <Bytes>index * CELL;
    return WIDE ? <i32>load<u16>(address) : <i32>load<u8>(address);
  }

  @inline
  @operator("[]=")
  set(index: i32, value: i32): void {
    const address = changetype<Address>(this) + <Bytes>index * CELL;
    if (WIDE) store<u16>(address, value);
    else store<u8>(address, value);
  }

  @inline
  vector(at: Bytes): v128 {
    return v128.load(changetype<Address>(this) + at);
  }

  @inline
  setVector(at: Bytes, cells: v128): void {
    v128.store(changetype<Address>(this) + at, cells);
  }

  @inline
  after(skipped: Bytes): Cells {
    return changetype<Cells>(changetype<Address>(this) + skipped);
  }

  @inline
  fill(byte: u8, size: Bytes): void {
    memory.fill(changetype<Address>(this), byte, size);
  }

  /** For a few vectors, which `fill` would leave WebAssembly for. */
  @inline
  clear(size: Bytes): void {
    for (let at: Bytes = 0; at < size; at += VECTOR) this.setVector(at, i32x4.splat(0));
  }
}

export function takeCells(size: Bytes): Cells {
  return changetype<Cells>(take(size));
}

export function takeZeroCells(size: Bytes): Cells {
  const cells = takeCells(size);
  cells.clear(size);
  return cells;
}

/** The size of a row with this many cells, padded to whole vectors. */
export function rowBytesFor(cells: i32): Bytes {
  return (<Bytes>cells * CELL + VECTOR - 1) & ~(VECTOR - 1);
}

/** The index of a vector's first cell. */
export function cellAt(at: Bytes): i32 {
  return <i32>(at / CELL);
}

export function splat(value: i32): v128 {
  return WIDE ? i16x8.splat(<i16>value) : i8x16.splat(<i8>value);
}

/** All ones in each lane that is equal, which is -1: subtracting the result counts matches. */
export function equal(a: v128, b: v128): v128 {
  return WIDE ? i16x8.eq(a, b) : i8x16.eq(a, b);
}

export function atLeast(a: v128, b: v128): v128 {
  return WIDE ? i16x8.ge_u(a, b) : i8x16.ge_u(a, b);
}

export function plus(a: v128, b: v128): v128 {
  return WIDE ? i16x8.add(a, b) : i8x16.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return WIDE ? i16x8.sub(a, b) : i8x16.sub(a, b);
}

export function greater(a: v128, b: v128): v128 {
  return WIDE ? i16x8.max_u(a, b) : i8x16.max_u(a, b);
}

/** One bit per lane of a comparison's result. */
export function laneBits(lanes: v128): i32 {
  return WIDE ? i16x8.bitmask(lanes) : i8x16.bitmask(lanes);
}

export function greatestLane(cells: v128): i32 {
  let pairs = WIDE ? cells : i16x8.max_u(i16x8.extend_low_i8x16_u(cells), i16x8.extend_high_i8x16_u(cells));
  pairs = i16x8.max_u(pairs, i64x2.shuffle(pairs, pairs, 1, 0));
  pairs = i16x8.max_u(pairs, i64x2.shr_u(pairs, 32));
  return i16x8.extract_lane_u(i16x8.max_u(pairs, i32x4.shr_u(pairs, 16)), 0);
}

export function sumOfBytes(bytes: v128): i32 {
  let sums = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  sums = i32x4.add(sums, i64x2.shuffle(sums, sums, 1, 0));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}
