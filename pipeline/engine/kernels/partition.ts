// Sorts a set of answers into the groups of one guess.
import { Bytes, Slice, takeObject, takeSlice } from "./memory";
import { Answer, AnswerSet, Column, Pattern, tally } from "./shape";
import { View } from "./view";

/** The groups come in the order of their first answers, and each keeps the order of the set. */
@unmanaged
export class Partition {
  count: i32;
  patterns: Slice<Pattern>;
  /** Where each group begins among `answers`, and where the last one ends. */
  starts: Slice<i32>;
  answers: AnswerSet;

  @inline
  setOf(group: i32): AnswerSet {
    return this.answers.from(this.starts[group]);
  }

  @inline
  sizeOf(group: i32): i32 {
    return this.starts[group + 1] - this.starts[group];
  }
}

export function partitionBy(view: View, column: Column, set: AnswerSet, size: i32): Partition {
  const cells = view.firstCells;
  const at = <Bytes>column * view.columnStep;
  const ofAnswers = takeSlice<Pattern>(size);
  const patterns = takeSlice<Pattern>(size + 1);
  const counts = changetype<Slice<i32>>(tally);
  let groups = 0;
  for (let i = 0; i < size; i++) {
    const pattern = cells[set[i]].after(at)[0];
    const members = counts[pattern];
    ofAnswers[i] = pattern;
    patterns[groups] = pattern;
    groups += <i32>(members === 0);
    counts[pattern] = members + 1;
  }

  // From here the tally holds where each pattern's next answer goes.
  const starts = takeSlice<i32>(groups + 1);
  for (let group = 0, next = 0; group < groups; group++) {
    starts[group] = next;
    next += counts[patterns[group]];
    counts[patterns[group]] = starts[group];
  }
  starts[groups] = size;
  const answers = takeSlice<Answer>(size);
  for (let i = 0; i < size; i++) {
    const place = counts[ofAnswers[i]];
    answers[place] = set[i];
    counts[ofAnswers[i]] = place + 1;
  }
  for (let group = 0; group < groups; group++) counts[patterns[group]] = 0;

  const partition = takeObject<Partition>();
  partition.count = groups;
  partition.patterns = patterns;
  partition.starts = starts;
  partition.answers = answers;
  return partition;
}
