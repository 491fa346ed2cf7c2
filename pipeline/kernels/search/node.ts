// A node is a point in a game: the answers that still fit, the guesses left, and the way there.
import { Slice, takeObject, takeSlice } from "../memory";
import { Answer, AnswerSet, Column, Guess, isWin, Pattern, tally } from "../shape";
import { View } from "../view";
import { Depth, firstBound, isFirstBoundExact, Total, UNSOLVABLE } from "./bounds";
import { Key } from "./cache";

/** How far a node's `bound` has been worked out. */
export enum Knowledge {
  UNEXAMINED,
  BOUNDED,
  EXACT,
}

/** The guess that leads to the root. */
export const NO_GUESS: Guess = -1;

@unmanaged
export class Node {
  key: Key;
  set: AnswerSet;
  size: i32;
  depth: Depth;
  /** The way here: in the view `before`, `guess` got `pattern`. */
  before: View;
  guess: Guess;
  pattern: Pattern;
  /** No strategy finds all the answers in fewer guesses. */
  bound: Total;
  knowledge: Knowledge;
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
  node.depth = depth;
  node.before = before;
  node.guess = guess;
  node.pattern = pattern;
  node.bound = firstBound(size, depth);
  node.knowledge = isFirstBoundExact(size, depth) ? Knowledge.EXACT : Knowledge.UNEXAMINED;
  return node;
}

/** The groups of a guess, other than the win. */
@unmanaged
export class Split {
  /** The nodes of at least the size asked for, largest first. */
  nodes: Slice<Node>;
  count: i32;
  /** The guess itself for every answer, plus the first bound of every group. */
  bound: Total;

  insert(node: Node): void {
    const nodes = this.nodes;
    let place = this.count++;
    for (; place > 0 && nodes[place - 1].size < node.size; place--) nodes[place] = nodes[place - 1];
    nodes[place] = node;
  }
}

/** Plays `column` of `source` from `parent`. The nodes that follow choose their guesses from `view`. */
export function splitBy(parent: Node, source: View, column: Column, view: View, leastSize: i32): Split {
  const size = parent.size;
  const set = parent.set;
  const rows = source.rows;
  const patterns = takeSlice<Pattern>(size);
  const distinct = takeSlice<Pattern>(size + 1);
  const counts = changetype<Slice<i32>>(tally);
  let groups = 0;
  for (let i = 0; i < size; i++) {
    const pattern = rows[set[i]][column];
    const members = counts[pattern];
    patterns[i] = pattern;
    distinct[groups] = pattern;
    groups += <i32>(members === 0);
    counts[pattern] = members + 1;
  }

  const split = takeObject<Split>();
  split.nodes = takeSlice<Node>(groups);
  split.count = 0;
  split.bound = size;
  const guess = source.guesses[column];
  // From here the tally holds where each pattern's next answer goes.
  const sorted = takeSlice<Answer>(size);
  let next = 0;
  for (let i = 0; i < groups; i++) {
    const pattern = distinct[i];
    const members = counts[pattern];
    counts[pattern] = next;
    if (!isWin(pattern)) {
      split.bound = min(split.bound + firstBound(members, parent.depth - 1), UNSOLVABLE);
      if (members >= leastSize)
        split.insert(newNode(sorted.from(next), members, parent.depth - 1, view, guess, pattern));
    }
    next += members;
  }
  assert(next === size);
  for (let i = 0; i < size; i++) {
    const place = counts[patterns[i]];
    sorted[place] = set[i];
    counts[patterns[i]] = place + 1;
  }
  for (let i = 0; i < groups; i++) counts[distinct[i]] = 0;
  return split;
}
