// Scores guesses on a set of answers. Equal weights only need groups counted, which is far quicker.
import { countColumn, countVector, isVectorQuicker } from "../groups";
import { Bytes, Slice, takeObject, takeSlice } from "../memory";
import { weighMisses } from "../misses";
import { AnswerSet, Column, tally } from "../shape";
import { Cells, cellAt, greatestLane, VECTOR } from "../simd";
import { Rows, View } from "../view";
import { isWeighted, Weight, weightOf, weightOfSet } from "../weights";
import { Score } from "./bounds";

/** Up to here, comparing all pairs of answers with rounded weights rules guesses out sooner than scoring them. */
const MOST_TO_SIFT = 64;
/** The rounded weights must add up within 16 bits. */
const ROUNDED_TOTAL = 0xfffe;

/** How many groups the last guess given to `scoreOf` made. */
export let groupsMade = 0;

/** A set that is ready to be scored. Its scores leave out the weight of a guess that can win. */
@unmanaged
export class Scorer {
  weight: Weight;
  /** Each rounded weight is a number of these, rounded down. */
  unit: Weight;
  rows: Rows;
  firstCells: Slice<Cells>;
  columnStep: Bytes;
  size: i32;
  weights: Slice<Weight>;
  rounded: Slice<i32>;
  misses: Slice<u16>;

  scoreOf(column: Column): Score {
    const cells = this.firstCells;
    const at = <Bytes>column * this.columnStep;
    const size = this.size;
    if (!isWeighted) {
      groupsMade = countColumn(cells, size, at);
      return groupsMade;
    }
    const isSeen = changetype<Slice<u8>>(tally);
    let groups = 0;
    let score: Score = 0;
    for (let i = 0, weights = this.weights; i < size; i++) {
      const pattern = cells[i].after(at)[0];
      const isFirst = 1 - <i32>isSeen[pattern];
      isSeen[pattern] = 1;
      groups += isFirst;
      score += weights[i] & -(<Weight>isFirst);
    }
    for (let i = 0; i < size; i++) isSeen[cells[i].after(at)[0]] = 0;
    groupsMade = groups;
    return score;
  }

  /** With weights: which of the `lanes` of a vector of guesses may score above `floor`. */
  sift(at: Bytes, lanes: i32, floor: Score): i32 {
    if (this.size > MOST_TO_SIFT || floor <= this.weights[0]) return lanes;
    if (floor >= this.weight) return 0;
    const limit = <i32>((this.weight - floor + this.unit - 1) / this.unit);
    if (!weighMisses(this.rows, this.rounded, this.size, at, limit, this.misses)) return 0;
    for (let rest = lanes; rest; rest &= rest - 1)
      if (<i32>this.misses[ctz(rest)] >= limit) lanes ^= 1 << ctz(rest);
    return lanes;
  }

  /** The best score among some `lanes` of the view's vector at `at`, or `floor` if that is more. */
  bestInVector(view: View, at: Bytes, lanes: i32, floor: Score): Score {
    if (isWeighted) lanes = this.sift(at, lanes, floor);
    else if (isVectorQuicker(this.size, popcnt(lanes))) {
      const groups = v128.and(view.legal.vector(at), countVector(this.rows, this.size, at, <i32>floor));
      return max(floor, <Score>greatestLane(groups));
    }
    for (; lanes; lanes &= lanes - 1) floor = max(floor, this.scoreOf(cellAt(at) + ctz(lanes)));
    return floor;
  }
}

/** The set must come heaviest first. */
export function scorerFor(view: View, set: AnswerSet, size: i32): Scorer {
  const scorer = takeObject<Scorer>();
  scorer.rows = view.rowsOf(set, size);
  scorer.firstCells = view.firstCells === view.rows ? scorer.rows : view.firstCellsOf(set, size);
  scorer.columnStep = view.columnStep;
  scorer.size = size;
  scorer.weight = weightOfSet(set, size);
  if (!isWeighted) return scorer;
  scorer.weights = takeSlice<Weight>(size);
  scorer.rounded = takeSlice<i32>(size);
  scorer.misses = takeSlice<u16>(<i32>VECTOR);
  // The heaviest answer is never missed, so the rounding need not cover it.
  scorer.unit = (scorer.weight - weightOf(set[0])) / ROUNDED_TOTAL + 1;
  for (let i = 0; i < size; i++) {
    scorer.weights[i] = weightOf(set[i]);
    assert(i === 0 || scorer.weights[i] <= scorer.weights[i - 1]);
    scorer.rounded[i] = <i32>(scorer.weights[i] / scorer.unit);
  }
  return scorer;
}
