// A node's cache key: a sum of random numbers, one for each answer and each thing that limits play.
import { scramble } from "../hash";
import { Slice, takeSlice } from "../memory";
import { GREEN, GREY, Guess, HARD, length, mode, NORMAL, Pattern } from "../shape";
import { wholeView } from "../view";
import { Key } from "./cache";
import { width } from "./moves";
import { Node } from "./node";

const ANSWER = 1;
const LIMITS = 2;
const GREEN_LETTER = 3;
const COLOURED_LETTER = 4;
const TURN = 5;
const SALT = 6;

function randomFor(kind: u64, value: u64): Key {
  const first = scramble(scramble(kind) + value);
  return i64x2(first, scramble(first + kind));
}

/** A table of the answers' numbers, which every thread shares. */
let answerKeys: Slice<Key> = changetype<Slice<Key>>(0);

export function makeAnswerKeys(count: i32): Slice<Key> {
  const keys = takeSlice<Key>(count);
  for (let answer = 0; answer < count; answer++) keys[answer] = randomFor(ANSWER, answer);
  return keys;
}

export function useAnswerKeys(keys: Slice<Key>): void {
  answerKeys = keys;
}

/**
 * In hard mode a turn's hints include all earlier ones, since its guess had to keep them. So the
 * last turn's greens and coloured letters say all there is about which guesses are legal.
 */
function hintKey(guess: Guess, pattern: Pattern): Key {
  let key = i32x4.splat(0);
  for (let position = 0, digits = pattern; position < length; position++, digits /= 3) {
    if (digits % 3 === GREY) continue;
    const letter = wholeView.letterAt(guess, position);
    const hint =
      digits % 3 === GREEN
        ? randomFor(GREEN_LETTER, letter * 16 + position)
        : randomFor(COLOURED_LETTER, letter);
    key = i32x4.add(key, hint);
  }
  return key;
}

export function keyOf(node: Node): Key {
  let key = randomFor(LIMITS, ((<u64>width) << 16) | (mode << 8) | node.depth);
  for (let i = 0, set = node.set, size = node.size; i < size; i++) key = i32x4.add(key, answerKeys[set[i]]);
  if (node.before.salt) key = i32x4.add(key, randomFor(SALT, node.before.salt));
  if (mode === NORMAL) return key;
  if (mode === HARD) return i32x4.add(key, hintKey(node.guess, node.pattern));
  return i32x4.add(key, randomFor(TURN, ((<u64>node.guess) << 16) | node.pattern));
}
