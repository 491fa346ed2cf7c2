// The search's memory of bounds per node. The table doubles as it fills, up to its cap, so that a
// short search touches little memory.
import { Address, Bytes, CACHE_LINE } from "../memory";

/** Its first three lanes name a node. */
export type Key = v128;

/** A key, with a value in place of its last lane. A value of zero marks a free entry. */
@unmanaged
class Entry {
  keyAndValue: v128;

  get value(): i32 {
    return i32x4.extract_lane(this.keyAndValue, 3);
  }

  holds(key: Key): bool {
    return (i32x4.bitmask(i32x4.eq(this.keyAndValue, key)) & 7) === 7;
  }
}

/** A bucket is one cache line. */
const BUCKET_ENTRIES: u32 = 4;
const FIRST_BUCKETS: u32 = 1 << 12;

/** The header, which the buckets follow. It outlives a job, so it lies in memory too. */
@unmanaged
class Cache {
  doublings: u32;
  entryCount: u32;

  get buckets(): u32 {
    return FIRST_BUCKETS << this.doublings;
  }

  entry(index: u32): Entry {
    return changetype<Entry>(changetype<Address>(this) + CACHE_LINE + <Bytes>index * offsetof<Entry>());
  }

  firstIndexFor(key: Key): u32 {
    return (i32x4.extract_lane(key, 0) & (this.buckets - 1)) * BUCKET_ENTRIES;
  }
}

let cache: Cache = changetype<Cache>(0);
let mostBuckets: u32 = 0;

/** The memory must be zero, or hold an earlier job's table for the same game. */
export function setCache(start: Address, size: Bytes): void {
  cache = changetype<Cache>(start);
  mostBuckets = <u32>((size - CACHE_LINE) / CACHE_LINE);
}

/** What was stored under the key, or zero. */
export function recall(key: Key): i32 {
  for (let i = cache.firstIndexFor(key), end = i + BUCKET_ENTRIES; i < end; i++) {
    if (cache.entry(i).holds(key)) return cache.entry(i).value;
  }
  return 0;
}

/** Splits each bucket in two, by the next bit of its keys. */
function double(): void {
  const buckets = cache.buckets;
  for (let i: u32 = 0, end = buckets * BUCKET_ENTRIES; i < end; i++) {
    const entry = cache.entry(i);
    if (!(i32x4.extract_lane(entry.keyAndValue, 0) & buckets)) continue;
    cache.entry(i + end).keyAndValue = entry.keyAndValue;
    entry.keyAndValue = i32x4.splat(0);
  }
  cache.doublings++;
}

/** In a full bucket the least value gives way: it is of the smallest set, the cheapest to redo. */
export function remember(key: Key, value: i32): void {
  assert(value > 0);
  const first = cache.firstIndexFor(key);
  let chosen = cache.entry(first);
  for (let i = first; i < first + BUCKET_ENTRIES; i++) {
    const entry = cache.entry(i);
    if (entry.holds(key)) {
      chosen = entry;
      break;
    }
    if (entry.value < chosen.value) chosen = entry;
  }
  cache.entryCount += <u32>(chosen.value === 0);
  chosen.keyAndValue = i32x4.replace_lane(key, 3, value);
  if (cache.entryCount > cache.buckets * 2 && cache.buckets * 2 <= mostBuckets) double();
}
