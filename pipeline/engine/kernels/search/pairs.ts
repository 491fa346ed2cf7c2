// Fixed pairs in the exact search. Both words are played, unless the first one wins.
import { countGroups } from "../groups";
import { Bytes, mark, release, Slice, takeZeros } from "../memory";
import { partitionBy } from "../partition";
import { setFirstFreeTurn } from "../screen/search";
import { AnswerSet, columnCount, Guess } from "../shape";
import { CELL, takeCells, VECTOR } from "../simd";
import { View, wholeView } from "../view";
import { isWeighted, Weight, weightOf } from "../weights";
import { boundOfPair, LEAST_TO_SEARCH, Score, Total, UNSOLVABLE } from "./bounds";
import { groupsOf, root, rootView, viewWith } from "./root";
import { scorerFor } from "./scores";
import { totalOfSplit } from "./search";
import { newSplit } from "./split";

/** The least total after the pair, or `limit` if that is less. */
export function totalOfPair(first: Guess, second: Guess, limit: f64): f64 {
  const start = mark();
  setFirstFreeTurn(root.depth - 2);
  const afterFirst = newSplit(root, 1);
  afterFirst.add(root, first, groupsOf(first, root), rootView);
  const afterBoth = newSplit(root, LEAST_TO_SEARCH);
  afterBoth.bound = afterFirst.bound < UNSOLVABLE ? root.weight : UNSOLVABLE;
  const view = viewWith(second, root);
  for (let i = 0; i < afterFirst.count && afterBoth.bound < UNSOLVABLE; i++) {
    const node = afterFirst.nodes[i];
    afterBoth.add(node, second, partitionBy(view, second, node.set, node.size), rootView);
  }
  const total = totalOfSplit(afterBoth, root, null, <Total>limit);
  setFirstFreeTurn(root.depth - 1);
  release(start);
  return min(<f64>total, limit);
}

/** Adds the score of each of the first `count` guesses on a set, as if none could win. */
function addScores(view: View, count: i32, set: AnswerSet, size: i32, sums: Slice<Score>): void {
  const start = mark();
  if (isWeighted) {
    const scorer = scorerFor(view, set, size);
    for (let guess = 0; guess < count; guess++) sums[guess] += scorer.scoreOf(guess);
  } else {
    const counts = takeCells(view.rowBytes);
    countGroups(view, set, size, 0, counts);
    for (let guess = 0; guess < count; guess++) sums[guess] += counts[guess];
  }
  release(start);
}

/** Writes a lower bound for the pair of `word` and each guess before it, in the better of its two orders. */
export function boundPairs(word: Guess, bounds: Slice<f64>): void {
  const earlier = wholeView.withOwnMask();
  earlier.legal = wholeView.legal;
  earlier.rowBytes = (<Bytes>word * CELL + VECTOR - 1) & ~(VECTOR - 1);
  const groups = partitionBy(wholeView, word, root.set, root.size);
  const scores = takeZeros<Score>(word);
  let ofSingles: Score = 0;
  for (let group = 0; group < groups.count; group++) {
    if (groups.sizeOf(group) === 1) ofSingles += weightOf(groups.setOf(group)[0]);
    else addScores(earlier, word, groups.setOf(group), groups.sizeOf(group), scores);
  }
  const ownWeights = takeZeros<Weight>(columnCount);
  for (let answer = 0; answer < root.size; answer++)
    ownWeights[wholeView.ownColumns[answer]] = weightOf(answer);
  for (let guess = 0; guess < word; guess++)
    bounds[guess] = <f64>(
      boundOfPair(root.weight, scores[guess] + ofSingles, ownWeights[word], ownWeights[guess])
    );
}
