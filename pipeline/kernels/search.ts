// Branch and bound for the least total of guesses. docs/search.md says why each bound is sound.
// A function with a `limit` is exact below it; a result at or above it is only a lower bound.
import { mark, release, width } from "./board";
import { recall, remember } from "./cache";
import { cellAt, intAt } from "./cells";
import { mostGroups, mostGroupsOfOwn } from "./groups";
import { keyOf } from "./keys";
import { afterTurn } from "./legal";
import { movesFor, viewFor } from "./moves";
import { BOUNDED, EXACT, Position, splitBy, UNEXAMINED, UNSOLVABLE } from "./position";
import { View } from "./view";

function settle(position: Position, bound: i32, state: i32): void {
  position.bound = bound;
  position.state = bound >= UNSOLVABLE ? EXACT : state;
  remember(position.key, (bound << 2) | position.state);
}

export function consultCache(position: Position): void {
  position.key = keyOf(
    position.set,
    position.size,
    position.depth,
    position.before,
    position.guess,
    position.pattern,
  );
  const known = recall(position.key);
  if (known === 0) return;
  position.bound = known >> 2;
  position.state = known & 3;
}

/** Bounds a position by its best score, which settles most small ones. */
export function examine(position: Position, limit: i32): void {
  const size = position.size;
  // To reach the limit, it is enough that no score is above this.
  const harmless = position.depth > 2 ? 3 * size - limit : size - 1;
  const ownGroups = mostGroupsOfOwn(position.before, position.set, size);
  if (ownGroups === size) {
    settle(position, 2 * size - 1, EXACT);
    return;
  }
  // Only a guess that can win does better than this, and those have been tried.
  if (ownGroups === size - 1 && position.depth > 2) {
    settle(position, 2 * size, EXACT);
    return;
  }
  const start = mark();
  const view = afterTurn(position.before, position.guess, position.pattern);
  const score = mostGroups(
    view,
    position.set,
    size,
    position.depth > 2 ? max(ownGroups + 1, harmless) : harmless,
  );
  release(start);
  // With two guesses left, nothing but a perfect split will do.
  if (position.depth === 2) settle(position, score === size ? 2 * size : UNSOLVABLE, EXACT);
  else if (score <= harmless) settle(position, limit, UNEXAMINED);
  else settle(position, 3 * size - score, score === size ? EXACT : BOUNDED);
}

/** The total when `column` of `source` is played from `parent`. Cheap bounds on all groups come first. */
export function totalAfter(parent: Position, source: View, column: i32, view: View, limit: i32): i32 {
  const start = mark();
  const split = splitBy(parent, source, column, view, 3);
  let total = split.bound;
  for (let i = 0; i < split.count && total < limit; i++) {
    const position = split.at(i);
    total -= position.bound;
    consultCache(position);
    total += position.bound;
  }
  for (let i = 0; i < split.count && total < limit; i++) {
    const position = split.at(i);
    if (position.state !== UNEXAMINED) continue;
    total -= position.bound;
    examine(position, limit - total);
    total += position.bound;
  }
  for (let i = split.count - 1; i >= 0 && total < limit; i--) {
    const position = split.at(i);
    if (position.state === EXACT) continue;
    total -= position.bound;
    search(position, limit === UNSOLVABLE ? limit : limit - total, 0);
    total += position.bound;
  }
  release(start);
  return min(total, UNSOLVABLE);
}

/**
 * Raises an examined position's bound to its total, or to `limit`.
 *
 * Threads share a search through a `ledger` of two ints: the next guess to try, and the least total
 * so far. The result is then in the ledger, once all of them have returned.
 */
export function search(position: Position, limit: i32, ledger: usize): void {
  const start = mark();
  const view = viewFor(position);
  const moves = movesFor(position, view, limit);
  const tries = width > 0 ? min(width, moves.count) : moves.count;
  let best = limit;
  for (let i = 0; best > position.bound; i++) {
    if (ledger) {
      i = atomic.add<i32>(ledger, 1);
      best = atomic.load<i32>(ledger, 4);
    }
    if (i >= tries) break;
    const column = intAt(moves.columns, i);
    if (3 * position.size - cellAt(moves.scores, column) >= best) break;
    best = min(best, totalAfter(position, view, column, view, best));
    if (ledger) lower(ledger + 4, best);
  }
  release(start);
  if (!ledger) settle(position, best, best < limit ? EXACT : BOUNDED);
}

export function lower(shared: usize, value: i32): void {
  let seen = atomic.load<i32>(shared);
  while (value < seen) seen = atomic.cmpxchg<i32>(shared, seen, value);
}
