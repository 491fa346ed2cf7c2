// The nodes that follow a guess.
import { Slice, takeObject, takeSlice } from "../memory";
import { Partition } from "../partition";
import { Guess, isWin } from "../shape";
import { View } from "../view";
import { weightOf, weightOfSet } from "../weights";
import { firstBound, Total, UNSOLVABLE } from "./bounds";
import { Node, newNode } from "./node";

@unmanaged
export class Split {
  /** The guess itself for every answer, plus the first bound of every group. */
  bound: Total;
  /** The groups of at least `leastSize` answers, largest first. The win is none of them. */
  nodes: Slice<Node>;
  count: i32;
  leastSize: i32;

  /** Adds the groups that `guess` makes of `parent`. They choose their guesses from `view`. */
  add(parent: Node, guess: Guess, groups: Partition, view: View): void {
    const depth = parent.depth - 1;
    let bound = this.bound + parent.weight;
    for (let group = 0; group < groups.count; group++) {
      if (isWin(groups.patterns[group])) continue;
      const set = groups.setOf(group);
      const size = groups.sizeOf(group);
      bound += firstBound(size, weightOfSet(set, size), weightOf(set[0]), depth);
      if (size >= this.leastSize) this.insert(newNode(set, size, depth, view, guess, groups.patterns[group]));
    }
    this.bound = min(bound, UNSOLVABLE);
  }

  private insert(node: Node): void {
    const nodes = this.nodes;
    let place = this.count++;
    for (; place > 0 && nodes[place - 1].size < node.size; place--) nodes[place] = nodes[place - 1];
    nodes[place] = node;
  }
}

/** A split with no groups yet, and room for those of `parent`. */
export function newSplit(parent: Node, leastSize: i32): Split {
  const split = takeObject<Split>();
  split.bound = 0;
  split.nodes = takeSlice<Node>(parent.size / leastSize);
  split.count = 0;
  split.leastSize = leastSize;
  return split;
}
