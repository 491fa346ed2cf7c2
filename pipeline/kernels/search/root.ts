// The search as JavaScript calls it. The root is the node of all the board's answers.
import { Slice } from "../memory";
import { AnswerSet, allAnswers, columnCount, Guess, Pattern, rowCount } from "../shape";
import { View, wholeView } from "../view";
import { boundOfScore, Depth, Total, UNSOLVABLE } from "./bounds";
import { Ledger } from "./ledger";
import { scoresOf, setWidth, viewFor } from "./moves";
import { Knowledge, NO_GUESS, Node, newNode } from "./node";
import { consultCache, examine, search, totalAfter } from "./search";

export let root: Node = changetype<Node>(0);
export let rootView: View = changetype<View>(0);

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

export function examineOnce(node: Node): void {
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
