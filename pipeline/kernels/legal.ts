// Which guesses a turn leaves legal, in hard and strict mode.
import { isNaive, length, mode, NORMAL, STRICT, take } from "./board";
import { atLeast, equal, minus, splat, VECTOR } from "./cells";
import { board, View } from "./view";

export const GREY = 0;
export const GREEN = 2;

function requireLetter(view: View, position: i32, letter: i32, isThere: bool): void {
  const letters = view.letters + <usize>position * view.width;
  const wanted = splat(letter);
  const flip = splat(isThere ? 0 : -1);
  const legal = view.legal;
  for (let at: usize = 0, end = view.width; at < end; at += VECTOR) {
    const passes = v128.xor(equal(v128.load(letters + at), wanted), flip);
    v128.store(legal + at, v128.and(v128.load(legal + at), passes));
  }
}

function requireCopies(view: View, letter: i32, least: i32, most: i32): void {
  const wanted = splat(letter);
  const floor = splat(least);
  const ceiling = splat(most);
  const legal = view.legal;
  const width = view.width;
  const first = view.letters;
  const end = first + width * length;
  for (let at: usize = 0; at < width; at += VECTOR) {
    const before = v128.load(legal + at);
    if (!v128.any_true(before)) continue;
    let copies = splat(0);
    for (let letters = first + at; letters < end; letters += width) {
      copies = minus(copies, equal(v128.load(letters), wanted));
    }
    v128.store(legal + at, v128.and(before, v128.and(atLeast(copies, floor), atLeast(ceiling, copies))));
  }
}

/** The view that is left after `guess`, a column of the whole matrix, got `pattern`. */
export function afterTurn(before: View, guess: i32, pattern: i32): View {
  if (mode === NORMAL) return before;
  const view = before.copy();
  view.legal = take(view.width);
  memory.copy(view.legal, before.legal, view.width);

  let coloured = 0;
  let greens = 0;
  for (let position = 0, digits = pattern; position < length; position++, digits /= 3) {
    coloured |= (<i32>(digits % 3 !== GREY)) << position;
    greens |= (<i32>(digits % 3 === GREEN)) << position;
    if (digits % 3 === GREEN) requireLetter(view, position, board.letterAt(guess, position), true);
    else if (mode === STRICT) requireLetter(view, position, board.letterAt(guess, position), false);
  }

  for (let position = 0; position < length; position++) {
    const letter = board.letterAt(guess, position);
    const places = board.placesOf(guess, letter);
    if (ctz(places) !== position) continue;
    const least = isNaive ? min(popcnt(places & coloured), 1) : popcnt(places & coloured);
    // A grey copy shows that the answer has no more of the letter.
    const isExact = mode === STRICT && (places & ~coloured) !== 0;
    if (isExact || least > popcnt(places & greens))
      requireCopies(view, letter, least, isExact ? least : length);
  }
  return view;
}
