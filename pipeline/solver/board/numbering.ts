import { wordsOfOpener } from "../../rules/openers.ts";
import type { GameSpec } from "../../rules/spec.ts";
import { type Tiling, tilesOf } from "../../rules/tiles.ts";

/** Words and their letters, each numbered in the order in which it first comes. */
class WordTable {
  readonly letters: Uint16Array;
  readonly length: number;
  readonly numbers: Map<string, number>;
  private inClusters?: WordTable;

  constructor(
    readonly words: readonly string[],
    readonly tiling: Tiling,
    readonly alphabet = new Map<string, number>(),
  ) {
    this.length = words.length > 0 ? tilesOf(words[0], tiling).length : 0;
    this.letters = new Uint16Array(words.length * this.length);
    this.numbers = new Map();
    let next = 0;
    for (const word of words) {
      this.numbers.set(word, this.numbers.size);
      for (const tile of tilesOf(word, tiling)) {
        if (!alphabet.has(tile)) alphabet.set(tile, alphabet.size);
        this.letters[next++] = alphabet.get(tile) ?? 0;
      }
    }
  }

  clustered(): WordTable {
    this.inClusters ??= new WordTable(byLetters(this), this.tiling);
    return this.inClusters;
  }
}

/**
 * Orders words by the letters that they have, commonest letter first. Neighbours then split a set
 * much alike, and are legal together, so the search can pass over whole vectors of them.
 */
function byLetters({ words, letters, length, alphabet }: WordTable): string[] {
  const counts = new Array<number>(alphabet.size).fill(0);
  for (const letter of letters) counts[letter]++;
  const commonest = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const worths = new Float64Array(alphabet.size);
  for (const [place, letter] of commonest.entries()) worths[letter] = 2 ** -place;
  const sums = words.map((_, word) => {
    const own = letters.subarray(word * length, (word + 1) * length);
    return own.reduce(
      (sum, letter, position) => sum + (own.indexOf(letter) === position ? worths[letter] : 0),
      0,
    );
  });
  return [...words.keys()].sort((a, b) => sums[b] - sums[a]).map((word) => words[word]);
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
  private readonly inOrder: WordTable;

  constructor({ guesses, answers, forced, tiling }: GameSpec, isClustered = false) {
    const known = tables.get(guesses);
    this.inOrder = known?.tiling === tiling ? known : new WordTable(guesses, tiling);
    tables.set(guesses, this.inOrder);
    this.guesses = isClustered ? this.inOrder.clustered() : this.inOrder;
    const playable = this.guesses.words;
    const others = [...new Set([...answers, ...forced])].filter((word) => !this.guesses.numbers.has(word));
    this.others = new WordTable(others, tiling, new Map(this.guesses.alphabet));
    this.words = others.length > 0 ? [...playable, ...others] : playable;
    this.length = this.guesses.length;
    this.alphabetSize = this.others.alphabet.size;
  }

  has(word: string): boolean {
    return this.guesses.numbers.has(word) || this.others.numbers.has(word);
  }

  numberOf(word: string): number {
    const number =
      this.guesses.numbers.get(word) ??
      this.guesses.numbers.size + (this.others.numbers.get(word) ?? Number.NaN);
    if (Number.isNaN(number)) throw new Error(`${word} is not on the board`);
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

  /** Each word's place in the spec's order. */
  ranks(): number[] {
    return this.words.map((word, number) => this.inOrder.numbers.get(word) ?? number);
  }

  writeLetters(target: Uint16Array): void {
    target.set(this.guesses.letters);
    target.set(this.others.letters, this.guesses.letters.length);
  }
}
