// Works out the extra of up to 64 words. Their subsets are bits, and a group is one AND away.
import { Key, recall } from "../cache";
import { GOLDEN_GAMMA } from "../hash";
import { Address, mark, release, Slice, takeSlice, takeZeros } from "../memory";
import { answerKeys } from "../set-keys";
import { Answer, tally } from "../shape";
import { EXTRA_OF_PAIR, extraIn, guessWeights, isEven, keep, leastToWorkOut, targetWeights } from "./chances";
import { Table } from "./table";

type Subset = u64;

export const MOST_FOR_BITS = 64;
/** A smaller subset is worked out sooner than it is fetched from the cache. */
const LEAST_TO_CACHE: u64 = 12;
const NOTE_BITS = 12;

/** A subset that has been worked out for this set. */
@unmanaged
class Note {
  subset: Subset;
  extra: f64;
  setNumber: u64;
}

let notes: Address = 0;
let setNumber: u64 = 0;
/** Per guess and answer, the words that give that guess the answer's colours. */
let alike: Slice<Subset> = changetype<Slice<Subset>>(0);
let rowLength = 0;
let words: Slice<Answer> = changetype<Slice<Answer>>(0);

export function prepareSmallSets(): void {
  notes = changetype<Address>(takeZeros<u8>((<i32>offsetof<Note>()) << NOTE_BITS));
  alike = takeSlice<Subset>(MOST_FOR_BITS * MOST_FOR_BITS);
  words = takeSlice<Answer>(MOST_FOR_BITS);
}

function sumOver(subset: Subset, weights: Slice<f64>): f64 {
  if (isEven) return <f64>(<i32>popcnt(subset));
  let sum: f64 = 0;
  for (; subset; subset &= subset - 1) sum += weights[words[<i32>ctz(subset)]];
  return sum;
}

function leavesPair(guess: i32, one: i32, other: i32): i32 {
  return <i32>(alike[guess * rowLength + one] >> other) & 1;
}

function extraOfEvenThree(subset: Subset): f64 {
  const a = <i32>ctz(subset);
  const b = <i32>ctz(subset & (subset - 1));
  const c = 63 - <i32>clz(subset);
  return 2 + <f64>(leavesPair(a, b, c) + leavesPair(b, a, c) + leavesPair(c, a, b)) * (EXTRA_OF_PAIR / 3);
}

function workOut(subset: Subset): f64 {
  const start = mark();
  const size = <i32>popcnt(subset);
  const members = takeSlice<i32>(size);
  for (let i = 0, rest = subset; rest; rest &= rest - 1) members[i++] = <i32>ctz(rest);
  // The groups of all guesses are listed first, with no branch that could be mispredicted.
  const groups = takeSlice<Subset>(size * size + 1);
  const ends = takeSlice<i32>(size);
  const least = <u64>leastToWorkOut();
  let count = 0;
  let inPairs = 0;
  for (let guess = 0; guess < size; guess++) {
    const row = alike.from(members[guess] * rowLength);
    for (let i = 0; i < size; i++) {
      const group = row[members[i]] & subset;
      groups[count] = group;
      count += <i32>(group >> members[i] === 1) & <i32>(popcnt(group) >= least);
      inPairs += <i32>(popcnt(group) === 2);
    }
    ends[guess] = count;
  }

  let sum: f64 = 0;
  if (isEven) {
    sum = <f64>(inPairs >> 1) * EXTRA_OF_PAIR - size;
    for (let i = 0; i < count; i++) sum += inline.always(extraOf(groups[i]));
  } else {
    for (let guess = 0, i = 0; guess < size; guess++) {
      let after = -targetWeights[words[members[guess]]];
      for (; i < ends[guess]; i++) after += extraOf(groups[i]);
      sum += guessWeights[words[members[guess]]] * after;
    }
  }
  release(start);
  return sumOver(subset, targetWeights) + sum / sumOver(subset, guessWeights);
}

function recallOrWorkOut(subset: Subset): f64 {
  const weight = sumOver(subset, targetWeights);
  if (weight === 0) return 0;
  if (popcnt(subset) < LEAST_TO_CACHE) return workOut(subset);
  let key: Key = i32x4.splat(0);
  for (let rest = subset; rest; rest &= rest - 1) key = i16x8.add(key, answerKeys[words[<i32>ctz(rest)]]);
  const value = recall(key);
  return value ? extraIn(value, weight) : keep(key, workOut(subset), weight);
}

function extraOf(subset: Subset): f64 {
  if (isEven && popcnt(subset) === 3) return extraOfEvenThree(subset);
  const note = changetype<Note>(
    notes + <Address>((subset * GOLDEN_GAMMA) >> (64 - NOTE_BITS)) * offsetof<Note>(),
  );
  if (note.subset === subset && note.setNumber === setNumber) return note.extra;
  const extra = recallOrWorkOut(subset);
  note.subset = subset;
  note.extra = extra;
  note.setNumber = setNumber;
  return extra;
}

/** The extra of the words at `places` in the table. */
export function extraOfSmallSet(table: Table, places: Slice<i32>, size: i32): f64 {
  const byPattern = changetype<Slice<Subset>>(tally);
  for (let guess = 0; guess < size; guess++) {
    const row = table.row(places[guess]);
    const target = alike.from(guess * size);
    for (let i = 0; i < size; i++) byPattern[row[places[i]]] |= (<Subset>1) << i;
    for (let i = 0; i < size; i++) target[i] = byPattern[row[places[i]]];
    for (let i = 0; i < size; i++) byPattern[row[places[i]]] = 0;
    words[guess] = table.words[places[guess]];
  }
  rowLength = size;
  setNumber++;
  return workOut(<Subset>-1 >> (MOST_FOR_BITS - size));
}
