// The guesses to try from a node, and their order.
import { countGroups } from "../groups";
import { afterTurn } from "../legal";
import { Bytes, Slice, takeObject, takeSlice, takeZeros } from "../memory";
import { AnswerSet, Column, mode, NORMAL, STRICT } from "../shape";
import { atLeast, Cells, cellAt, laneBits, splat, takeCells, VECTOR } from "../simd";
import { keepColumns, listLegal, View } from "../view";
import { highestScore, LEAST_USEFUL_SCORE, Score, scoreToBeat, Total } from "./bounds";
import { NO_GUESS, Node } from "./node";
import { listWorthwhile } from "./prune";

/** Below this, a search is over before pruning its guesses has paid. */
const LEAST_TO_PRUNE = 20;

/** How many guesses the search tries from each node; zero for all. */
export let width = 0;

export function setWidth(guesses: i32): void {
  width = guesses;
}

/** The guesses of a node that is about to be searched, in as small a view as is worth making. */
export function viewFor(node: Node): View {
  let view = node.guess === NO_GUESS ? node.before : afterTurn(node.before, node.guess, node.pattern);
  const prunes = mode !== STRICT && node.size >= LEAST_TO_PRUNE;
  if (!prunes && mode === NORMAL) return view;
  const columns = takeSlice<Column>(view.columns);
  const count = prunes ? listWorthwhile(view, node.set, node.size, columns) : listLegal(view, columns);
  view = keepColumns(view, node.set, node.size, columns, count);
  // What is legal in strict mode, and what leads in a narrow search, depend on all turns so far.
  if (mode === STRICT || width > 0) view.salt = i64x2.extract_lane(node.key, 0) | 1;
  return view;
}

/** Each column's score. One below `leastScore` may be too high, but stays below it. */
export function scoresOf(view: View, set: AnswerSet, size: i32, leastScore: Score): Cells {
  const scores = takeCells(view.rowBytes);
  countGroups(view, set, size, max(leastScore - 2, 0), scores);
  for (let i = 0; i < size; i++) scores[view.ownColumns[set[i]]] += 1;
  return scores;
}

@unmanaged
export class Moves {
  columns: Slice<Column>;
  count: i32;
  /** By column. */
  scores: Cells;
}

/** The guesses that split the set and whose bound is below `limit`, best score first. */
export function movesFor(node: Node, view: View, limit: Total): Moves {
  const moves = takeObject<Moves>();
  const bestScore = highestScore(node.size);
  const leastScore = max(scoreToBeat(node.size, limit), LEAST_USEFUL_SCORE);
  moves.count = 0;
  if (leastScore > bestScore) return moves;
  const scores = scoresOf(view, node.set, node.size, leastScore);

  // A counting sort, which keeps code point order among equals.
  const unsorted = takeSlice<Column>(view.columns);
  const places = takeZeros<i32>(bestScore + 1);
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) {
    for (let lanes = laneBits(atLeast(scores.vector(at), splat(leastScore))); lanes; lanes &= lanes - 1) {
      const column = cellAt(at) + ctz(lanes);
      assert(scores[column] <= bestScore);
      unsorted[moves.count++] = column;
      places[scores[column]] += 1;
    }
  }
  for (let score = bestScore, place = 0; score >= leastScore; score--) {
    const equals = places[score];
    places[score] = place;
    place += equals;
  }
  moves.scores = scores;
  moves.columns = takeSlice<Column>(moves.count);
  for (let i = 0; i < moves.count; i++) {
    const score = scores[unsorted[i]];
    moves.columns[places[score]] = unsorted[i];
    places[score] += 1;
  }
  if (width > 0) moves.count = min(moves.count, width);
  return moves;
}
