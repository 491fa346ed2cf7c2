// Works out the extra of up to 64 words. Their subsets are bits, and all guesses are tried at once with SIMD.
import { Key, recall } from "../cache";
import { GOLDEN_GAMMA } from "../hash";
import { Address, Bytes, mark, release, Slice, takeSlice, takeZeros } from "../memory";
import { answerKeys } from "../set-keys";
import { Answer } from "../shape";
import { CELL, Cells, equal, LANES, laneBits, minus, splat, takeCells } from "../simd";
import {
  EXTRA_OF_PAIR,
  extraIn,
  extraOfEvenThree,
  guessWeights,
  isEven,
  keep,
  LEAST_TO_CACHE,
  leastToWorkOut,
  targetWeights,
} from "./chances";
import { Table } from "./table";

type Subset = u64;

export const MOST_FOR_BITS = 64;
const NOTE_BITS = 10;

/** A subset that has been worked out for this set. */
@unmanaged
class Note {
  subset: Subset;
  extra: f64;
  setNumber: u64;
}

let notes: Address = 0;
let setNumber: u64 = 0;
let words: Slice<Answer> = changetype<Slice<Answer>>(0);
let wordCount = 0;
/** The set's patterns twice over: with a row for each guess, and with a row for each answer. */
let byGuess: Cells = changetype<Cells>(0);
let byAnswer: Cells = changetype<Cells>(0);

export function prepareSmallSets(): void {
  notes = changetype<Address>(takeZeros<u8>((<i32>offsetof<Note>()) << NOTE_BITS));
  words = takeSlice<Answer>(MOST_FOR_BITS);
  byGuess = takeCells(<Bytes>(MOST_FOR_BITS * MOST_FOR_BITS) * CELL);
  byAnswer = takeCells(<Bytes>(MOST_FOR_BITS * MOST_FOR_BITS) * CELL);
}

function rowOf(patterns: Cells, word: i32): Cells {
  return patterns.after(<Bytes>(word * MOST_FOR_BITS) * CELL);
}

function sumOver(subset: Subset, weights: Slice<f64>): f64 {
  if (isEven) return <f64>(<i32>popcnt(subset));
  let sum: f64 = 0;
  for (; subset; subset &= subset - 1) sum += weights[words[<i32>ctz(subset)]];
  return sum;
}

/** The words that give `guess` the same colours as `answer` does. Bits past the set are noise. */
function groupOf(guess: i32, answer: i32): Subset {
  const row = rowOf(byGuess, guess);
  const wanted = splat(row[answer]);
  let group = <Subset>laneBits(equal(row.vector(0), wanted));
  for (let first = LANES; first < wordCount; first += LANES)
    group |= (<Subset>laneBits(equal(row.vector(<Bytes>first * CELL), wanted))) << first;
  return group;
}

/**
 * Finds each group that must be worked out, by the member that makes it large enough: `guessesOf` gets
 * the guesses for which a member does so. Returns the number of groups of two or more.
 */
function findGroups(subset: Subset, rows: Slice<Cells>, size: i32, guessesOf: Slice<Subset>): i32 {
  const enough = splat(leastToWorkOut() - 1);
  let shared = 0;
  for (let first = 0; first < wordCount; first += LANES) {
    const guesses = <i32>(subset >> first) & ((1 << LANES) - 1);
    if (!guesses) continue;
    const at = <Bytes>first * CELL;
    for (let i = 1; i < size; i++) {
      const pattern = rows[i].vector(at);
      let earlier = minus(splat(0), equal(pattern, rows[0].vector(at)));
      for (let j = 1; j < i; j++) earlier = minus(earlier, equal(pattern, rows[j].vector(at)));
      shared += popcnt(laneBits(equal(earlier, splat(1))) & guesses);
      guessesOf[i] |= (<Subset>(laneBits(equal(earlier, enough)) & guesses)) << first;
    }
  }
  return shared;
}

function workOut(subset: Subset): f64 {
  const start = mark();
  const size = <i32>popcnt(subset);
  const members = takeSlice<i32>(size);
  const rows = takeSlice<Cells>(size);
  const guessesOf = takeSlice<Subset>(size);
  for (let i = 0, rest = subset; rest; rest &= rest - 1, i++) {
    members[i] = <i32>ctz(rest);
    rows[i] = rowOf(byAnswer, <i32>ctz(rest));
    guessesOf[i] = 0;
  }
  let pairs = inline.always(findGroups(subset, rows, size, guessesOf));
  let sum: f64 = 0;
  for (let i = 1; i < size; i++) {
    for (let guesses = guessesOf[i]; guesses; guesses &= guesses - 1, pairs--) {
      const guess = <i32>ctz(guesses);
      const extra = inline.always(extraOf(inline.always(groupOf(guess, members[i])) & subset));
      sum += isEven ? extra : guessWeights[words[guess]] * extra;
    }
  }
  release(start);
  if (isEven) return <f64>(size - 1) + (sum + pairs * EXTRA_OF_PAIR) / size;
  // A word that is drawn takes no further guess as the target.
  for (let rest = subset; rest; rest &= rest - 1) {
    const word = words[<i32>ctz(rest)];
    sum -= guessWeights[word] * targetWeights[word];
  }
  return sumOver(subset, targetWeights) + sum / sumOver(subset, guessWeights);
}

function recallOrWorkOut(subset: Subset): f64 {
  if (<i32>popcnt(subset) < LEAST_TO_CACHE) return workOut(subset);
  const weight = sumOver(subset, targetWeights);
  if (weight === 0) return 0;
  let key: Key = i32x4.splat(0);
  for (let rest = subset; rest; rest &= rest - 1) key = i16x8.add(key, answerKeys[words[<i32>ctz(rest)]]);
  const value = recall(key);
  return value ? extraIn(value, weight) : keep(key, workOut(subset), weight);
}

function extraOf(subset: Subset): f64 {
  if (isEven && popcnt(subset) === 3) {
    const a = <i32>ctz(subset);
    const b = <i32>ctz(subset & (subset - 1));
    const c = 63 - <i32>clz(subset);
    return inline.always(extraOfEvenThree(rowOf(byGuess, a), rowOf(byGuess, b), rowOf(byGuess, c), a, b, c));
  }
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
  for (let guess = 0; guess < size; guess++) {
    const source = table.row(places[guess]);
    const row = rowOf(byGuess, guess);
    for (let i = 0, column = byAnswer.after(<Bytes>guess * CELL); i < size; i++, column = rowOf(column, 1)) {
      const pattern = source[places[i]];
      row[i] = pattern;
      column[0] = pattern;
    }
    words[guess] = table.words[places[guess]];
  }
  wordCount = size;
  setNumber++;
  return workOut(<Subset>-1 >> (MOST_FOR_BITS - size));
}
