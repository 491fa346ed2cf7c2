// The exact mean of random play. Each word of a set is drawn in turn as the guess, and its groups are sets
// again. The same sets come up by many ways, so they are cached.
import { Key, recall, Value } from "../cache";
import { mark, release, Slice, takeSlice } from "../memory";
import { answerKeys } from "../set-keys";
import { AnswerSet, Guess, Pattern, tally } from "../shape";
import {
  EXTRA_OF_PAIR,
  extraIn,
  extraOfEvenThree,
  guessWeights,
  isEven,
  keep,
  LEAST_TO_CACHE,
  leastToWorkOut,
  recallAll,
  targetWeights,
} from "./chances";
import { extraOfSmallSet, MOST_FOR_BITS, prepareSmallSets } from "./small-sets";
import { allPlaces, Table, wholeTable } from "./table";

// Keys are added in 16-bit lanes, and the cache ignores two of those. So one addition also counts a group.
const SIZE_LANE: u8 = 5;
const LAST_MEMBER_LANE: u8 = 6;

function sizeIn(group: Key): i32 {
  return i16x8.extract_lane_u(group, SIZE_LANE);
}

function tallyingKeys(table: Table, places: Slice<i32>, size: i32): Slice<Key> {
  const keys = takeSlice<Key>(size);
  for (let i = 0; i < size; i++)
    keys[i] = i16x8.replace_lane(answerKeys[table.words[places[i]]], SIZE_LANE, 1);
  return keys;
}

function sumOver(table: Table, places: Slice<i32>, size: i32, weights: Slice<f64>): f64 {
  if (isEven) return size;
  let sum: f64 = 0;
  for (let i = 0; i < size; i++) sum += weights[table.words[places[i]]];
  return sum;
}

/** Each member of a group names the `previous` one. */
function listMembers(group: Key, previous: Slice<u16>, places: Slice<i32>, members: Slice<i32>): void {
  let member = <i32>i16x8.extract_lane_u(group, LAST_MEMBER_LANE);
  for (let left = sizeIn(group); left > 0; member = previous[member]) members[--left] = places[member];
}

/** The extras of the groups that the word at `guess` makes of those at `places`, added up. */
function extraAfter(table: Table, places: Slice<i32>, keys: Slice<Key>, size: i32, guess: i32): f64 {
  const start = mark();
  const row = table.row(guess);
  const byPattern = changetype<Slice<Key>>(tally);
  const patterns = takeSlice<Pattern>(size + 1);
  const previous = takeSlice<u16>(size);
  let patternsSeen = 0;
  for (let i = 0; i < size; i++) {
    const pattern = row[places[i]];
    const group = byPattern[pattern];
    previous[i] = i16x8.extract_lane_u(group, LAST_MEMBER_LANE);
    byPattern[pattern] = i16x8.replace_lane(i16x8.add(group, keys[i]), LAST_MEMBER_LANE, <i16>i);
    patterns[patternsSeen] = pattern;
    patternsSeen += <i32>(sizeIn(group) === 0);
  }
  // The groups are sorted by what is to be done with them, with no branch that could be mispredicted.
  const small = takeSlice<Key>(patternsSeen + 1);
  const large = takeSlice<Key>(patternsSeen + 1);
  let smallCount = 0;
  let largeCount = 0;
  let pairs = 0;
  for (let i = 0, least = leastToWorkOut(); i < patternsSeen; i++) {
    const group = byPattern[patterns[i]];
    byPattern[patterns[i]] = i32x4.splat(0);
    small[smallCount] = group;
    large[largeCount] = group;
    smallCount += <i32>(sizeIn(group) >= least) & <i32>(sizeIn(group) < LEAST_TO_CACHE);
    largeCount += <i32>(sizeIn(group) >= LEAST_TO_CACHE);
    pairs += <i32>(sizeIn(group) === 2);
  }

  const values = takeSlice<Value>(largeCount);
  recallAll(large, largeCount, values);
  const members = takeSlice<i32>(size);
  let sum: f64 = isEven ? pairs * EXTRA_OF_PAIR : 0;
  for (let i = 0; i < smallCount; i++) {
    listMembers(small[i], previous, places, members);
    sum += extraOf(table, members, sizeIn(small[i]));
  }
  for (let i = 0; i < largeCount; i++) {
    // An earlier group's work may have cached this one since.
    const value = values[i] || recall(large[i]);
    if (!value || !isEven) listMembers(large[i], previous, places, members);
    const weight = sumOver(table, members, sizeIn(large[i]), targetWeights);
    if (value) sum += extraIn(value, weight);
    else if (weight > 0) sum += keep(large[i], extraOf(table, members, sizeIn(large[i])), weight);
  }
  release(start);
  return sum;
}

function extraOf(table: Table, places: Slice<i32>, size: i32): f64 {
  if (isEven && size === 3)
    return extraOfEvenThree(
      table.row(places[0]),
      table.row(places[1]),
      table.row(places[2]),
      places[0],
      places[1],
      places[2],
    );
  if (size <= MOST_FOR_BITS) return extraOfSmallSet(table, places, size);
  const start = mark();
  if (table.hasRoomToCopy(size)) {
    table = table.copyOf(places, size);
    places = allPlaces(size);
  }
  const keys = tallyingKeys(table, places, size);
  let sum: f64 = 0;
  for (let i = 0; i < size; i++) {
    const word = table.words[places[i]];
    sum += guessWeights[word] * (extraAfter(table, places, keys, size, places[i]) - targetWeights[word]);
  }
  const extra =
    sumOver(table, places, size, targetWeights) + sum / sumOver(table, places, size, guessWeights);
  release(start);
  return extra;
}

/** For each of the `guesses`, writes the extras of the groups that it makes of the set, added up. The set is in order. */
export function writeExtras(
  set: AnswerSet,
  size: i32,
  guesses: Slice<Guess>,
  count: i32,
  extras: Slice<f64>,
): void {
  prepareSmallSets();
  const table = wholeTable();
  const keys = tallyingKeys(table, set, size);
  for (let i = 0; i < count; i++) extras[i] = extraAfter(table, set, keys, size, guesses[i]);
}
