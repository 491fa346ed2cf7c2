// The search's memory of bounds per position. A bucket is one cache line of four entries, and an
// entry is a 96-bit key with a 32-bit value. The table doubles as it fills, up to its cap, so that a
// short search touches little memory.

/** A header of two ints precedes the buckets: how often the table has doubled, and its entries. */
let table: usize = 0;
let mostBuckets: u32 = 0;

const FIRST_BUCKETS: u32 = 1 << 12;
const BUCKET: usize = 64;
const ENTRY: usize = 16;

/** The memory must be zero, or hold an earlier job's table for the same game and rules. */
export function setCache(address: usize, bytes: usize): void {
  table = address + BUCKET;
  mostBuckets = <u32>((bytes - BUCKET) / BUCKET);
}

function buckets(): u32 {
  return FIRST_BUCKETS << load<u32>(table - BUCKET);
}

function bucketOf(key: v128): usize {
  return table + <usize>(i32x4.extract_lane(key, 0) & (buckets() - 1)) * BUCKET;
}

function holds(entry: usize, key: v128): bool {
  return (i32x4.bitmask(i32x4.eq(v128.load(entry), key)) & 7) === 7;
}

function valueAt(entry: usize): i32 {
  return load<i32>(entry, 12);
}

/** What was stored under the key's first three lanes, or zero. */
export function recall(key: v128): i32 {
  const bucket = bucketOf(key);
  for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
    if (holds(entry, key)) return valueAt(entry);
  }
  return 0;
}

/** Splits each bucket in two, by the next bit of its keys. */
function double(): void {
  const count = buckets();
  for (let entry = table; entry < table + <usize>count * BUCKET; entry += ENTRY) {
    if (!(load<u32>(entry) & count)) continue;
    v128.store(entry + <usize>count * BUCKET, v128.load(entry));
    v128.store(entry, i32x4.splat(0));
  }
  store<u32>(table - BUCKET, load<u32>(table - BUCKET) + 1);
}

/** In a full bucket the least value gives way: it is of the smallest set, the cheapest to redo. */
export function remember(key: v128, value: i32): void {
  const bucket = bucketOf(key);
  let chosen = bucket;
  for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
    if (holds(entry, key)) {
      store<i32>(entry, value, 12);
      return;
    }
    if (valueAt(entry) < valueAt(chosen)) chosen = entry;
  }
  const entries = load<u32>(table - BUCKET, 4) + <u32>(valueAt(chosen) === 0);
  store<u32>(table - BUCKET, entries, 4);
  v128.store(chosen, i32x4.replace_lane(key, 3, value));
  if (entries > buckets() * 2 && buckets() * 2 <= mostBuckets) double();
}
