// Bounds a node by its best score, which settles most small nodes and rules most guesses out.
import { mostGroups } from "../groups";
import { afterTurn } from "../legal";
import { Bytes, mark, release, takeSlice } from "../memory";
import { screen } from "../screen/layout";
import { screenGuesses } from "../screen/screen";
import { Answer, Guess, mode, NORMAL } from "../shape";
import { LANES, laneBits, VECTOR } from "../simd";
import { View, wholeView } from "../view";
import { isWeighted, weightOf } from "../weights";
import {
  boundOfScore,
  harmlessScore,
  needsPerfectSplit,
  reachesItsBound,
  Score,
  Total,
  UNSOLVABLE,
} from "./bounds";
import { Knowledge, Node } from "./node";
import { groupsMade, Scorer, scorerFor } from "./scores";
import { Siblings } from "./siblings";
import { Lineage, lineageOf } from "./supersets";

/** Most guesses split a smaller set almost fully, so its supersets rule few out. */
const LEAST_FOR_SUPERSETS = 20;
/** From this size on, the screen looks at a sample of the answers for a few good guesses to begin with. */
const LEAST_TO_SCREEN = 40;
const SAMPLE_SIZE = 64;
const SCREENED_GUESSES = 8;

/** The answer that `bestOfAnswers` last chose, and whether it reaches the bound of its score. */
export let bestAnswer: Answer = 0;
export let isBoundReached = false;

/** The best score of an answer as the guess, or `floor` if that is more. The scorer is the view's. */
export function bestOfAnswers(
  node: Node,
  view: View,
  scorer: Scorer,
  lineage: Lineage | null,
  floor: Score,
): Score {
  isBoundReached = false;
  for (let i = 0, lastFloor = UNSOLVABLE; i < node.size; i++) {
    const own = weightOf(node.set[i]);
    if (node.weight + own <= floor) break;
    const column = view.ownColumns[node.set[i]];
    if (lineage) {
      if (lastFloor !== floor - own) lineage.setFloor(floor - own);
      lastFloor = floor - own;
      if (!lineage.contenders(<Bytes>(column / LANES) * VECTOR, 1 << (column % LANES))) continue;
    }
    const score = scorer.scoreOf(column) + own;
    if (score <= floor || (needsPerfectSplit(node.depth) && groupsMade < node.size)) continue;
    floor = score;
    bestAnswer = node.set[i];
    isBoundReached = reachesItsBound(groupsMade, node.size, node.depth);
  }
  return floor;
}

/** The best score of any legal guess, as if none could win, or `floor` if that is more. */
function bestOfGuesses(view: View, scorer: Scorer, lineage: Lineage | null, floor: Score): Score {
  if (!lineage && !isWeighted) return mostGroups(view, scorer.rows, scorer.size, <i32>floor);
  const open = takeSlice<Bytes>(view.columns / LANES + 1);
  let count = 0;
  if (lineage) {
    lineage.setFloor(floor);
    count = lineage.listOpen(view, open);
  } else for (let at: Bytes = 0; at < view.rowBytes; at += VECTOR) open[count++] = at;
  for (let i = 0; i < count && floor < scorer.weight; i++) {
    const at = open[i];
    let lanes = laneBits(view.legal.vector(at));
    if (lanes && lineage) lanes = inline.always(lineage.contenders(at, lanes));
    if (!lanes) continue;
    const best = scorer.bestInVector(view, at, lanes, floor);
    if (best > floor && lineage) lineage.setFloor(best);
    floor = best;
  }
  return floor;
}

/** Raises the bound by trying only the answers, which are few. No other guess can score more than the whole weight. */
export function glanceAt(node: Node): void {
  const start = mark();
  const scorer = scorerFor(node.before, node.set, node.size);
  const score = bestOfAnswers(node, node.before, scorer, null, node.weight - 1);
  release(start);
  node.bound = max(node.bound, boundOfScore(node.weight, max(score, node.weight)));
  if (isBoundReached) node.knowledge = Knowledge.EXACT;
}

/** The best score among a few guesses that the screen likes, where the node's view has them all, and otherwise zero. */
function screenedScore(node: Node, scorer: Scorer): Score {
  if (node.size < LEAST_TO_SCREEN || mode !== NORMAL || node.before.guesses !== wholeView.guesses) return 0;
  const sample = takeSlice<Answer>(SAMPLE_SIZE);
  let size = 0;
  for (let i = 0; i < node.size; i += node.size / SAMPLE_SIZE + 1) sample[size++] = node.set[i];
  const guesses = takeSlice<Guess>(SCREENED_GUESSES + 1);
  const count = screenGuesses(screen.view, sample, size, SCREENED_GUESSES, guesses);
  let best: Score = 0;
  for (let i = 0; i < count; i++) best = max(best, scorer.scoreOf(guesses[i]));
  return best;
}

/** The most weight that two guesses can find, or `floor` if that is more. */
export function mostFoundInTwo(node: Node, floor: Score, siblings: Siblings | null): Score {
  const scorer = scorerFor(node.before, node.set, node.size);
  const lineage = siblings && node.size >= LEAST_FOR_SUPERSETS ? lineageOf(node, siblings) : null;
  if (lineage) floor = max(floor, screenedScore(node, scorer));
  return bestOfGuesses(afterTurn(node.before, node.guess, node.pattern), scorer, lineage, floor);
}

/** Raises the bound to that of the best score, or to `limit` if that is less. */
export function examine(node: Node, limit: Total, siblings: Siblings | null): void {
  assert(node.knowledge === Knowledge.UNEXAMINED && node.bound < limit);
  const start = mark();
  const weight = node.weight;
  const mustBePerfect = needsPerfectSplit(node.depth);
  const harmless = mustBePerfect ? weight - 1 : max(harmlessScore(weight, limit), 0);
  const scorer = scorerFor(node.before, node.set, node.size);
  // A look for a perfect split drops each guess at its first repeat, which is sooner than any superset can.
  const lineage =
    siblings && !mustBePerfect && node.size >= LEAST_FOR_SUPERSETS ? lineageOf(node, siblings) : null;
  // The higher the score to beat, the more guesses the supersets rule out.
  const reached = max(harmless, lineage ? screenedScore(node, scorer) : 0);
  // An answer that scores the whole weight is looked for whatever the limit, as it often gives the total.
  let score = bestOfAnswers(node, node.before, scorer, lineage, min(reached, weight - 1));
  let isExact = isBoundReached && score >= weight;
  if (max(score, harmless) < weight) {
    score = bestOfGuesses(
      afterTurn(node.before, node.guess, node.pattern),
      scorer,
      lineage,
      max(score, harmless),
    );
    isExact = score === weight;
  }
  release(start);
  if (isExact) node.settle(boundOfScore(weight, score), Knowledge.EXACT);
  else if (mustBePerfect) node.settle(UNSOLVABLE, Knowledge.EXACT);
  else if (score <= harmless) node.settle(limit, Knowledge.UNEXAMINED);
  else node.settle(boundOfScore(weight, score), Knowledge.BOUNDED);
}
