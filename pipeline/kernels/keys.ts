// A position's cache key: a sum of random numbers, one for each answer and each thing that limits play.
import { HARD, length, mode, NORMAL, take, width } from "./board";
import { intAt, scramble, VECTOR } from "./cells";
import { GREEN, GREY } from "./legal";
import { board, View } from "./view";

const ANSWER = 1;
const LIMITS = 2;
const GREEN_LETTER = 3;
const COLOURED_LETTER = 4;
const TURN = 5;
const SALT = 6;

function randomFor(kind: u64, value: u64): v128 {
  const first = scramble(scramble(kind) + value);
  return i64x2(first, scramble(first + kind));
}

/** A table of the answers' numbers, which every thread shares. */
let answerKeys: usize = 0;

export function makeAnswerKeys(count: i32): usize {
  const keys = take(<usize>count * VECTOR);
  for (let answer = 0; answer < count; answer++)
    v128.store(keys + <usize>answer * VECTOR, randomFor(ANSWER, answer));
  return keys;
}

export function useAnswerKeys(keys: usize): void {
  answerKeys = keys;
}

/**
 * In hard mode a turn's hints include all earlier ones, since its guess had to keep them. So the
 * last turn's greens and coloured letters say all there is about which guesses are legal.
 */
function hintKey(guess: i32, pattern: i32): v128 {
  let key = i32x4.splat(0);
  for (let position = 0, digits = pattern; position < length; position++, digits /= 3) {
    if (digits % 3 === GREY) continue;
    const letter = board.letterAt(guess, position);
    const hint =
      digits % 3 === GREEN
        ? randomFor(GREEN_LETTER, letter * 16 + position)
        : randomFor(COLOURED_LETTER, letter);
    key = i32x4.add(key, hint);
  }
  return key;
}

/** The key of `set` with `depth` guesses left, where `guess` got `pattern` in the view `before`. */
export function keyOf(set: usize, size: i32, depth: i32, before: View, guess: i32, pattern: i32): v128 {
  let key = randomFor(LIMITS, ((<u64>width) << 16) | (mode << 8) | depth);
  for (let i = 0; i < size; i++) key = i32x4.add(key, v128.load(answerKeys + <usize>intAt(set, i) * VECTOR));
  if (before.salt) key = i32x4.add(key, randomFor(SALT, before.salt));
  if (mode === NORMAL) return key;
  return i32x4.add(
    key,
    mode === HARD ? hintKey(guess, pattern) : randomFor(TURN, ((<u64>guess) << 16) | pattern),
  );
}
