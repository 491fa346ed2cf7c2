import type { GameSpec } from "../../rules/spec.ts";
import { type Tiling, tilesOf } from "../../rules/tiles.ts";

/** Words and their letters, each numbered in the order in which it first comes. */
class WordTable {
  readonly letters: Uint16Array;
  readonly length: number;
  readonly numbers: Map<string, number>;

  constructor(
    words: readonly string[],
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

  constructor({ guesses, answers, forced, tiling }: GameSpec) {
    const known = tables.get(guesses);
    this.guesses = known?.tiling === tiling ? known : new WordTable(guesses, tiling);
    tables.set(guesses, this.guesses);
    const others = [...new Set([...answers, ...forced])].filter((word) => !this.guesses.numbers.has(word));
    this.others = new WordTable(others, tiling, new Map(this.guesses.alphabet));
    this.words = others.length > 0 ? [...guesses, ...others] : guesses;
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

  wordsAt(numbers: readonly number[]): string[] {
    return numbers.map((number) => this.words[number]);
  }

  writeLetters(target: Uint16Array): void {
    target.set(this.guesses.letters);
    target.set(this.others.letters, this.guesses.letters.length);
  }
}
