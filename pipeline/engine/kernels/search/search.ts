// Branch and bound for the least total of guesses.
// A function with a `limit` is exact below it; a result at or above it is only a lower bound.
import { fetchBucket } from "../cache";
import { mark, release } from "../memory";
import { Partition, partitionBy } from "../partition";
import { screenedTotalOfSplit, screenedWidth } from "../screen/search";
import { Column, mode, NORMAL } from "../shape";
import { View } from "../view";
import { boundOfScore, harmlessScore, LEAST_TO_SEARCH, Total, UNSOLVABLE } from "./bounds";
import { bestAnswer, bestOfAnswers, examine, glanceAt } from "./examine";
import { keyOf } from "./keys";
import { LEAST_TO_PRUNE, movesFor, viewFor, width } from "./moves";
import { Knowledge, Node } from "./node";
import { scorerFor } from "./scores";
import { Siblings, siblingsOf } from "./siblings";
import { newSplit, Split } from "./split";

/** In a larger group hardly any guess tells all the answers apart, so a glance settles nothing. */
const MOST_FOR_GLANCE = 20;
/** A smaller node tries too few guesses for their groups to share supersets. */
export const LEAST_TO_SHARE = 50;
/** Most nodes up to this size are over after a few moves, and sooner than their guesses are pruned. */
const MOST_UNPRUNED = 100;
/** Pruning takes as long as trying this many answers on one move each. */
const PRUNING_COST = 2000;

/** The total of a split. Each step stops once `limit` is reached. `groups` are those of `parent`, if one guess made them. */
export function totalOfSplit(split: Split, parent: Node, groups: Partition | null, limit: Total): Total {
  if (screenedWidth) return screenedTotalOfSplit(split, limit);
  // 1. Start from each group's first bound.
  let total = split.bound;
  if (total >= limit) return total;
  // 2. Take in what the cache knows of them. With the keys at hand, the processor waits for all buckets at once.
  for (let i = 0; i < split.count; i++) split.nodes[i].key = keyOf(split.nodes[i]);
  for (let i = 0; i < split.count; i++) fetchBucket(split.nodes[i].key);
  for (let i = 0; i < split.count; i++) {
    const node = split.nodes[i];
    total -= node.bound;
    node.consultCache(node.key);
    total += node.bound;
  }
  // 3. Try only the answers on the small groups, smallest first.
  for (let i = split.count - 1; i >= 0 && total < limit && split.nodes[i].size <= MOST_FOR_GLANCE; i--) {
    const node = split.nodes[i];
    if (node.knowledge !== Knowledge.UNEXAMINED) continue;
    total -= node.bound;
    glanceAt(node);
    total += node.bound;
  }
  // 4. Bound the rest by their best scores, largest group first.
  let siblings: Siblings | null = null;
  for (let i = 0; i < split.count && total < limit; i++) {
    const node = split.nodes[i];
    if (node.knowledge !== Knowledge.UNEXAMINED) continue;
    if (groups && !siblings && parent.size >= LEAST_TO_SHARE)
      siblings = siblingsOf(parent, groups, node.before);
    total -= node.bound;
    examine(node, limit - total, siblings);
    total += node.bound;
  }
  // 5. Search those that are still open, smallest group first.
  for (let i = split.count - 1; i >= 0 && total < limit; i--) {
    const node = split.nodes[i];
    if (node.knowledge === Knowledge.EXACT) continue;
    total -= node.bound;
    search(node, limit === UNSOLVABLE ? limit : limit - total);
    total += node.bound;
  }
  return min(total, UNSOLVABLE);
}

/** The total when `column` of `source` is played from `parent`. The nodes that follow choose their guesses from `view`. */
export function totalAfter(parent: Node, source: View, column: Column, view: View, limit: Total): Total {
  const start = mark();
  const groups = partitionBy(source, column, parent.set, parent.size);
  const split = newSplit(parent, LEAST_TO_SEARCH);
  split.add(parent, source.guesses[column], groups, view);
  const total = totalOfSplit(split, parent, groups, limit);
  release(start);
  return total;
}

/** How many moves `leastOfMoves` last left untried that might have done better. */
export let movesLeft = 0;

/** The least total of the node's moves from place `first` up to `end`, or `limit` if that is less. */
export function leastOfMoves(node: Node, view: View, limit: Total, first: i32, end: i32): Total {
  assert(node.knowledge === Knowledge.BOUNDED && node.bound < limit);
  const start = mark();
  const moves = movesFor(node, view, harmlessScore(node.weight, limit), width);
  let best = limit;
  for (let place = 0; moves.count > 0; place++) {
    if (best <= max(node.bound, boundOfScore(node.weight, moves.nextScore))) moves.count = 0;
    else if (place === end) break;
    else if (place < first) moves.takeNext();
    else best = min(best, totalAfter(node, view, moves.takeNext(), view, best));
  }
  movesLeft = moves.count;
  release(start);
  return best;
}

/** A quick first total, or `limit`. Few guesses score enough to beat it, and the others are dropped half counted. */
function totalOfBestAnswer(node: Node, limit: Total): Total {
  const view = node.before;
  const floor = max(harmlessScore(node.weight, limit), 0);
  if (bestOfAnswers(node, view, scorerFor(view, node.set, node.size), null, floor) === floor) return limit;
  return min(totalAfter(node, view, view.ownColumns[bestAnswer], view, limit), limit);
}

/** Raises an examined node's bound to its total, or to `limit`. */
export function search(node: Node, limit: Total): void {
  const start = mark();
  const isSmall = mode === NORMAL && width === 0 && node.size < MOST_UNPRUNED;
  let best = isSmall ? totalOfBestAnswer(node, limit) : limit;
  let isOpen = best > node.bound;
  if (isOpen && isSmall && node.size >= LEAST_TO_PRUNE) {
    best = leastOfMoves(node, node.before, best, 0, PRUNING_COST / node.size);
    isOpen = movesLeft > 0;
  }
  if (isOpen) best = leastOfMoves(node, viewFor(node), best, 0, width || i32.MAX_VALUE);
  release(start);
  node.settle(best, best < limit ? Knowledge.EXACT : Knowledge.BOUNDED);
}
