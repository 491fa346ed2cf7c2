// The search as JavaScript calls it, with totals as doubles. The root is the node of all the workspace's answers.
import { mark, release, Slice } from "../memory";
import { Partition, partitionBy } from "../partition";
import { screen } from "../screen/layout";
import { screenedWidth, setFirstFreeTurn, setScreenedWidth } from "../screen/search";
import { viewOfGuesses } from "../screen/shortlist";
import { AnswerSet, columnCount, Guess, Pattern, rowCount } from "../shape";
import { View, wholeView } from "../view";
import { boundOfScore, Depth, LEAST_TO_SEARCH, Total, UNSOLVABLE } from "./bounds";
import { examine } from "./examine";
import { keyOf } from "./keys";
import { movesFor, setWidth, viewFor } from "./moves";
import { Knowledge, NO_GUESS, Node, newNode } from "./node";
import { leastOfMoves, movesLeft, search, totalOfSplit } from "./search";
import { newSplit } from "./split";

export let root: Node = changetype<Node>(0);
export let rootView: View = changetype<View>(0);

/** The answers come heaviest first. Pruning pays only after some turns, when letters have been ruled out. */
export function openRoot(answers: AnswerSet, depth: Depth, width: i32, prunes: bool, isScreened: bool): void {
  setWidth(isScreened ? 0 : width);
  setScreenedWidth(isScreened ? width : 0);
  setFirstFreeTurn(depth - 1);
  root = newNode(answers, rowCount, depth, wholeView, NO_GUESS, 0);
  root.key = i32x4.splat(0);
  rootView = isScreened ? screen.view : prunes ? viewFor(root) : wholeView;
}

/** Writes a quick lower bound on each guess's total. */
export function boundGuesses(bounds: Slice<f64>): void {
  // A guess that can only be forced has no score, and could tell all the answers apart.
  for (let guess = 0; guess < columnCount; guess++)
    bounds[guess] = <f64>boundOfScore(root.weight, wholeView.legal[guess] ? root.heaviest : root.weight);
  for (const moves = movesFor(root, wholeView, 0); moves.count > 0; ) {
    const bound = boundOfScore(root.weight, moves.nextScore);
    bounds[moves.takeNext()] = <f64>bound;
  }
}

/** A view with the guess's patterns on the node. A screened search has no matrix, so there they are worked out. */
export function viewWith(guess: Guess, node: Node): View {
  if (!screenedWidth) return wholeView;
  const view = viewOfGuesses(wholeView.guesses.from(guess), 1, node.set, node.size);
  // Every column is then the guess's.
  view.columnStep = 0;
  return view;
}

export function groupsOf(guess: Guess, node: Node): Partition {
  return partitionBy(viewWith(guess, node), guess, node.set, node.size);
}

export function totalOf(guess: Guess, limit: f64): f64 {
  const start = mark();
  const groups = groupsOf(guess, root);
  const split = newSplit(root, LEAST_TO_SEARCH);
  split.add(root, guess, groups, rootView);
  const total = totalOfSplit(split, root, groups, <Total>limit);
  release(start);
  return min(<f64>total, limit);
}

export function examineOnce(node: Node): void {
  if (node.knowledge === Knowledge.UNEXAMINED) node.consultCache(keyOf(node));
  if (node.knowledge === Knowledge.UNEXAMINED) examine(node, UNSOLVABLE, null);
}

function groupNode(set: AnswerSet, size: i32, guess: Guess, pattern: Pattern): Node {
  const node = newNode(set, size, root.depth - 1, rootView, guess, pattern);
  examineOnce(node);
  return node;
}

/** The total of one group of a first guess. */
export function totalOfGroup(set: AnswerSet, size: i32, guess: Guess, pattern: Pattern): f64 {
  const node = groupNode(set, size, guess, pattern);
  if (node.knowledge !== Knowledge.EXACT) search(node, UNSOLVABLE);
  return <f64>node.bound;
}

/**
 * The same for only the moves from place `first` up to `end`, so that threads can share a large group. Writes
 * their least total, or `limit` if that is less, and then the number of later moves that might do better.
 */
export function tryMoves(
  set: AnswerSet,
  size: i32,
  guess: Guess,
  pattern: Pattern,
  limit: f64,
  first: i32,
  end: i32,
  result: Slice<f64>,
): void {
  const node = groupNode(set, size, guess, pattern);
  const isSettled = node.knowledge === Knowledge.EXACT || <f64>node.bound >= limit;
  result[0] = min(
    <f64>(isSettled ? node.bound : leastOfMoves(node, viewFor(node), <Total>limit, first, end)),
    limit,
  );
  result[1] = isSettled ? 0 : movesLeft;
}
