// Drops the guesses that cannot do better than another, for a set of answers and all its subsets.
//
// A tile is idle if it tells nothing about the set. A guess's outline is its tiles with the idle ones
// blanked, and guesses with the same outline split the set alike. In normal mode a guess is also no
// better than one whose outline contains its own, since that one tells all that it tells.
import { GOLDEN_GAMMA } from "../hash";
import { Address, Bytes, mark, release, Slice, takeSlice, takeZeros } from "../memory";
import { AnswerSet, alphabetSize, Column, length, mode, NORMAL, Places } from "../shape";
import { listLegal, View } from "../view";

/** Some bits for each position: its letter plus one, or zero where the tile is idle. */
type Outline = u64;

/** Beyond this, an outline has too many parts to look them all up. */
const LONGEST_FOR_PARTS = 6;

@unmanaged
class LetterUse {
  /** How many of the answers have the letter. */
  answers: i32;
  placesInAny: Places;
  placesInAll: Places;
  leastCopies: i32;
  mostCopies: i32;

  /** The use of the letter that is `steps` further on. */
  next(steps: i32): LetterUse {
    return changetype<LetterUse>(changetype<Address>(this) + <Bytes>steps * offsetof<LetterUse>());
  }
}

/** The first letter's use, which the others' follow. */
function letterUses(view: View, set: AnswerSet, size: i32): LetterUse {
  const uses = changetype<LetterUse>(takeZeros<u8>(alphabetSize * <i32>offsetof<LetterUse>()));
  for (let i = 0; i < size; i++) {
    const column = view.ownColumns[set[i]];
    for (let position = 0; position < length; position++) {
      const letter = view.letterAt(column, position);
      const places = view.placesOf(column, letter);
      if (ctz(places) !== position) continue;
      const use = uses.next(letter);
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
function tellingPlaces(use: LetterUse, size: i32): Places {
  if (use.answers === 0) return 0;
  const isCountKnown = use.answers === size && use.leastCopies === use.mostCopies;
  return mode === NORMAL && isCountKnown ? use.placesInAny & ~use.placesInAll : -1;
}

function outlinesOf(
  view: View,
  set: AnswerSet,
  size: i32,
  columns: Slice<Column>,
  count: i32,
  bits: i32,
): Slice<Outline> {
  const uses = letterUses(view, set, size);
  const outlines = takeZeros<Outline>(count);
  const parts = takeSlice<Outline>(alphabetSize);
  for (let position = 0; position < length; position++) {
    for (let letter = 0; letter < alphabetSize; letter++) {
      const tells = (tellingPlaces(uses.next(letter), size) >> position) & 1;
      parts[letter] = tells ? (<Outline>(letter + 1)) << (position * bits) : 0;
    }
    const letters = view.lettersAt(position);
    for (let i = 0; i < count; i++) outlines[i] |= parts[letters[columns[i]]];
  }
  return outlines;
}

// A hash table from an outline to the index of its first guess in code point order, plus one.
let slots: Slice<i32> = changetype<Slice<i32>>(0);
let slotBits = 0;

function slotFor(outline: Outline, outlines: Slice<Outline>): i32 {
  let slot = <i32>((outline * GOLDEN_GAMMA) >> (64 - slotBits));
  while (slots[slot] && outlines[slots[slot] - 1] !== outline) slot = (slot + 1) & ((1 << slotBits) - 1);
  return slot;
}

// Most parts are no kept guess's outline. This counts the kept ones by a hash, which says so without a search.
let census: Slice<u8> = changetype<Slice<u8>>(0);
const CENSUS_EXTRA_BITS = 3;
const FULL_COUNT: u8 = 255;

function countInCensus(outline: Outline, change: i32): void {
  const place = placeInCensus(outline);
  if (census[place] !== FULL_COUNT) census[place] += <u8>change;
}

function placeInCensus(outline: Outline): i32 {
  return <i32>((outline * GOLDEN_GAMMA) >> (64 - slotBits - CENSUS_EXTRA_BITS));
}

/** Unmarks each guess whose outline is a proper part of `outline`. */
function dropParts(
  outline: Outline,
  bits: i32,
  outlines: Slice<Outline>,
  isKept: Slice<u8>,
  parts: Slice<Outline>,
): void {
  parts[0] = 0;
  let count = 1;
  for (let position = 0; position < length; position++) {
    const tile = outline & ((((<Outline>1) << bits) - 1) << (position * bits));
    if (tile === 0) continue;
    for (let i = 0; i < count; i++) parts[count + i] = parts[i] | tile;
    count *= 2;
  }
  for (let i = 0; i < count - 1; i++) {
    if (census[placeInCensus(parts[i])] === 0) continue;
    const index = slots[slotFor(parts[i], outlines)];
    if (index > 0 && isKept[index]) countInCensus(parts[i], -1);
    isKept[index] = 0;
  }
}

/** Writes the legal columns that are worth trying, and returns their number. The answers always are. */
export function listWorthwhile(view: View, set: AnswerSet, size: i32, columns: Slice<Column>): i32 {
  const count = listLegal(view, columns);
  const bits = 32 - clz(alphabetSize);
  if (bits * length > 64) return count;

  const start = mark();
  const outlines = outlinesOf(view, set, size, columns, count, bits);
  slotBits = 33 - clz(count);
  slots = takeZeros<i32>(1 << slotBits);
  // Indexed as the slots count, from one; a miss lands harmlessly on zero.
  const isKept = takeSlice<u8>(count + 1);
  for (let i = 0; i < count; i++) {
    const slot = slotFor(outlines[i], outlines);
    const twin = slots[slot];
    const isFirst = twin === 0 || view.rankOf(columns[i]) < view.rankOf(columns[twin - 1]);
    isKept[i + 1] = <u8>isFirst;
    if (!isFirst) continue;
    isKept[twin] = 0;
    slots[slot] = i + 1;
  }
  if (mode === NORMAL && length <= LONGEST_FOR_PARTS) {
    const parts = takeSlice<Outline>(1 << LONGEST_FOR_PARTS);
    census = takeZeros<u8>(1 << (slotBits + CENSUS_EXTRA_BITS));
    for (let i = 0; i < count; i++) if (isKept[i + 1]) countInCensus(outlines[i], 1);
    for (let i = 0; i < count; i++) if (isKept[i + 1]) dropParts(outlines[i], bits, outlines, isKept, parts);
  }

  const isAnswer = takeZeros<u8>(view.columns);
  for (let i = 0; i < size; i++) isAnswer[view.ownColumns[set[i]]] = 1;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const column = columns[i];
    columns[kept] = column;
    kept += <i32>(isKept[i + 1] | isAnswer[column]);
  }
  release(start);
  return kept;
}
