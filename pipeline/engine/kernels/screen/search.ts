// The screened search plays out only the few guesses of a shortlist that look best. Its total is that of a real
// strategy, and follows from the node alone, never from what the cache holds. docs/search.md says how it was tuned.
import { Key, recall, remember } from "../cache";
import { afterTurn } from "../legal";
import { mark, release, Slice, takeSlice, takeZeros } from "../memory";
import { partitionBy } from "../partition";
import { boundOfScore, Depth, LEAST_TO_SEARCH, needsPerfectSplit, Total, UNSOLVABLE } from "../search/bounds";
import { bestAnswer, bestOfAnswers, isBoundReached } from "../search/examine";
import { keyOf } from "../search/keys";
import { Moves } from "../search/move-heap";
import { movesFor } from "../search/moves";
import { NO_GUESS, Node } from "../search/node";
import { scorerFor } from "../search/scores";
import { newSplit, Split } from "../search/split";
import { Column, Guess, isWin, mode, Pattern, rowCount, STRICT, tally } from "../shape";
import { View, wholeView } from "../view";
import { weightOf } from "../weights";
import { shortlistFor } from "./shortlist";

/** A set of up to this many answers is first tried with only those as guesses. */
const FEW = 16;
/** A group of n answers takes about this × n × log₂(n ÷ 2) guesses more than its first bound. That is its excess. */
const EXCESS = 0.09;
/** With more guesses left than this, the limit does not bind. */
const MOST_DEPTH_WITH_LIMIT = 8;
/** A wider search looks no longer for a way out of a trap, as the exact search would find one sooner. */
const MOST_PATIENT_WIDTH = 12;

/** How many guesses are played out at the first free turn. It is zero in the other searches. */
export let screenedWidth = 0;
/** The guesses left at that turn. */
let firstDepth: Depth = 0;
/** A guess is given up once it would not lead even with only this share of its groups' excess. */
let hope: f64 = 0;
/** Per size of a group, its excess for each unit of weight beside its heaviest answer's. */
let excesses: Slice<f64> = changetype<Slice<f64>>(0);

export function setScreenedWidth(width: i32): void {
  screenedWidth = width;
  if (width === 0) return;
  hope = min(1.5 / Math.sqrt(width), 0.7);
  excesses = takeZeros<f64>(rowCount + 1);
  for (let size = LEAST_TO_SEARCH; size <= rowCount; size++)
    excesses[size] = (EXCESS * size * Math.log2(<f64>size / 2)) / (size - 1);
}

export function setFirstFreeTurn(depth: Depth): void {
  firstDepth = depth;
}

// The effort at each level. The first free turn is level 0, and all from the third on are level 2.

function levelOf(node: Node): i32 {
  return min(firstDepth - node.depth, 2);
}

function listLengthAt(level: i32): i32 {
  return level === 0 ? 32 + 20 * screenedWidth : 48 + 4 * screenedWidth;
}

function widthAt(level: i32): i32 {
  return level === 0 ? screenedWidth : level === 1 ? 1 + screenedWidth / 6 : 1;
}

function runsOn(depth: Depth): bool {
  return depth > MOST_DEPTH_WITH_LIMIT;
}

/** How many guesses are tried for as long as none wins every game. */
function patienceAt(level: i32, depth: Depth): i32 {
  if (runsOn(depth)) return widthAt(level);
  return max(min(screenedWidth, MOST_PATIENT_WIDTH) * (level === 0 ? 12 : 3), widthAt(level));
}

/** The narrow search's keys have its width here, which is below 2³¹. */
function keyAt(node: Node, isOfGuess: bool): Key {
  return keyOf(node, ((<u64>(2 * levelOf(node) + <i32>isOfGuess + 1)) << 32) | screenedWidth);
}

/** How many answers go on the shortlist unscreened. The screen does not see a guess's own chance to win. */
function ownCountOf(node: Node): i32 {
  if (node.size <= FEW) return node.size;
  let count = 1;
  while (count < FEW && weightOf(node.set[count]) * 2 * FEW >= node.weight) count++;
  return count;
}

// Choosing the moves to play out.

function excessOf(node: Node): f64 {
  return excesses[node.size] * <f64>(node.weight - node.heaviest);
}

/** The bound of the guess's score, plus its groups' excess. */
function expectedTotal(node: Node, view: View, column: Column): f64 {
  const start = mark();
  const set = node.set;
  const size = node.size;
  const sizes = changetype<Slice<i32>>(tally);
  const patterns = takeSlice<Pattern>(size);
  for (let i = 0, rows = view.rows; i < size; i++) {
    patterns[i] = rows[set[i]][column];
    sizes[patterns[i]] += 1;
  }
  let total = 2 * <f64>node.weight;
  for (let i = 0; i < size; i++) {
    // A group's size turns negative once its heaviest answer, which takes two guesses or wins, has been passed.
    const members = sizes[patterns[i]];
    sizes[patterns[i]] = -abs(members);
    const more = select<f64>(1 + excesses[abs(members)], -(<f64>(<i32>isWin(patterns[i]))), members < 0);
    total += more * <f64>weightOf(set[i]);
  }
  for (let i = 0; i < size; i++) sizes[patterns[i]] = 0;
  release(start);
  return total;
}

