import { wordsOfOpener } from "../../game/openers.ts";
import type { GameSpec } from "../../game/spec.ts";
import { type Tiling, tilesOf } from "../../game/tiles.ts";

/** Words and their letters, each with a number. */
interface WordTable {
  words: readonly string[];
  numbers: Map<string, number>;
  /** `length` to a word. */
  letters: Uint16Array;
  length: number;
  tiling: Tiling;
  alphabet: Map<string, number>;
  /** Where the words have been put in another order: the place that each came from. */
  origins?: Int32Array;
}

function numbered(words: readonly string[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const word of words) numbers.set(word, numbers.size);
  return numbers;
}

/** Numbers words and letters in the order in which they first come. */
function tableOf(words: readonly string[], tiling: Tiling, alphabet = new Map<string, number>()): WordTable {
  const length = words.length > 0 ? tilesOf(words[0], tiling).length : 0;
  const letters = new Uint16Array(words.length * length);
  let next = 0;
  for (const word of words) {
    for (const tile of tilesOf(word, tiling)) {
      if (!alphabet.has(tile)) alphabet.set(tile, alphabet.size);
      letters[next++] = alphabet.get(tile) ?? 0;
    }
  }
  return { words, numbers: numbered(words), letters, length, tiling, alphabet };
}

/**
 * Orders words by the letters that they have, commonest letter first. Neighbours then split a set
 * much alike, and are legal together, so the search can pass over whole vectors of them.
 */
function clustered(table: WordTable): WordTable {
  const { letters, length, alphabet } = table;
  const counts = new Int32Array(alphabet.size);
  for (let tile = 0; tile < letters.length; tile++) counts[letters[tile]]++;
  const bits = new Int32Array(alphabet.size);
  for (const [place, letter] of [...counts.keys()].sort((a, b) => counts[b] - counts[a]).entries())
    bits[letter] = Math.floor(2 ** (29 - place));
  const has = new Int32Array(table.words.length);
  for (let tile = 0; tile < letters.length; tile++) has[Math.floor(tile / length)] |= bits[letters[tile]];

  // Plain numbers sort several times as fast as a comparison does, so each holds both its key and its place.
  const count = has.length;
  const sorted = Float64Array.from(has, (key, place) => (2 ** 30 - key) * count + place).sort();
  const origins = Int32Array.from(sorted, (both) => both % count);
  const words = Array.from(origins, (place) => table.words[place]);
  const moved = letters.map(
    (_, tile) => letters[origins[Math.floor(tile / length)] * length + (tile % length)],
  );
  return { ...table, words, numbers: numbered(words), letters: moved, origins };
}

// An open game asks about the same dictionary again and again, and numbering it is most of a late turn's work.
const tables = new WeakMap<readonly string[], WordTable>();

/** A spec's words as the kernels know them: its guesses, and then those that can only be forced. */
export class Numbering {
  readonly words: readonly string[];
  readonly length: number;
  readonly alphabetSize: number;
  private readonly guesses: WordTable;
  private readonly others: WordTable;

  constructor({ guesses, answers, forced, tiling }: GameSpec, isClustered = false) {
    const known = tables.get(guesses);
    const inOrder = known?.tiling === tiling ? known : tableOf(guesses, tiling);
    tables.set(guesses, inOrder);
    this.guesses = isClustered ? clustered(inOrder) : inOrder;
    const others = [...new Set([...answers, ...forced])].filter((word) => !inOrder.numbers.has(word));
    this.others = tableOf(others, tiling, new Map(inOrder.alphabet));
    this.words = others.length > 0 ? [...this.guesses.words, ...others] : this.guesses.words;
    this.length = inOrder.length;
    this.alphabetSize = this.others.alphabet.size;
  }

  has(word: string): boolean {
    return this.guesses.numbers.has(word) || this.others.numbers.has(word);
  }

  numberOf(word: string): number {
    const number =
      this.guesses.numbers.get(word) ??
      this.guesses.numbers.size + (this.others.numbers.get(word) ?? Number.NaN);
    if (Number.isNaN(number)) throw new Error(`${word} is not on the workspace`);
    return number;
  }

  /** An opener's one word, or the two of a fixed pair. */
  wordsOf(opener: string): string[] {
    return wordsOfOpener(opener, { length: this.length, tiling: this.guesses.tiling });
  }

  numbersOf(opener: string): number[] {
    return this.wordsOf(opener).map((word) => this.numberOf(word));
  }

  wordsAt(numbers: readonly number[]): string[] {
    return numbers.map((number) => this.words[number]);
  }

  /** Writes each word's place in the spec's order. */
  writeRanks(target: Int32Array): void {
    for (let number = 0; number < target.length; number++) target[number] = number;
    target.set(this.guesses.origins ?? []);
  }

  writeLetters(target: Uint16Array): void {
    target.set(this.guesses.letters);
    target.set(this.others.letters, this.guesses.letters.length);
  }
}
