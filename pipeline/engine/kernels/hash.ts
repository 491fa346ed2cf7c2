/** 2⁶⁴ over the golden ratio, which spreads neighbouring numbers far apart. */
export const GOLDEN_GAMMA: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** Scrambles a number (SplitMix64's last step), for hashes and random draws. */
export function scramble(value: u64): u64 {
  let bits = (value ^ (value >> 30)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * (((<u64>0x94d049bb) << 32) | 0x133111eb);
  return bits ^ (bits >> 31);
}