/** Twice the width is taken by score, and up to this many more that tie with the last. */
const MOST_TIES = 6;

/** Takes the best moves by score, writes them to `columns` with the least expected total first, and returns their number. */
function takeLeading(node: Node, moves: Moves, width: i32, columns: Slice<Column>): i32 {
  const expected = takeSlice<f64>(2 * width + MOST_TIES);
  let count = 0;
  for (let last = moves.nextScore; moves.count > 0 && count < 2 * width + MOST_TIES; count++) {
    if (count >= 2 * width && moves.nextScore < last) break;
    last = moves.nextScore;
    if (count >= width && <f64>boundOfScore(node.weight, last) >= expected[width - 1]) break;
    const column = moves.takeNext();
    const total = expectedTotal(node, moves.view, column);
    let place = count;
    for (; place > 0 && expected[place - 1] > total; place--) {
      columns[place] = columns[place - 1];
      expected[place] = expected[place - 1];
    }
    columns[place] = column;
    expected[place] = total;
  }
  return count;
}

// The search.

/** The guess behind the total that `totalByAnswer` or `totalByShortlist` last returned. */
let chosen: Guess = NO_GUESS;

/** The total where one of a few answers is sure to be the best guess, and otherwise zero. */
function totalByAnswer(node: Node): Total {
  if (node.size > FEW) return 0;
  const start = mark();
  const view = shortlistFor(node.before, node.set, node.size, node.size, 0);
  const score = bestOfAnswers(node, view, scorerFor(view, node.set, node.size), null, node.weight - 1);
  release(start);
  if (!isBoundReached) return 0;
  chosen = wholeView.ownColumns[bestAnswer];
  return boundOfScore(node.weight, score);
}

/** The screen's view, with the guesses that are legal at the node. */
export function legalAt(node: Node): View {
  const legal = afterTurn(node.before, node.guess, node.pattern);
  if (mode === STRICT) legal.salt = i64x2.extract_lane(keyOf(node), 0) | 1;
  return legal;
}

function totalByShortlist(node: Node): Total {
  const start = mark();
  const level = levelOf(node);
  const width = widthAt(level);
  const patience = patienceAt(level, node.depth);
  const legal = legalAt(node);
  const own = ownCountOf(node);
  const view = shortlistFor(legal, node.set, node.size, own, listLengthAt(level) - own);
  const floor = needsPerfectSplit(node.depth) ? node.weight - 1 : 0;
  const moves = movesFor(node, view, floor, max(patience, 2 * width), own);
  const leading = takeSlice<Column>(2 * width + MOST_TIES);
  const count = takeLeading(node, moves, width, leading);

  let best = UNSOLVABLE;
  let bestGuess = NO_GUESS;
  for (let i = 0; i < (best < UNSOLVABLE ? width : patience) && (i < count || moves.count > 0); i++) {
    const column = i < count ? leading[i] : moves.takeNext();
    const beforeSplit = mark();
    const split = newSplit(node, LEAST_TO_SEARCH);
    split.add(node, view.guesses[column], partitionBy(view, column, node.set, node.size), legal);
    const total = screenedTotalOfSplit(split, best);
    release(beforeSplit);
    if (total < best) bestGuess = view.guesses[column];
    best = min(best, total);
  }
  release(start);
  chosen = bestGuess;
  return best;
}

function cachedTotal(node: Node): Total {
  const key = keyAt(node, false);
  let total = recall(key);
  if (total) return total;
  total = totalByShortlist(node);
  remember(key, total);
  // The strategy of games that run on is nearly always asked for next, to count those that take too long.
  if (runsOn(node.depth) && chosen !== NO_GUESS) remember(keyAt(node, true), chosen + 1);
  return total;
}

/** The split's total, or `limit` if it does not look like coming in below that. */
export function screenedTotalOfSplit(split: Split, limit: Total): Total {
  let total = split.bound;
  let excess: f64 = 0;
  for (let i = 0; i < split.count; i++) excess += excessOf(split.nodes[i]);
  if (<f64>total + hope * excess >= <f64>limit) return limit;
  // The groups that an answer settles go first, as they cost next to nothing. The others go largest first.
  let open = 0;
  for (let i = 0; i < split.count; i++) {
    const node = split.nodes[i];
    const known = totalByAnswer(node);
    if (known) {
      total += known - node.bound;
      excess -= excessOf(node);
    } else split.nodes[open++] = node;
  }
  for (let i = 0; i < open; i++) {
    if (<f64>total + hope * max(excess, 0) >= <f64>limit) return limit;
    const node = split.nodes[i];
    total += cachedTotal(node) - node.bound;
    excess -= excessOf(node);
  }
  return min(total, limit);
}

/** The guess that the strategy plays at a node that is to be searched, and that it wins. */
export function screenedGuess(node: Node): Guess {
  if (totalByAnswer(node)) return chosen;
  const key = keyAt(node, true);
  const known = recall(key);
  if (known) return <Guess>known - 1;
  totalByShortlist(node);
  assert(chosen !== NO_GUESS);
  remember(key, chosen + 1);
  return chosen;
}
