// A node is a point in a game: the answers that still fit, the guesses left, and the way there.
import { Key, recall, remember } from "../cache";
import { takeObject } from "../memory";
import { AnswerSet, Guess, Pattern } from "../shape";
import { View } from "../view";
import { Weight, weightOf, weightOfSet } from "../weights";
import { Depth, firstBound, isFirstBoundExact, Total, UNSOLVABLE } from "./bounds";

/** How far a node's `bound` has been worked out. */
export enum Knowledge {
  UNEXAMINED,
  BOUNDED,
  EXACT,
}

/** A cached value is a bound, with its knowledge in the lowest bits. */
const KNOWLEDGE_BITS = 2;

/** The guess that leads to the root. */
export const NO_GUESS: Guess = -1;

@unmanaged
export class Node {
  key: Key;
  /** No strategy finds all the answers in fewer guesses. */
  bound: Total;
  weight: Weight;
  /** Heaviest first. */
  set: AnswerSet;
  size: i32;
  depth: Depth;
  /** The way here: in the view `before`, `guess` got `pattern`. */
  before: View;
  guess: Guess;
  pattern: Pattern;
  knowledge: Knowledge;

  get heaviest(): Weight {
    return weightOf(this.set[0]);
  }

  /** Gives the node its key, and takes in what the cache knows of it. */
  consultCache(key: Key): void {
    this.key = key;
    const known = recall(key);
    if (known === 0) return;
    this.bound = known >> KNOWLEDGE_BITS;
    this.knowledge = <i32>known & ((1 << KNOWLEDGE_BITS) - 1);
  }

  settle(bound: Total, knowledge: Knowledge): void {
    assert(bound >= this.bound && bound <= UNSOLVABLE);
    this.bound = bound;
    this.knowledge = bound === UNSOLVABLE ? Knowledge.EXACT : knowledge;
    remember(this.key, (bound << KNOWLEDGE_BITS) | this.knowledge);
  }
}

export function newNode(
  set: AnswerSet,
  size: i32,
  depth: Depth,
  before: View,
  guess: Guess,
  pattern: Pattern,
): Node {
  assert(size > 0 && depth >= 0);
  const node = takeObject<Node>();
  node.set = set;
  node.size = size;
  node.weight = weightOfSet(set, size);
  node.depth = depth;
  node.before = before;
  node.guess = guess;
  node.pattern = pattern;
  node.bound = firstBound(size, node.weight, node.heaviest, depth);
  node.knowledge = isFirstBoundExact(size, depth) ? Knowledge.EXACT : Knowledge.UNEXAMINED;
  return node;
}
