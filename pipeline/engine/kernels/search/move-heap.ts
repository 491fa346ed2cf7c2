// Hands out moves best score first, and equals in code point order. It is a heap, as most nodes ask for few.
import { Slice, takeObject, takeSlice } from "../memory";
import { Column } from "../shape";
import { View } from "../view";
import { Score } from "./bounds";

const RANK_BITS = 21;

@unmanaged
export class Moves {
  view: View;
  count: i32;
  /** A score, above the bits that break ties. */
  priorities: Slice<i64>;
  columns: Slice<Column>;

  add(column: Column, score: Score): void {
    this.priorities[this.count] = ((score + 1) << RANK_BITS) - 1 - this.view.rankOf(column);
    this.columns[this.count++] = column;
  }

  /** To be called once all are added. */
  order(): void {
    for (let place = (this.count >> 1) - 1; place >= 0; place--) this.sink(place, place);
  }

  get nextScore(): Score {
    return this.scoreAt(0);
  }

  scoreAt(place: i32): Score {
    return this.priorities[place] >> RANK_BITS;
  }

  takeNext(): Column {
    assert(this.count > 0);
    const column = this.columns[0];
    this.sink(--this.count, 0);
    return column;
  }

  /** Puts the move at `from` in `place`, or as far below it as it belongs. */
  private sink(from: i32, place: i32): void {
    const priorities = this.priorities;
    const columns = this.columns;
    const priority = priorities[from];
    const column = columns[from];
    for (let child = 2 * place + 1; child < this.count; child = 2 * place + 1) {
      child += <i32>(child + 1 < this.count && priorities[child + 1] > priorities[child]);
      if (priorities[child] <= priority) break;
      priorities[place] = priorities[child];
      columns[place] = columns[child];
      place = child;
    }
    priorities[place] = priority;
    columns[place] = column;
  }
}

export function newMoves(view: View): Moves {
  const moves = takeObject<Moves>();
  moves.view = view;
  moves.count = 0;
  moves.priorities = takeSlice<i64>(view.columns);
  moves.columns = takeSlice<Column>(view.columns);
  return moves;
}
