// Branch and bound for the least total of guesses.
// A function with a `limit` is exact below it; a result at or above it is only a lower bound.
import { mostGroups, mostGroupsOfOwn } from "../groups";
import { afterTurn } from "../legal";
import { mark, release } from "../memory";
import { Column } from "../shape";
import { View } from "../view";
import {
  boundOfScore,
  firstBound,
  isUnbeatable,
  needsPerfectSplit,
  scoreToBeat,
  Total,
  UNSOLVABLE,
} from "./bounds";
import { recall, remember } from "./cache";
import { keyOf } from "./keys";
import { Ledger } from "./ledger";
import { movesFor, viewFor } from "./moves";
import { Knowledge, Node, splitBy } from "./node";

/** A cached value is a bound, with its knowledge in the lowest bits. */
const KNOWLEDGE_BITS = 2;
/** A smaller group's first bound is exact. */
const LEAST_TO_SEARCH = 3;

function settle(node: Node, bound: Total, knowledge: Knowledge): void {
  assert(bound >= firstBound(node.size, node.depth) && bound <= UNSOLVABLE);
  node.bound = bound;
  node.knowledge = bound >= UNSOLVABLE ? Knowledge.EXACT : knowledge;
  remember(node.key, (bound << KNOWLEDGE_BITS) | node.knowledge);
}

export function consultCache(node: Node): void {
  node.key = keyOf(node);
  const known = recall(node.key);
  if (known === 0) return;
  node.bound = known >> KNOWLEDGE_BITS;
  node.knowledge = known & ((1 << KNOWLEDGE_BITS) - 1);
}

/** Bounds a node by its best score, which settles most small ones. */
export function examine(node: Node, limit: Total): void {
  assert(node.knowledge === Knowledge.UNEXAMINED);
  const size = node.size;
  const ownGroups = mostGroupsOfOwn(node.before, node.set, size);
  if (isUnbeatable(ownGroups, size, node.depth)) {
    settle(node, boundOfScore(size, ownGroups + 1), Knowledge.EXACT);
    return;
  }
  const mustBePerfect = needsPerfectSplit(node.depth);
  // To reach the limit, it is enough that no score is above this.
  const harmless = mustBePerfect ? size - 1 : scoreToBeat(size, limit) - 1;
  const start = mark();
  const view = afterTurn(node.before, node.guess, node.pattern);
  const score = mostGroups(view, node.set, size, mustBePerfect ? harmless : max(ownGroups + 1, harmless));
  release(start);
  if (mustBePerfect) settle(node, score === size ? boundOfScore(size, score) : UNSOLVABLE, Knowledge.EXACT);
  else if (score <= harmless) settle(node, limit, Knowledge.UNEXAMINED);
  else settle(node, boundOfScore(size, score), score === size ? Knowledge.EXACT : Knowledge.BOUNDED);
}

/** The total when `column` of `source` is played from `parent`. Each step stops once `limit` is reached. */
export function totalAfter(parent: Node, source: View, column: Column, view: View, limit: Total): Total {
  const start = mark();
  // 1. Give each group its first bound.
  const split = splitBy(parent, source, column, view, LEAST_TO_SEARCH);
  let total = split.bound;
  // 2. Take in what the cache knows of them.
  for (let i = 0; i < split.count && total < limit; i++) {
    const node = split.nodes[i];
    total -= node.bound;
    consultCache(node);
    total += node.bound;
  }
  // 3. Bound the rest by their best scores, largest group first.
  for (let i = 0; i < split.count && total < limit; i++) {
    const node = split.nodes[i];
    if (node.knowledge !== Knowledge.UNEXAMINED) continue;
    total -= node.bound;
    examine(node, limit - total);
    total += node.bound;
  }
  // 4. Search those that are still open, smallest group first.
  for (let i = split.count - 1; i >= 0 && total < limit; i--) {
    const node = split.nodes[i];
    if (node.knowledge === Knowledge.EXACT) continue;
    total -= node.bound;
    search(node, limit === UNSOLVABLE ? limit : limit - total, null);
    total += node.bound;
  }
  release(start);
  return min(total, UNSOLVABLE);
}

/**
 * Raises an examined node's bound to its total, or to `limit`. With a ledger, other threads take some
 * of the moves, and the result is in the ledger once all of them have returned.
 */
export function search(node: Node, limit: Total, ledger: Ledger | null): void {
  assert(node.knowledge === Knowledge.BOUNDED && node.bound < limit);
  const start = mark();
  const view = viewFor(node);
  const moves = movesFor(node, view, limit);
  let best = limit;
  for (let i = 0; best > node.bound; i++) {
    if (ledger) {
      i = ledger.claimMove();
      best = ledger.offer(best);
    }
    if (i >= moves.count) break;
    const column = moves.columns[i];
    if (boundOfScore(node.size, moves.scores[column]) >= best) break;
    best = min(best, totalAfter(node, view, column, view, best));
    if (ledger) best = ledger.offer(best);
  }
  assert(best >= node.bound);
  release(start);
  if (!ledger) settle(node, best, best < limit ? Knowledge.EXACT : Knowledge.BOUNDED);
}
