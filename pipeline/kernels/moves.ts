// The guesses to try from a position, and their order.
import { mode, NORMAL, patternCount, STRICT, take, takeInts, width } from "./board";
import { atLeast, CELL, cellAt, intAt, laneBits, setCell, setInt, splat, VECTOR } from "./cells";
import { countGroups } from "./groups";
import { afterTurn } from "./legal";
import { Position } from "./position";
import { listWorthwhile } from "./prune";
import { keepColumns, listLegal, View } from "./view";

/** Below this, a search is over before pruning its guesses has paid. */
const LEAST_TO_PRUNE = 20;

/** The guesses of a position that is about to be searched, in as small a view as is worth making. */
export function viewFor(position: Position): View {
  let view =
    position.guess < 0 ? position.before : afterTurn(position.before, position.guess, position.pattern);
  const prunes = mode !== STRICT && position.size >= LEAST_TO_PRUNE;
  if (!prunes && mode === NORMAL) return view;
  const columns = takeInts(view.columns);
  const count = prunes
    ? listWorthwhile(view, position.set, position.size, columns)
    : listLegal(view, columns);
  view = keepColumns(view, position.set, position.size, columns, count);
  // What is legal in strict mode, and what leads in a narrow search, depend on all turns so far.
  if (mode === STRICT || width > 0) view.salt = i64x2.extract_lane(position.key, 0) | 1;
  return view;
}

/**
 * A guess's score is its number of groups, plus one if it can win. Every answer takes this guess,
 * all but the win take another, and all but one per group take a third: 3 × size − score at least.
 */
export function scoresOf(view: View, set: usize, size: i32, leastScore: i32): usize {
  const scores = take(view.width);
  countGroups(view, set, size, max(leastScore - 2, 0), scores);
  for (let i = 0; i < size; i++) {
    const column = intAt(view.ownColumns, intAt(set, i));
    setCell(scores, column, cellAt(scores, column) + 1);
  }
  return scores;
}

@unmanaged
export class Moves {
  columns: usize;
  count: i32;
  scores: usize;
}

/** The guesses that split the set and whose bound is below `limit`, best score first. */
export function movesFor(position: Position, view: View, limit: i32): Moves {
  const size = position.size;
  const moves = changetype<Moves>(take(offsetof<Moves>()));
  const bestScore = min(size, patternCount) + 1;
  const leastScore = max(3 * size - limit + 1, 2);
  moves.count = 0;
  if (leastScore > bestScore) return moves;
  const scores = scoresOf(view, position.set, size, leastScore);

  // A counting sort, which keeps code point order among equals.
  const unsorted = takeInts(view.columns);
  const places = takeInts(bestScore + 1);
  memory.fill(places, 0, <usize>(bestScore + 1) * 4);
  for (let at: usize = 0; at < view.width; at += VECTOR) {
    for (
      let lanes = laneBits(atLeast(v128.load(scores + at), splat(leastScore)));
      lanes;
      lanes &= lanes - 1
    ) {
      const column = <i32>(at / CELL) + ctz(lanes);
      setInt(unsorted, moves.count++, column);
      setInt(places, cellAt(scores, column), intAt(places, cellAt(scores, column)) + 1);
    }
  }
  for (let score = bestScore, place = 0; score >= leastScore; score--) {
    const equals = intAt(places, score);
    setInt(places, score, place);
    place += equals;
  }
  moves.scores = scores;
  moves.columns = takeInts(moves.count);
  for (let i = 0; i < moves.count; i++) {
    const score = cellAt(scores, intAt(unsorted, i));
    setInt(moves.columns, intAt(places, score), intAt(unsorted, i));
    setInt(places, score, intAt(places, score) + 1);
  }
  return moves;
}
