// A table from keys to values, which all threads share without locks. It doubles as it fills, up to
// its cap, so that a short search touches little memory. A race can lose an entry, but never garble one.
import { Address, Bytes, CACHE_LINE } from "./memory";

/** Of its bits, 16 choose among the first buckets, and 80 more are stored. Bits 80 to 111 are ignored. */
export type Key = v128;
/** Above zero, and below 2⁴⁸. */
export type Value = i64;

const VALUE_BITS: u64 = 48;
const VALUE_MASK: u64 = ((<u64>1) << VALUE_BITS) - 1;
const FIRST_BUCKET_BITS: u32 = 16;
/** A bucket is one cache line. */
const BUCKET_ENTRIES: u32 = 4;

function lowOf(key: Key): u64 {
  return i64x2.extract_lane(key, 0);
}

function highOf(key: Key): u64 {
  return i64x2.extract_lane(key, 1);
}

/** Its halves are written one after the other, so `check` ties them together: halves of two writes fit no key. */
@unmanaged
class Entry {
  /** The key's low half, combined with `tagged`. */
  check: u64;
  /** The key's top bits, and then the value. A free entry has zero. */
  tagged: u64;

  /** The value, if the entry is the key's, and otherwise zero. */
  @inline
  valueFor(key: Key): Value {
    const tagged = this.tagged;
    const difference = (this.check ^ tagged ^ lowOf(key)) | ((tagged ^ highOf(key)) >> VALUE_BITS);
    return select<Value>(tagged & VALUE_MASK, 0, difference === 0);
  }

  @inline
  write(low: u64, tagged: u64): void {
    this.check = low ^ tagged;
    this.tagged = tagged;
  }
}

/** The header, which the buckets follow. It outlives a job, so it lies in memory too. */
@unmanaged
class Cache {
  doublings: u32;
  /** How many doublings a thread has begun. */
  doublingsBegun: u32;
  /** The entries in a sample of the buckets, since threads that counted all would slow each other. */
  sampledEntries: u32;

  @inline
  entry(index: u32): Entry {
    return changetype<Entry>(changetype<Address>(this) + CACHE_LINE + <Bytes>index * offsetof<Entry>());
  }

  @inline
  firstIndexFor(key: Key): u32 {
    const part = <u32>lowOf(key) & ((1 << this.doublings) - 1);
    return ((part << FIRST_BUCKET_BITS) | <u16>highOf(key)) * BUCKET_ENTRIES;
  }
}

const SAMPLE_BITS: u32 = 8;

let cache: Cache = changetype<Cache>(0);
let mostBuckets: u32 = 0;

/** The memory must be zero, or hold an earlier job's table for the same game. */
export function setCache(start: Address, size: Bytes): void {
  cache = changetype<Cache>(start);
  mostBuckets = <u32>((size - CACHE_LINE) / CACHE_LINE);
}

/** What was stored under the key, or zero. */
export function recall(key: Key): Value {
  const first = cache.firstIndexFor(key);
  const early = max(cache.entry(first).valueFor(key), cache.entry(first + 1).valueFor(key));
  return max(early, max(cache.entry(first + 2).valueFor(key), cache.entry(first + 3).valueFor(key)));
}

// biome-ignore lint/correctness/noUnusedVariables: it is only there so that the compiler keeps the load.
let fetched: u64 = 0;

/** Has the processor fetch the key's bucket. WebAssembly has no prefetch. */
export function fetchBucket(key: Key): void {
  fetched ^= cache.entry(cache.firstIndexFor(key)).tagged;
}

function isFirstToDouble(doublings: u32): bool {
  if (!SHARED) return true;
  const begun = changetype<Address>(cache) + offsetof<Cache>("doublingsBegun");
  return atomic.cmpxchg<u32>(begun, doublings, doublings + 1) === doublings;
}

/** Splits each bucket in two, by the next bit of its keys. */
function double(doublings: u32): void {
  for (let i: u32 = 0, end = BUCKET_ENTRIES << (FIRST_BUCKET_BITS + doublings); i < end; i++) {
    const entry = cache.entry(i);
    const tagged = entry.tagged;
    const low = entry.check ^ tagged;
    if (((low >> doublings) & 1) === 0) continue;
    cache.entry(i + end).write(low, tagged);
    entry.write(0, 0);
  }
  cache.doublings = doublings + 1;
}

function countEntry(): void {
  const doublings = cache.doublings;
  const buckets = (<u32>1) << (FIRST_BUCKET_BITS + doublings);
  const isHalfFull = ++cache.sampledEntries > (buckets * BUCKET_ENTRIES) >> (SAMPLE_BITS + 1);
  if (isHalfFull && buckets * 2 <= mostBuckets && isFirstToDouble(doublings)) double(doublings);
}

/** In a full bucket the least value gives way: it is of the smallest set, the cheapest to redo. */
export function remember(key: Key, value: Value): void {
  assert(value > 0 && <u64>value <= VALUE_MASK);
  const first = cache.firstIndexFor(key);
  let chosen = cache.entry(first);
  for (let i = first; i < first + BUCKET_ENTRIES; i++) {
    const entry = cache.entry(i);
    if (entry.valueFor(key)) {
      chosen = entry;
      break;
    }
    if ((entry.tagged & VALUE_MASK) < (chosen.tagged & VALUE_MASK)) chosen = entry;
  }
  const isNew = chosen.tagged === 0;
  chosen.write(lowOf(key), (highOf(key) & ~VALUE_MASK) | <u64>value);
  if (isNew && (highOf(key) & ((1 << SAMPLE_BITS) - 1)) === 0) countEntry();
}
