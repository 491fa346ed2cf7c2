// Plays many random games against every target at once. Games that have drawn the same words so far share each
// split, and their draws are spread evenly over the words. So a mean settles far sooner than game by game.
import { mark, release, Slice } from "../memory";
import { partitionBy } from "../partition";
import { Answer, AnswerSet, Guess, isWin } from "../shape";
import { wholeView } from "../view";
import { draw, startDraws } from "./draws";

/** Words that share almost no tiles could make a game last for thousands of turns. */
const LONGEST_GAME = 100;

let chances: Slice<f64> = changetype<Slice<f64>>(0);
let isTarget: Slice<i32> = changetype<Slice<i32>>(0);
let guessSums: Slice<f64> = changetype<Slice<f64>>(0);
let scoreSums: Slice<f64> = changetype<Slice<f64>>(0);
let losses: Slice<f64> = changetype<Slice<f64>>(0);
let guessLimit = 0;

function finish(answer: Answer, games: f64, guesses: i32): void {
  guessSums[answer] += games * guesses;
  scoreSums[answer] += games * min(guesses, guessLimit + 1);
  if (guesses > guessLimit) losses[answer] += games;
}

/** `games` games of each target in the set play `guess` at this turn, and then `forced` unless that is -1. */
function play(set: AnswerSet, size: i32, games: i32, turn: i32, guess: Guess, forced: Guess): void {
  const start = mark();
  const groups = partitionBy(wholeView, guess, set, size);
  for (let group = 0; group < groups.count; group++) {
    const members = groups.setOf(group);
    if (!isTarget[members[0]]) continue;
    if (isWin(groups.patterns[group])) finish(members[0], games, turn);
    else if (forced >= 0) play(members, groups.sizeOf(group), games, turn + 1, forced, -1);
    else drawAndPlay(members, groups.sizeOf(group), games, turn + 1);
  }
  release(start);
}

function drawAndPlay(set: AnswerSet, size: i32, games: i32, turn: i32): void {
  if (size === 1 || turn === LONGEST_GAME) {
    for (let i = 0; i < size; i++) finish(set[i], games, turn);
    return;
  }
  let total: f64 = 0;
  for (let i = 0; i < size; i++) total += chances[set[i]];
  if (size === 2) {
    for (let i = 0; i < size; i++) {
      const hits = (games * chances[set[i]]) / total;
      finish(set[i], hits, turn);
      finish(set[i], games - hits, turn + 1);
    }
    return;
  }
  // The games lie at even steps along the words' chances, from a random start.
  let reached = draw();
  for (let i = 0, dealt = 0; i < size && dealt < games; i++) {
    reached += (games * chances[set[i]]) / total;
    const upTo = i === size - 1 ? games : min(<i32>reached, games);
    if (upTo > dealt) play(set, size, upTo - dealt, turn, wholeView.ownColumns[set[i]], -1);
    dealt = upTo;
  }
}

/**
 * Each has a place per answer. A batch adds each target's guesses to `sums`, and its games past `limit` to `lost`.
 * In `scores`, such a game counts as one more than the limit.
 */
export function setBatch(
  weights: Slice<f64>,
  targets: Slice<i32>,
  sums: Slice<f64>,
  scores: Slice<f64>,
  lost: Slice<f64>,
  limit: i32,
): void {
  chances = weights;
  isTarget = targets;
  guessSums = sums;
  scoreSums = scores;
  losses = lost;
  guessLimit = limit;
}

/** The set is all the answers, targets first. `second` is the other word of a fixed pair, or -1. */
export function playBatch(
  set: AnswerSet,
  size: i32,
  games: i32,
  seed: u32,
  batch: u32,
  first: Guess,
  second: Guess,
): void {
  startDraws(seed, batch);
  play(set, size, games, 1, first, second);
}
