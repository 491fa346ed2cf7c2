// Writes out the strategy that reaches a total.
import { afterTurn } from "../legal";
import { mark, release, Slice, takeZeros } from "../memory";
import { legalAt, screenedGuess, screenedWidth, setFirstFreeTurn } from "../screen/search";
import { Column, Guess } from "../shape";
import { View, wholeView } from "../view";
import { harmlessScore, UNSOLVABLE } from "./bounds";
import { newMoves } from "./move-heap";
import { movesFor, viewFor } from "./moves";
import { Knowledge, NO_GUESS, Node } from "./node";
import { examineOnce, groupsOf, root, rootView } from "./root";
import { search, totalAfter } from "./search";
import { newSplit } from "./split";

const NO_COLUMN: Column = -1;

let paths: Slice<Guess> = changetype<Slice<Guess>>(0);
/** Per guess, whether it is to be played only where no other does as well. */
let avoided: Slice<i32> = changetype<Slice<i32>>(0);
/** Whether a tie goes to a possible answer. Without that, the first move tried mostly serves, which is far quicker. */
let prefersAnswers = true;
/** Threads share the first guess's groups: this one writes every `partCount`th. */
let ownPart = 0;
let partCount = 1;

/**
 * Writes `guess` as this turn's for all answers of the node, then `forced` if that is a guess, and then
 * the best play. `legal` is `view` unpruned.
 */
function writePlay(node: Node, guess: Guess, forced: Guess, view: View, legal: View): void {
  for (let i = 0; i < node.size; i++) paths[node.set[i] * root.depth + root.depth - node.depth] = guess;
  const start = mark();
  const split = newSplit(node, 1);
  split.add(node, guess, groupsOf(guess, node), view);
  for (let i = 0; i < split.count; i++) {
    if (node === root && i % partCount !== ownPart) continue;
    if (forced === NO_GUESS) writeBestPlay(split.nodes[i], legal);
    else writePlay(split.nodes[i], forced, NO_GUESS, view, legal);
  }
  release(start);
}

/** The first column of `source`, in code point order, that reaches a solved node's total: a possible answer if one does. */
function bestColumn(node: Node, source: View, view: View, mayBeAvoided: bool): Column {
  const isAnswer = takeZeros<u8>(source.columns);
  for (let i = 0; i < node.size; i++) isAnswer[source.ownColumns[node.set[i]]] = 1;
  const preferred = newMoves(source);
  for (
    let i = 0, moves = movesFor(node, source, harmlessScore(node.weight, node.bound + 1));
    i < moves.count;
    i++
  ) {
    const column = moves.columns[i];
    if (!mayBeAvoided && avoided[source.guesses[column]]) continue;
    preferred.add(column, prefersAnswers ? isAnswer[column] : moves.scoreAt(i));
  }
  preferred.order();
  while (preferred.count > 0) {
    const column = preferred.takeNext();
    if (totalAfter(node, source, column, view, node.bound + 1) === node.bound) return column;
  }
  return NO_COLUMN;
}

function writeBestPlay(node: Node, legalBefore: View): void {
  if (node.size <= 2) {
    writePlay(node, wholeView.ownColumns[node.set[0]], NO_GUESS, node.before, legalBefore);
    return;
  }
  if (screenedWidth) {
    const start = mark();
    writePlay(node, screenedGuess(node), NO_GUESS, legalAt(node), legalBefore);
    release(start);
    return;
  }
  examineOnce(node);
  if (node.knowledge !== Knowledge.EXACT) search(node, UNSOLVABLE);
  const start = mark();
  const view = viewFor(node);
  const legal = afterTurn(legalBefore, node.guess, node.pattern);
  const column = bestColumn(node, view, view, true);
  assert(column !== NO_COLUMN);
  // A word that does as well as an avoided one may have been pruned in its favour.
  const standIn = avoided[view.guesses[column]] ? bestColumn(node, legal, view, false) : NO_COLUMN;
  const guess = standIn === NO_COLUMN ? view.guesses[column] : legal.guesses[standIn];
  writePlay(node, guess, NO_GUESS, view, legal);
  release(start);
}

/**
 * Writes `depth` numbers per answer: its guesses, which end with itself. The opening must be able to win.
 * `second` is the other word of a fixed pair, or -1.
 */
export function writeTree(
  first: Guess,
  second: Guess,
  avoidedGuesses: Slice<i32>,
  breaksTies: bool,
  part: i32,
  parts: i32,
  target: Slice<Guess>,
): void {
  prefersAnswers = breaksTies;
  ownPart = part;
  partCount = parts;
  avoided = avoidedGuesses;
  paths = target;
  setFirstFreeTurn(root.depth - (second === NO_GUESS ? 1 : 2));
  writePlay(root, first, second, rootView, wholeView);
}
