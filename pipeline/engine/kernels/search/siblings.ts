// The groups of one guess, laid out so that their supersets can be put together from them.
import { Key } from "../cache";
import { Slice, takeObject, takeSlice, takeZeros } from "../memory";
import { Partition } from "../partition";
import { keyOfSet } from "../set-keys";
import { Answer, AnswerSet, length, Pattern, rowCount } from "../shape";
import { View } from "../view";
import { Node } from "./node";

/** A pattern with two bits for each tile: whether it is coloured, and whether it is green. */
export type Colours = i32;
/** Some of those bits. A superset is the groups that agree on them. */
export type Clues = i32;

const YELLOW: Colours = 0b01;
const TILE: Clues = 0b11;

export function coloursOf(pattern: Pattern): Colours {
  let colours = 0;
  for (let position = 0, rest = <u32>pattern; position < length; position++, rest /= 3)
    colours |= ((1 << (rest % 3)) - 1) << (2 * position);
  return colours;
}

function tileAt(bits: i32, position: i32): i32 {
  return (bits >> (2 * position)) & TILE;
}

@unmanaged
export class Siblings {
  parent: Node;
  groups: Partition;
  view: View;
  colours: Slice<Colours>;
  keys: Slice<Key>;
  /** For each position and colour, how many of the parent's answers give it. */
  counts: Slice<i32>;

  agrees(group: i32, colours: Colours, clues: Clues): bool {
    return ((this.colours[group] ^ colours) & clues) === 0;
  }

  /**
   * Of the tiles that `clues` leaves out, the clue that the fewest answers share. A yellow counts only
   * as "has the letter", since guesses with the letter in other places then share the superset.
   */
  nextClue(colours: Colours, clues: Clues): Clues {
    let next = 0;
    for (let position = 0, least = i32.MAX_VALUE; position < length; position++) {
      const colour = tileAt(colours, position);
      const count = this.counts[position * 4 + colour];
      if (tileAt(clues, position) || count >= least) continue;
      least = count;
      next = (colour === YELLOW ? YELLOW : TILE) << (2 * position);
    }
    return next;
  }

  /** The `size` answers whose colours agree on the clues, in the parent's order. */
  membersOf(colours: Colours, clues: Clues, size: i32): AnswerSet {
    const members = takeSlice<Answer>(size);
    const isMember = takeSlice<bool>(rowCount);
    for (let group = 0; group < this.groups.count; group++) {
      const agrees = this.agrees(group, colours, clues);
      const set = this.groups.setOf(group);
      for (let i = 0, end = this.groups.sizeOf(group); i < end; i++) isMember[set[i]] = agrees;
    }
    for (let i = 0, count = 0, set = this.parent.set; count < size; i++) {
      members[count] = set[i];
      count += <i32>isMember[set[i]];
    }
    return members;
  }
}

export function siblingsOf(parent: Node, groups: Partition, view: View): Siblings {
  const siblings = takeObject<Siblings>();
  siblings.parent = parent;
  siblings.groups = groups;
  siblings.view = view;
  siblings.colours = takeSlice<Colours>(groups.count);
  siblings.keys = takeSlice<Key>(groups.count);
  siblings.counts = takeZeros<i32>(length * 4);
  for (let group = 0; group < groups.count; group++) {
    const colours = coloursOf(groups.patterns[group]);
    const size = groups.sizeOf(group);
    siblings.colours[group] = colours;
    siblings.keys[group] = keyOfSet(groups.setOf(group), size);
    for (let position = 0; position < length; position++)
      siblings.counts[position * 4 + tileAt(colours, position)] += size;
  }
  return siblings;
}
