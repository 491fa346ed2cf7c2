// Drops the guesses that cannot do better than another, for a set of answers and all its subsets.
//
// A tile is idle if it tells nothing about the set. A guess's outline is its tiles with the idle ones
// blanked, and guesses with the same outline split the set alike. In normal mode a guess is also no
// better than one whose outline contains its own, since that one tells all that it tells.
import { alphabetSize, length, mark, mode, NORMAL, release, take, takeInts } from "./board";
import { intAt, setInt } from "./cells";
import { listLegal, View } from "./view";

/** Beyond this, an outline has too many parts to look them all up. */
const LONGEST_FOR_PARTS = 6;
const SPREAD: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

@unmanaged
class LetterUse {
  /** How many of the answers have the letter. */
  answers: i32;
  placesInAny: i32;
  placesInAll: i32;
  leastCopies: i32;
  mostCopies: i32;
}

function useOf(uses: usize, letter: i32): LetterUse {
  return changetype<LetterUse>(uses + <usize>letter * offsetof<LetterUse>());
}

function letterUses(view: View, set: usize, size: i32): usize {
  const uses = take(<usize>alphabetSize * offsetof<LetterUse>());
  memory.fill(uses, 0, <usize>alphabetSize * offsetof<LetterUse>());
  for (let i = 0; i < size; i++) {
    const column = intAt(view.ownColumns, intAt(set, i));
    for (let position = 0; position < length; position++) {
      const letter = view.letterAt(column, position);
      const places = view.placesOf(column, letter);
      if (ctz(places) !== position) continue;
      const use = useOf(uses, letter);
      const isFirst = use.answers++ === 0;
      use.placesInAny |= places;
      use.placesInAll = isFirst ? places : use.placesInAll & places;
      use.leastCopies = isFirst ? popcnt(places) : min(use.leastCopies, popcnt(places));
      use.mostCopies = max(use.mostCopies, popcnt(places));
    }
  }
  return uses;
}

/** The positions at which a letter is not idle. In hard mode, any colour limits the guesses to come. */
function tellingPlaces(use: LetterUse, size: i32): i32 {
  if (use.answers === 0) return 0;
  const isCountKnown = use.answers === size && use.leastCopies === use.mostCopies;
  return mode === NORMAL && isCountKnown ? use.placesInAny & ~use.placesInAll : -1;
}

/** Each column's outline, packed into 64 bits. */
function outlinesOf(view: View, set: usize, size: i32, columns: usize, count: i32, bits: i32): usize {
  const uses = letterUses(view, set, size);
  const outlines = take(<usize>count * 8);
  memory.fill(outlines, 0, <usize>count * 8);
  const parts = take(<usize>alphabetSize * 8);
  for (let position = 0; position < length; position++) {
    for (let letter = 0; letter < alphabetSize; letter++) {
      const tells = (tellingPlaces(useOf(uses, letter), size) >> position) & 1;
      store<u64>(parts + <usize>letter * 8, tells ? (<u64>(letter + 1)) << (position * bits) : 0);
    }
    for (let i = 0; i < count; i++) {
      const part = load<u64>(parts + <usize>view.letterAt(intAt(columns, i), position) * 8);
      store<u64>(outlines + <usize>i * 8, load<u64>(outlines + <usize>i * 8) | part);
    }
  }
  return outlines;
}

// A hash table from an outline to the first index that has it, plus one.
let slots: usize = 0;
let slotBits = 0;

function slotFor(outline: u64, outlines: usize): i32 {
  let slot = <i32>((outline * SPREAD) >> (64 - slotBits));
  while (intAt(slots, slot) && load<u64>(outlines + <usize>(intAt(slots, slot) - 1) * 8) !== outline) {
    slot = (slot + 1) & ((1 << slotBits) - 1);
  }
  return slot;
}

/** Unmarks each guess whose outline is a proper part of `outline`. */
function dropParts(outline: u64, bits: i32, outlines: usize, isKept: usize, parts: usize): void {
  store<u64>(parts, 0);
  let count = 1;
  for (let position = 0; position < length; position++) {
    const tile = outline & ((((<u64>1) << bits) - 1) << (position * bits));
    if (tile === 0) continue;
    for (let i = 0; i < count; i++)
      store<u64>(parts + <usize>(count + i) * 8, load<u64>(parts + <usize>i * 8) | tile);
    count *= 2;
  }
  for (let i = 0; i < count - 1; i++) {
    store<u8>(isKept + intAt(slots, slotFor(load<u64>(parts + <usize>i * 8), outlines)), 0);
  }
}

/** Writes the legal columns that are worth trying, and returns their number. The answers always are. */
export function listWorthwhile(view: View, set: usize, size: i32, columns: usize): i32 {
  const count = listLegal(view, columns);
  const bits = 32 - clz(alphabetSize);
  if (bits * length > 64) return count;

  const start = mark();
  const outlines = outlinesOf(view, set, size, columns, count, bits);
  slotBits = 33 - clz(count);
  slots = takeInts(1 << slotBits);
  memory.fill(slots, 0, (<usize>4) << slotBits);
  // Indexed as the slots count, from one; a miss lands harmlessly on zero.
  const isKept = take(count + 1);
  for (let i = 0; i < count; i++) {
    const slot = slotFor(load<u64>(outlines + <usize>i * 8), outlines);
    store<u8>(isKept + i + 1, intAt(slots, slot) === 0);
    if (intAt(slots, slot) === 0) setInt(slots, slot, i + 1);
  }
  if (mode === NORMAL && length <= LONGEST_FOR_PARTS) {
    const parts = take((<usize>8) << LONGEST_FOR_PARTS);
    for (let i = 0; i < count; i++) {
      if (load<u8>(isKept + i + 1))
        dropParts(load<u64>(outlines + <usize>i * 8), bits, outlines, isKept, parts);
    }
  }

  const isAnswer = take(view.columns);
  memory.fill(isAnswer, 0, view.columns);
  for (let i = 0; i < size; i++) store<u8>(isAnswer + intAt(view.ownColumns, intAt(set, i)), 1);
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const column = intAt(columns, i);
    setInt(columns, kept, column);
    kept += <i32>(load<u8>(isKept + i + 1) | load<u8>(isAnswer + column));
  }
  release(start);
  return kept;
}
