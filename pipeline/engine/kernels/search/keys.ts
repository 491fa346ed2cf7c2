// A node's cache key: that of its set, plus a random number for each thing that limits play.
import { Key } from "../cache";
import { Ingredient, keyOfSet, randomFor } from "../set-keys";
import { GREEN, GREY, Guess, HARD, length, mode, NORMAL, Pattern } from "../shape";
import { wholeView } from "../view";
import { width } from "./moves";
import { Node } from "./node";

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
        ? randomFor(Ingredient.GREEN_LETTER, letter * 16 + position)
        : randomFor(Ingredient.COLOURED_LETTER, letter);
    key = i32x4.add(key, hint);
  }
  return key;
}

/** `effort` tells the searches apart whose totals may differ. */
export function keyOf(node: Node, effort: u64 = width): Key {
  let key = randomFor(Ingredient.LIMITS, (effort << 16) | (mode << 8) | node.depth);
  key = i32x4.add(key, keyOfSet(node.set, node.size));
  if (node.before.salt) key = i32x4.add(key, randomFor(Ingredient.SALT, node.before.salt));
  if (mode === NORMAL) return key;
  if (mode === HARD) return i32x4.add(key, hintKey(node.guess, node.pattern));
  return i32x4.add(key, randomFor(Ingredient.TURN, ((<u64>node.guess) << 16) | node.pattern));
}
