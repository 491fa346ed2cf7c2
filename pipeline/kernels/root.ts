// The search as JavaScript calls it. The root is the position of all the board's answers.
import { allRows, mark, release, rowCount } from "./board";
import { cellAt, intAt, setInt } from "./cells";
import { scoresOf, viewFor } from "./moves";
import { EXACT, newPosition, Position, splitBy, UNEXAMINED, UNSOLVABLE } from "./position";
import { consultCache, examine, lower, search, totalAfter } from "./search";
import { board, View } from "./view";

let root: Position = changetype<Position>(0);
let rootView: View = changetype<View>(0);

/** Pruning pays only after some turns, when letters have been ruled out. */
export function openRoot(depth: i32, prunes: bool): void {
  root = newPosition(allRows(), rowCount, depth, board, -1, 0);
  root.key = i32x4.splat(0);
  rootView = prunes ? viewFor(root) : board;
}

/** A cell per guess, from which `3 × answers − score` bounds its total. */
export function rootScores(): usize {
  return scoresOf(board, root.set, root.size, 0);
}

export function totalOf(guess: i32, limit: i32): i32 {
  return min(totalAfter(root, board, guess, rootView, limit), limit);
}

function examineOnce(position: Position): void {
  if (position.state === UNEXAMINED) consultCache(position);
  if (position.state === UNEXAMINED) examine(position, UNSOLVABLE);
}

/** Joins the search of one group of a first guess, and leaves its total in the ledger. */
export function searchGroup(set: usize, size: i32, guess: i32, pattern: i32, ledger: usize): void {
  const start = mark();
  const position = newPosition(set, size, root.depth - 1, rootView, guess, pattern);
  examineOnce(position);
  if (position.state === EXACT) lower(ledger + 4, position.bound);
  else search(position, UNSOLVABLE, ledger);
  release(start);
}

/** Writes `guess` as this turn's for all answers of the position, then the best play after it. */
function writePlay(position: Position, guess: i32, view: View, paths: usize): void {
  for (let i = 0; i < position.size; i++) {
    setInt(paths, intAt(position.set, i) * root.depth + root.depth - position.depth, guess);
  }
  const start = mark();
  const split = splitBy(position, board, guess, view, 1);
  for (let i = 0; i < split.count; i++) writeBestPlay(split.at(i), paths);
  release(start);
}

function reachesBound(position: Position, view: View, column: i32): bool {
  return totalAfter(position, view, column, view, position.bound + 1) === position.bound;
}

/** A column that reaches a solved position's total: a possible answer if one does, else the earliest. */
function bestColumn(position: Position, view: View): i32 {
  const scores = scoresOf(view, position.set, position.size, 0);
  const leastScore = max(3 * position.size - position.bound, 2);
  for (let i = 0; i < position.size; i++) {
    const column = intAt(view.ownColumns, intAt(position.set, i));
    if (cellAt(scores, column) >= leastScore && reachesBound(position, view, column)) return column;
  }
  for (let column = 0; column < view.columns; column++) {
    if (cellAt(scores, column) >= leastScore && reachesBound(position, view, column)) return column;
  }
  return unreachable();
}

function writeBestPlay(position: Position, paths: usize): void {
  if (position.size <= 2) {
    writePlay(position, intAt(board.ownColumns, intAt(position.set, 0)), position.before, paths);
    return;
  }
  examineOnce(position);
  if (position.state !== EXACT) search(position, UNSOLVABLE, 0);
  const start = mark();
  const view = viewFor(position);
  writePlay(position, intAt(view.guesses, bestColumn(position, view)), view, paths);
  release(start);
}

/** Writes `depth` ints per answer: its guesses, which end with itself. The first guess must be able to win. */
export function writeTree(guess: i32, paths: usize): void {
  writePlay(root, guess, rootView, paths);
}
