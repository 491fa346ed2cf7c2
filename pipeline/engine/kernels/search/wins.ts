// Branch and bound for the most wins within the guesses left. It minimises the misses, which is the weight of the
// answers that are not found in time. As with totals, a result at or above a `limit` is only a lower bound.
import { afterTurn } from "../legal";
import { mark, release, Slice } from "../memory";
import { Partition, partitionBy } from "../partition";
import { AnswerSet, Column, Guess, isWin, Pattern, patternCount } from "../shape";
import { View, wholeView } from "../view";
import { isWeighted, Weight } from "../weights";
import { UNSOLVABLE } from "./bounds";
import { mostFoundInTwo } from "./examine";
import { keyOf } from "./keys";
import { movesFor, viewFor, width } from "./moves";
import { Knowledge, NO_GUESS, Node, newNode } from "./node";
import { groupsOf, root, rootView } from "./root";
import { LEAST_TO_SHARE } from "./search";
import { Siblings, siblingsOf } from "./siblings";
import { newSplit, Split } from "./split";

/** Keeps these results apart from totals in the cache. */
const OWN_KEYS: u64 = 1 << 32;

/** Replaces a new node's bound on its total by one on its misses, and takes in what the cache knows. */
function boundMisses(node: Node): void {
  // The answers can be tried one by one, and the last guess finds one at most.
  const isPlain = node.size <= node.depth || node.depth < 2;
  node.knowledge = isPlain ? Knowledge.EXACT : Knowledge.BOUNDED;
  if (node.size <= node.depth) node.bound = 0;
  else if (node.depth < 2) node.bound = node.weight - node.heaviest * node.depth;
  else node.bound = node.depth === 2 && !isWeighted ? max(node.size - patternCount, 0) : 0;
  if (!isPlain) node.consultCache(keyOf(node, OWN_KEYS + width));
}

/** Raises the node's bound to its misses, or to `limit`. */
function searchMisses(node: Node, limit: Weight, siblings: Siblings | null): void {
  if (node.knowledge === Knowledge.EXACT || node.bound >= limit) return;
  const start = mark();
  // No play misses every answer, so this limit is as good as none.
  let least = min(limit, node.weight);
  if (node.depth === 2) least = node.weight - mostFoundInTwo(node, node.weight - least, siblings);
  else {
    const view = viewFor(node);
    const moves = movesFor(node, view, 0, width);
    for (let left = width || moves.count; left > 0 && moves.count > 0 && least > node.bound; left--)
      least = min(least, missesAfter(node, view, moves.takeNext(), view, least));
  }
  release(start);
  node.settle(least, least < limit ? Knowledge.EXACT : Knowledge.BOUNDED);
}

/** The nodes that follow a guess. A group of one is left out where a guess is left to find it. */
function splitOf(parent: Node, guess: Guess, groups: Partition, view: View): Split {
  const split = newSplit(parent, parent.depth > 1 ? 2 : 1);
  split.add(parent, guess, groups, view);
  return split;
}

/** The largest groups go first, as they are the likeliest to reach the limit. */
function missesOfGroups(parent: Node, guess: Guess, groups: Partition, view: View, limit: Weight): Weight {
  const split = splitOf(parent, guess, groups, view);
  let misses: Weight = 0;
  for (let i = 0; i < split.count && misses < limit; i++) {
    boundMisses(split.nodes[i]);
    misses += split.nodes[i].bound;
  }
  const siblings =
    misses < limit && parent.depth === 3 && parent.size >= LEAST_TO_SHARE
      ? siblingsOf(parent, groups, view)
      : null;
  for (let i = 0; i < split.count && misses < limit; i++) {
    const node = split.nodes[i];
    misses -= node.bound;
    searchMisses(node, limit - misses, siblings);
    misses += node.bound;
  }
  return misses;
}

/** The misses when `column` of `source` is played from `parent`. The nodes that follow choose their guesses from `view`. */
function missesAfter(parent: Node, source: View, column: Column, view: View, limit: Weight): Weight {
  const start = mark();
  const groups = partitionBy(source, column, parent.set, parent.size);
  const misses = missesOfGroups(parent, source.guesses[column], groups, view, limit);
  release(start);
  return misses;
}

/** The least misses after an opener, or `limit` if that is less. `second` is the other word of a fixed pair, or -1. */
export function missesOf(first: Guess, second: Guess, limit: f64): f64 {
  if (second === NO_GUESS || root.depth < 2)
    return min(<f64>missesAfter(root, wholeView, first, rootView, <Weight>limit), limit);
  const start = mark();
  const split = newSplit(root, 1);
  split.add(root, first, groupsOf(first, root), rootView);
  let misses: Weight = 0;
  for (let i = 0; i < split.count; i++)
    misses += missesAfter(split.nodes[i], wholeView, second, rootView, UNSOLVABLE);
  release(start);
  return min(<f64>misses, limit);
}

function missesOfNode(node: Node): Weight {
  boundMisses(node);
  searchMisses(node, UNSOLVABLE, null);
  return node.bound;
}

/** The misses of one group of a first guess. */
export function missesOfGroup(set: AnswerSet, size: i32, guess: Guess, pattern: Pattern): f64 {
  return <f64>missesOfNode(newNode(set, size, root.depth - 1, rootView, guess, pattern));
}

/** The first of the moves in `source` that reaches the node's misses, and is not avoided unless it `mayBe`. */
function guessReaching(node: Node, source: View, view: View, avoided: Slice<i32>, mayBe: bool): Guess {
  for (const moves = movesFor(node, source, 0); moves.count > 0; ) {
    const column = moves.takeNext();
    const guess = source.guesses[column];
    if ((mayBe || !avoided[guess]) && missesAfter(node, source, column, view, node.bound + 1) <= node.bound)
      return guess;
  }
  return NO_GUESS;
}

/** Writes this turn's guess for the node's answers, and the turns after it. `legal` is the node's view unpruned. */
function writeTurns(
  node: Node,
  forced: Guess,
  forcedNext: Guess,
  legal: View,
  avoided: Slice<i32>,
  paths: Slice<Guess>,
): void {
  const start = mark();
  let guess = forced;
  let view = rootView;
  if (forced === NO_GUESS && (node.depth === 1 || node.size === 1)) guess = wholeView.ownColumns[node.set[0]];
  else if (forced === NO_GUESS) {
    missesOfNode(node);
    view = viewFor(node);
    guess = guessReaching(node, view, view, avoided, true);
    // A word that does as well as an avoided one may have been pruned in its favour.
    const standIn =
      avoided[guess] && width === 0 ? guessReaching(node, legal, view, avoided, false) : NO_GUESS;
    if (standIn !== NO_GUESS) guess = standIn;
  }
  for (let i = 0; i < node.size; i++) paths[node.set[i] * root.depth + root.depth - node.depth] = guess;
  const groups = groupsOf(guess, node);
  for (let group = 0; group < groups.count && node.depth > 1; group++) {
    const pattern = groups.patterns[group];
    if (isWin(pattern)) continue;
    const next = newNode(groups.setOf(group), groups.sizeOf(group), node.depth - 1, view, guess, pattern);
    const before = mark();
    writeTurns(next, forcedNext, NO_GUESS, afterTurn(legal, guess, pattern), avoided, paths);
    release(before);
  }
  release(start);
}

/** Writes a number for each answer and turn: its guesses in the play with the least misses, until it is found. */
export function writeWins(first: Guess, second: Guess, avoided: Slice<i32>, paths: Slice<Guess>): void {
  writeTurns(root, first, second, wholeView, avoided, paths);
}
