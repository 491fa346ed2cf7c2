// The search as JavaScript calls it. The root is the node of all the board's answers.
import { mark, release, Slice } from "../memory";
import { AnswerSet, allAnswers, Column, columnCount, Guess, Pattern, rowCount } from "../shape";
import { Cells } from "../simd";
import { View, wholeView } from "../view";
import { boundOfScore, Depth, LEAST_USEFUL_SCORE, scoreToBeat, Total, UNSOLVABLE } from "./bounds";
import { Ledger } from "./ledger";
import { scoresOf, setWidth, viewFor } from "./moves";
import { Knowledge, NO_GUESS, Node, newNode, splitBy } from "./node";
import { consultCache, examine, search, totalAfter } from "./search";

let root: Node = changetype<Node>(0);
let rootView: View = changetype<View>(0);

/** Pruning pays only after some turns, when letters have been ruled out. */
export function openRoot(depth: Depth, width: i32, prunes: bool): void {
  setWidth(width);
  root = newNode(allAnswers(), rowCount, depth, wholeView, NO_GUESS, 0);
  root.key = i32x4.splat(0);
  rootView = prunes ? viewFor(root) : wholeView;
}

/** Writes a quick lower bound on each guess's total. */
export function boundGuesses(bounds: Slice<Total>): void {
  const scores = scoresOf(wholeView, root.set, root.size, 0);
  for (let guess = 0; guess < columnCount; guess++) {
    // A guess that can only be forced has no score, and could tell all the answers apart.
    bounds[guess] = boundOfScore(root.size, wholeView.legal[guess] ? scores[guess] : root.size);
  }
}

export function totalOf(guess: Guess, limit: Total): Total {
  return min(totalAfter(root, wholeView, guess, rootView, limit), limit);
}

function examineOnce(node: Node): void {
  if (node.knowledge === Knowledge.UNEXAMINED) consultCache(node);
  if (node.knowledge === Knowledge.UNEXAMINED) examine(node, UNSOLVABLE);
}

/** Joins the search of one group of a first guess. The least that any thread returns is its total. */
export function searchGroup(
  set: AnswerSet,
  size: i32,
  guess: Guess,
  pattern: Pattern,
  ledger: Ledger,
): Total {
  const node = newNode(set, size, root.depth - 1, rootView, guess, pattern);
  examineOnce(node);
  if (node.knowledge === Knowledge.EXACT) return node.bound;
  search(node, UNSOLVABLE, ledger);
  return ledger.offer(UNSOLVABLE);
}

/** Writes `guess` as this turn's for all answers of the node, then the best play after it. */
function writePlay(node: Node, guess: Guess, view: View, paths: Slice<Guess>): void {
  for (let i = 0; i < node.size; i++) paths[node.set[i] * root.depth + root.depth - node.depth] = guess;
  const start = mark();
  const split = splitBy(node, wholeView, guess, view, 1);
  for (let i = 0; i < split.count; i++) writeBestPlay(split.nodes[i], paths);
  release(start);
}

function reachesBound(node: Node, view: View, scores: Cells, column: Column): bool {
  if (scores[column] < max(scoreToBeat(node.size, node.bound + 1), LEAST_USEFUL_SCORE)) return false;
  return totalAfter(node, view, column, view, node.bound + 1) === node.bound;
}

/** A column that reaches a solved node's total: a possible answer if one does, else the earliest. */
function bestColumn(node: Node, view: View): Column {
  const scores = scoresOf(view, node.set, node.size, 0);
  for (let i = 0; i < node.size; i++) {
    const column = view.ownColumns[node.set[i]];
    if (reachesBound(node, view, scores, column)) return column;
  }
  for (let column = 0; column < view.columns; column++)
    if (reachesBound(node, view, scores, column)) return column;
  return unreachable();
}

function writeBestPlay(node: Node, paths: Slice<Guess>): void {
  if (node.size <= 2) {
    writePlay(node, wholeView.ownColumns[node.set[0]], node.before, paths);
    return;
  }
  examineOnce(node);
  if (node.knowledge !== Knowledge.EXACT) search(node, UNSOLVABLE, null);
  const start = mark();
  const view = viewFor(node);
  writePlay(node, view.guesses[bestColumn(node, view)], view, paths);
  release(start);
}

/** Writes `depth` numbers per answer: its guesses, which end with itself. The first guess must be able to win. */
export function writeTree(guess: Guess, paths: Slice<Guess>): void {
  writePlay(root, guess, rootView, paths);
}
