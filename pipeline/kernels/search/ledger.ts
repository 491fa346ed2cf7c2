import { Address } from "../memory";
import { Total, UNSOLVABLE } from "./bounds";

/** How the threads that search one node together share its moves out. Without shared memory there is only one. */
@unmanaged
export class Ledger {
  nextMove: i32;
  least: Total;

  claimMove(): i32 {
    if (SHARED) return atomic.add<i32>(changetype<Address>(this), 1, offsetof<Ledger>("nextMove"));
    return this.nextMove++;
  }

  /** Records a total, and returns the least that any thread has recorded. */
  offer(total: Total): Total {
    if (SHARED) {
      const least = changetype<Address>(this) + offsetof<Ledger>("least");
      let seen = atomic.load<i32>(least);
      while (total < seen) seen = atomic.cmpxchg<i32>(least, seen, total);
      return seen;
    }
    this.least = min(this.least, total);
    return this.least;
  }
}

export function openLedger(ledger: Ledger): void {
  ledger.nextMove = 0;
  ledger.least = UNSOLVABLE;
}
