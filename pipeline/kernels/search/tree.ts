// Writes out the strategy that reaches a total.
import { afterTurn } from "../legal";
import { mark, release, Slice } from "../memory";
import { Column, Guess } from "../shape";
import { View, wholeView } from "../view";
import { LEAST_USEFUL_SCORE, scoreToBeat, UNSOLVABLE } from "./bounds";
import { scoresOf, viewFor } from "./moves";
import { Knowledge, Node, splitBy } from "./node";
import { examineOnce, root, rootView } from "./root";
import { search, totalAfter } from "./search";

const NO_COLUMN: Column = -1;

let paths: Slice<Guess> = changetype<Slice<Guess>>(0);
/** Per guess, whether it is to be played only where no other does as well. */
let avoided: Slice<i32> = changetype<Slice<i32>>(0);

/** Writes `guess` as this turn's for all answers of the node, then the best play after it. `legal` is `view` unpruned. */
function writePlay(node: Node, guess: Guess, view: View, legal: View): void {
  for (let i = 0; i < node.size; i++) paths[node.set[i] * root.depth + root.depth - node.depth] = guess;
  const start = mark();
  const split = splitBy(node, wholeView, guess, view, 1);
  for (let i = 0; i < split.count; i++) writeBestPlay(split.nodes[i], legal);
  release(start);
}

/** The first column of `source` that reaches a solved node's total: a possible answer if one does. */
function bestColumn(node: Node, source: View, view: View, mayBeAvoided: bool): Column {
  const scores = scoresOf(source, node.set, node.size, 0);
  const leastScore = max(scoreToBeat(node.size, node.bound + 1), LEAST_USEFUL_SCORE);
  for (let i = 0; i < node.size + source.columns; i++) {
    const column = i < node.size ? source.ownColumns[node.set[i]] : i - node.size;
    if (scores[column] < leastScore || (!mayBeAvoided && avoided[source.guesses[column]])) continue;
    if (totalAfter(node, source, column, view, node.bound + 1) === node.bound) return column;
  }
  return NO_COLUMN;
}

function writeBestPlay(node: Node, legalBefore: View): void {
  if (node.size <= 2) {
    const first = wholeView.ownColumns[node.set[0]];
    const guess = avoided[first] ? wholeView.ownColumns[node.set[node.size - 1]] : first;
    writePlay(node, guess, node.before, legalBefore);
    return;
  }
  examineOnce(node);
  if (node.knowledge !== Knowledge.EXACT) search(node, UNSOLVABLE, null);
  const start = mark();
  const view = viewFor(node);
  const legal = afterTurn(legalBefore, node.guess, node.pattern);
  const column = bestColumn(node, view, view, true);
  assert(column !== NO_COLUMN);
  // A word that does as well as an avoided one may have been pruned in its favour.
  const standIn = avoided[view.guesses[column]] ? bestColumn(node, legal, view, false) : NO_COLUMN;
  const guess = standIn === NO_COLUMN ? view.guesses[column] : legal.guesses[standIn];
  writePlay(node, guess, view, legal);
  release(start);
}

/** Writes `depth` numbers per answer: its guesses, which end with itself. The first guess must be able to win. */
export function writeTree(guess: Guess, avoidedGuesses: Slice<i32>, target: Slice<Guess>): void {
  avoided = avoidedGuesses;
  paths = target;
  writePlay(root, guess, rootView, wholeView);
}
