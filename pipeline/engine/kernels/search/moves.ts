// The guesses to try from a node, and their order.
import { countGroups, reachedBy } from "../groups";
import { afterTurn } from "../legal";
import { Bytes, takeSlice } from "../memory";
import { Ingredient, randomFor } from "../set-keys";
import { Column, mode, NORMAL, patternCount, STRICT } from "../shape";
import { atLeast, cellAt, laneBits, splat, takeCells, takeZeroCells, VECTOR } from "../simd";
import { keepColumns, listLegal, View } from "../view";
import { isWeighted, weightOf } from "../weights";
import { Score } from "./bounds";
import { Moves, newMoves } from "./move-heap";
import { NO_GUESS, Node } from "./node";
import { listWorthwhile } from "./prune";
import { scorerFor } from "./scores";

/** Below this, a search is over before pruning its guesses has paid. */
export const LEAST_TO_PRUNE = 20;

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
  // A view's columns depend on every view before it, and on whether there was room to copy them.
  const wasCopied = view.guesses !== node.before.guesses;
  const way = i64x2.extract_lane(node.before.name, 0) + <i64>wasCopied;
  view.name = i32x4.add(node.key, randomFor(Ingredient.VIEW, way));
  // What is legal in strict mode, and what leads in a narrow search, depend on all turns so far.
  if (mode === STRICT || width > 0) view.salt = i64x2.extract_lane(node.key, 0) | 1;
  return view;
}

function addCounted(moves: Moves, node: Node, view: View, floor: i32, wanted: i32, own: i32): void {
  const scores = takeCells(view.rowBytes);
  countGroups(view, node.set, node.size, max(floor - 1, 0), scores);
  for (let i = 0; i < own; i++) scores[view.ownColumns[node.set[i]]] += 1;
  if (wanted > 0) floor = max(floor, reachedBy(wanted, scores, view.rowBytes, patternCount + 1) - 1);
  for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) {
    for (let lanes = laneBits(atLeast(scores.vector(at), splat(floor + 1))); lanes; lanes &= lanes - 1)
      moves.add(cellAt(at) + ctz(lanes), scores[cellAt(at) + ctz(lanes)]);
  }
}

function addWeighed(moves: Moves, node: Node, view: View, floor: Score, own: i32): void {
  const scorer = scorerFor(view, node.set, node.size);
  const isAnswer = takeZeroCells(view.rowBytes);
  for (let i = 0; i < own; i++) {
    const column = view.ownColumns[node.set[i]];
    const score = scorer.scoreOf(column) + weightOf(node.set[i]);
    isAnswer[column] = 1;
    if (score > floor) moves.add(column, score);
  }
  for (let at: Bytes = 0; at < view.rowBytes && floor < node.weight; at += VECTOR) {
    const legal = laneBits(view.legal.vector(at));
    for (let lanes = legal && scorer.sift(at, legal, floor); lanes; lanes &= lanes - 1) {
      const column = cellAt(at) + ctz(lanes);
      const score = isAnswer[column] ? 0 : scorer.scoreOf(column);
      if (score > floor) moves.add(column, score);
    }
  }
}

/**
 * The legal guesses that score above `floor`. One that does not split the set only spends a turn, and is left out.
 * Where only the `wanted` best will be tried, most of the others are left out too. The first `own` answers
 * have their own columns in the view.
 */
export function movesFor(node: Node, view: View, floor: Score, wanted: i32 = 0, own: i32 = node.size): Moves {
  const moves = newMoves(view);
  floor = max(floor, node.heaviest);
  if (isWeighted) addWeighed(moves, node, view, floor, own);
  else if (floor <= min(node.size, patternCount)) addCounted(moves, node, view, <i32>floor, wanted, own);
  moves.order();
  return moves;
}
