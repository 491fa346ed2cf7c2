// Typed pointers into memory, and a stack of scratch memory that is this thread's own.

/** A place in memory, of no particular type. */
export type Address = usize;
/** A size, or a distance between two places. */
export type Bytes = usize;

export const CACHE_LINE: Bytes = 64;

/** Values that lie side by side. It is only a pointer: whoever holds it knows how many there are. */
@unmanaged
export class Slice<T> {
  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(changetype<Address>(this) + <Bytes>index * sizeof<T>());
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(changetype<Address>(this) + <Bytes>index * sizeof<T>(), value);
  }

  /** The same values, without the first `index`. */
  @inline
  from(index: i32): Slice<T> {
    return changetype<Slice<T>>(changetype<Address>(this) + <Bytes>index * sizeof<T>());
  }
}

let top: Address = 0;
let end: Address = 0;

export function useStack(start: Address, size: Bytes): void {
  top = start;
  end = start + size;
}

export function take(size: Bytes): Address {
  const address = top;
  top += (size + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  if (top > end) unreachable();
  return address;
}

export function takeSlice<T>(count: i32): Slice<T> {
  assert(count >= 0);
  return changetype<Slice<T>>(take(<Bytes>count * sizeof<T>()));
}

export function takeZeros<T>(count: i32): Slice<T> {
  const slice = takeSlice<T>(count);
  memory.fill(changetype<Address>(slice), 0, <Bytes>count * sizeof<T>());
  return slice;
}

/** An object whose fields are not yet set. */
export function takeObject<T>(): T {
  return changetype<T>(take(offsetof<T>()));
}

export function room(): Bytes {
  return end - top;
}

export function mark(): Address {
  return top;
}

/** Frees all that was taken since the mark. */
export function release(marked: Address): void {
  assert(marked <= top);
  top = marked;
}
