// A guess scores no more on a set than on any set that contains it. The groups of thousands of guesses
// lie in far fewer larger sets, such as "ends in E, and has no A", so those are scored once for them all.
import { countVector, isVectorQuicker } from "../groups";
import { Bytes, Slice, takeObject, takeSlice } from "../memory";
import { length, patternCount } from "../shape";
import { atLeast, Cells, cellAt, equal, laneBits, minus, splat, VECTOR } from "../simd";
import { View } from "../view";
import { isWeighted, Weight, weightOf, weightOfSet } from "../weights";
import { Score } from "./bounds";
import { Node } from "./node";
import { ceilingsOf, profileFor } from "./profiles";
import { Scorer, scorerFor } from "./scores";
import { Clues, Colours, coloursOf, Siblings } from "./siblings";

/** A superset that is more times larger than the group rules too few guesses out. */
const MOST_GROWTH = 12;
/** A superset is scored once groups of this many times its size have asked for it. */
const DEMAND_TO_SCORE = 2;
/** Weighted scores are rounded up to one of this many steps, to fit in a cell. */
const STEPS = 253;

/** A ceiling is a count of groups. With weights, one stands for the heaviest answer, and each more for a step. */
@unmanaged
class Superset {
  /** In each lane, the highest ceiling that rules a guess out. */
  floor: v128;
  heaviest: Weight;
  step: Weight;
  ceilings: Cells;
  clues: Clues;
  size: i32;
  /** Made when it is first needed. */
  scorer: Scorer | null;

  ceilingOver(score: Score): i32 {
    return <i32>(isWeighted ? (score - this.heaviest + this.step - 1) / this.step + 1 : score);
  }

  ceilingUnder(score: Score): i32 {
    if (!isWeighted) return <i32>min(max(score, 0), patternCount);
    return score < this.heaviest ? 0 : <i32>min((score - this.heaviest) / this.step, STEPS) + 1;
  }

  /** The lanes whose ceilings are above the floor, or are zero and so not yet known. */
  @inline
  openAt(at: Bytes): v128 {
    return atLeast(minus(this.ceilings.vector(at), splat(1)), this.floor);
  }

  @inline
  unknownLanes(at: Bytes): i32 {
    return laneBits(equal(this.ceilings.vector(at), splat(0)));
  }
}

/** A group's supersets, largest first. Each lies inside the one before. */
@unmanaged
export class Lineage {
  siblings: Siblings;
  colours: Colours;
  supersets: Slice<Superset>;
  count: i32;

  /** Says which score a guess must beat to be a contender. */
  setFloor(floor: Score): void {
    for (let i = 0; i < this.count; i++)
      this.supersets[i].floor = splat(this.supersets[i].ceilingUnder(floor));
  }

  /**
   * Writes where each vector begins that may hold a contender, by what the three smallest supersets know, and returns
   * their number. It has no branch, since which vectors are open cannot be predicted.
   */
  listOpen(view: View, open: Slice<Bytes>): i32 {
    const a = this.supersets[this.count - 1];
    const b = this.supersets[max(this.count - 2, 0)];
    const c = this.supersets[max(this.count - 3, 0)];
    let count = 0;
    for (let at: Bytes = 0, end = view.rowBytes; at < end; at += VECTOR) {
      const lanes = v128.and(
        v128.and(view.legal.vector(at), a.openAt(at)),
        v128.and(b.openAt(at), c.openAt(at)),
      );
      open[count] = at;
      count += <i32>(laneBits(lanes) !== 0);
    }
    return count;
  }

  /** Those of the `lanes` at `at` whose guesses may score above the floor on the group. */
  contenders(at: Bytes, lanes: i32): i32 {
    for (let i = this.count - 1; i >= 0 && lanes; i--) lanes &= laneBits(this.supersets[i].openAt(at));
    return lanes && this.refine(at, lanes);
  }

  /** Scores the guesses on each superset that is smaller than all that they are known for. */
  private refine(at: Bytes, lanes: i32): i32 {
    for (let i = 0; i < this.count && lanes; i++) {
      let unknown = lanes;
      for (let j = i; j < this.count; j++) unknown &= this.supersets[j].unknownLanes(at);
      if (!unknown) continue;
      this.score(this.supersets[i], at, unknown);
      lanes &= laneBits(this.supersets[i].openAt(at));
    }
    return lanes;
  }

  private score(superset: Superset, at: Bytes, lanes: i32): void {
    const size = superset.size;
    if (!superset.scorer)
      superset.scorer = scorerFor(
        this.siblings.view,
        this.siblings.membersOf(this.colours, superset.clues, size),
        size,
      );
    const scorer = <Scorer>superset.scorer;
    if (!isWeighted && isVectorQuicker(size, popcnt(lanes))) {
      superset.ceilings.setVector(at, countVector(scorer.rows, size, at, 0));
      return;
    }
    for (; lanes; lanes &= lanes - 1) {
      const column = cellAt(at) + ctz(lanes);
      superset.ceilings[column] = superset.ceilingOver(scorer.scoreOf(column));
    }
  }

  /** Adds the union of some of the siblings, if it is worth scoring for a group of `groupSize` answers. */
  consider(clues: Clues, groups: Slice<i32>, count: i32, groupSize: i32): void {
    const partition = this.siblings.groups;
    let key = this.siblings.view.name;
    let size = 0;
    for (let i = 0; i < count; i++) {
      key = i32x4.add(key, this.siblings.keys[groups[i]]);
      size += partition.sizeOf(groups[i]);
    }
    const isRepeat = this.count > 0 && size === this.supersets[this.count - 1].size;
    if (size > groupSize * MOST_GROWTH || isRepeat) return;
    const profile = profileFor(key);
    if (profile.demand < size * DEMAND_TO_SCORE) {
      profile.demand += groupSize;
      return;
    }

    const superset = takeObject<Superset>();
    superset.clues = clues;
    superset.size = size;
    superset.ceilings = ceilingsOf(profile, this.siblings.view.rowBytes);
    superset.scorer = null;
    this.supersets[this.count++] = superset;
    if (!isWeighted) return;
    let weight: Weight = 0;
    superset.heaviest = 0;
    for (let i = 0; i < count; i++) {
      weight += weightOfSet(partition.setOf(groups[i]), partition.sizeOf(groups[i]));
      superset.heaviest = max(superset.heaviest, weightOf(partition.setOf(groups[i])[0]));
    }
    superset.step = (weight - superset.heaviest) / STEPS + 1;
  }
}

/** Starts from the parent, and adds the group's clues one by one. Null if no superset is worth scoring. */
export function lineageOf(node: Node, siblings: Siblings): Lineage | null {
  const lineage = takeObject<Lineage>();
  const colours = coloursOf(node.pattern);
  lineage.siblings = siblings;
  lineage.colours = colours;
  lineage.supersets = takeSlice<Superset>(length);
  lineage.count = 0;
  let count = siblings.groups.count;
  const groups = takeSlice<i32>(count);
  for (let group = 0; group < count; group++) groups[group] = group;
  for (let clues = 0, tiles = 0; tiles < length; tiles++, clues |= siblings.nextClue(colours, clues)) {
    let kept = 0;
    for (let i = 0; i < count; i++) {
      groups[kept] = groups[i];
      kept += <i32>siblings.agrees(groups[i], colours, clues);
    }
    count = kept;
    lineage.consider(clues, groups, count, node.size);
  }
  return lineage.count > 0 ? lineage : null;
}
