// A cell holds a pattern code, a tile's id or a count of groups. The kernels are compiled twice:
// with byte cells for words of up to five tiles, and with 16-bit cells (WIDE) for the rest.

export const CELL: usize = WIDE ? 2 : 1;
export const LANES: i32 = WIDE ? 8 : 16;
export const VECTOR: usize = 16;

export function cellAt(cells: usize, index: i32): i32 {
  return WIDE ? <i32>load<u16>(cells + <usize>index * 2) : <i32>load<u8>(cells + <usize>index);
}

export function setCell(cells: usize, index: i32, value: i32): void {
  if (WIDE) store<u16>(cells + <usize>index * 2, value);
  else store<u8>(cells + <usize>index, value);
}

export function intAt(ints: usize, index: i32): i32 {
  return load<i32>(ints + <usize>index * 4);
}

export function setInt(ints: usize, index: i32, value: i32): void {
  store<i32>(ints + <usize>index * 4, value);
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

/** One bit per lane of a comparison's result. */
export function laneBits(lanes: v128): i32 {
  return WIDE ? i16x8.bitmask(lanes) : i8x16.bitmask(lanes);
}

/** Scrambles a number (SplitMix64's last step), for hashes and random draws. */
export function scramble(value: u64): u64 {
  let bits = (value ^ (value >> 30)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * (((<u64>0x94d049bb) << 32) | 0x133111eb);
  return bits ^ (bits >> 31);
}
