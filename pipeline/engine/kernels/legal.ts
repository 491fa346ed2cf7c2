// Which guesses a turn leaves legal, in hard and strict mode.
import { Address, Bytes } from "./memory";
import { GREEN, GREY, Guess, isNaive, length, mode, NORMAL, Pattern, Places, STRICT } from "./shape";
import { atLeast, equal, minus, splat, VECTOR } from "./simd";
import { View, wholeView } from "./view";

function requireLetter(view: View, position: i32, letter: i32, isThere: bool): void {
  const letters = view.lettersAt(position);
  const wanted = splat(letter);
  const flip = splat(isThere ? 0 : -1);
  const legal = view.legal;
  for (let at: Bytes = 0, end = view.rowBytes; at < end; at += VECTOR) {
    const passes = v128.xor(equal(letters.vector(at), wanted), flip);
    legal.setVector(at, v128.and(legal.vector(at), passes));
  }
}

function requireCopies(view: View, letter: i32, least: i32, most: i32): void {
  const wanted = splat(letter);
  const floor = splat(least);
  const ceiling = splat(most);
  const legal = view.legal;
  const rowBytes = view.rowBytes;
  const letters = view.letters;
  const end = rowBytes * length;
  for (let at: Bytes = 0; at < rowBytes; at += VECTOR) {
    const before = legal.vector(at);
    if (!v128.any_true(before)) continue;
    let copies = splat(0);
    for (let tile = at; tile < end; tile += rowBytes)
      copies = minus(copies, equal(letters.vector(tile), wanted));
    legal.setVector(at, v128.and(before, v128.and(atLeast(copies, floor), atLeast(ceiling, copies))));
  }
}

/** The view that is left after `guess` got `pattern`. */
export function afterTurn(before: View, guess: Guess, pattern: Pattern): View {
  if (mode === NORMAL) return before;
  const view = before.withOwnMask();
  memory.copy(changetype<Address>(view.legal), changetype<Address>(before.legal), view.rowBytes);

  let coloured: Places = 0;
  let greens: Places = 0;
  for (let position = 0, digits = pattern; position < length; position++, digits /= 3) {
    coloured |= (<i32>(digits % 3 !== GREY)) << position;
    greens |= (<i32>(digits % 3 === GREEN)) << position;
    if (digits % 3 === GREEN) requireLetter(view, position, wholeView.letterAt(guess, position), true);
    else if (mode === STRICT) requireLetter(view, position, wholeView.letterAt(guess, position), false);
  }

  for (let position = 0; position < length; position++) {
    const letter = wholeView.letterAt(guess, position);
    const places = wholeView.placesOf(guess, letter);
    if (ctz(places) !== position) continue;
    const least = isNaive ? min(popcnt(places & coloured), 1) : popcnt(places & coloured);
    // A grey copy shows that the answer has no more of the letter.
    const isExact = mode === STRICT && (places & ~coloured) !== 0;
    if (isExact || least > popcnt(places & greens))
      requireCopies(view, letter, least, isExact ? least : length);
  }
  return view;
}
