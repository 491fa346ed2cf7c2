// A set's cache key is a sum of random numbers, one for each of its answers.
import { Key } from "./cache";
import { scramble } from "./hash";
import { Slice, takeSlice } from "./memory";
import { AnswerSet } from "./shape";

/** What a random number stands for. */
export enum Ingredient {
  ANSWER = 1,
  LIMITS = 2,
  GREEN_LETTER = 3,
  COLOURED_LETTER = 4,
  TURN = 5,
  SALT = 6,
  VIEW = 7,
}

export function randomFor(kind: Ingredient, value: u64): Key {
  const first = scramble(scramble(kind) + value);
  return i64x2(first, scramble(first + kind));
}

/** A table of the answers' numbers, which every thread shares. */
export let answerKeys: Slice<Key> = changetype<Slice<Key>>(0);

export function makeAnswerKeys(count: i32): Slice<Key> {
  const keys = takeSlice<Key>(count);
  for (let answer = 0; answer < count; answer++) keys[answer] = randomFor(Ingredient.ANSWER, answer);
  return keys;
}

export function useAnswerKeys(keys: Slice<Key>): void {
  answerKeys = keys;
}

export function keyOfSet(set: AnswerSet, size: i32): Key {
  const keys = answerKeys;
  let key = i32x4.splat(0);
  for (let i = 0; i < size; i++) key = i32x4.add(key, keys[set[i]]);
  return key;
}
