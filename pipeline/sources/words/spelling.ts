import { foldWord, type Tiler, type Tiling, tilerFor } from "../../game/tiles.ts";
import { quote } from "../formats/table.ts";
import { LIMITS } from "../limits.ts";

const PLAIN_LOWER = /^[a-z]+$/;
export const PLAIN = /^[A-Za-z]+$/;
const LETTERS = /^\p{L}(?:[\p{L}\p{M}]|\u200c|\u200d)*$/u;
// Soft hyphens, zero-width spaces and direction marks come along when text is copied from a page.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

export function caseStyle(text: string): "lower" | "upper" | "capitalised" | "other" {
  if (PLAIN_LOWER.test(text)) return "lower";
  if (!/[\p{Lu}\p{Lt}]/u.test(text)) return /\p{Ll}/u.test(text) ? "lower" : "other";
  // ß has no everyday capital, so it stays in words that are written in capitals.
  if (!/(?!ß)\p{Ll}/u.test(text)) return "upper";
  return /^[\p{Lu}\p{Lt}]/u.test(text) ? "capitalised" : "other";
}

/** Which entries are words, and how they fold, by the game's tiling. */
export class SpellingRules {
  private readonly tiler: Tiler;

  constructor(private readonly tiling: Tiling) {
    this.tiler = tilerFor(tiling);
  }

  /** The folded word, or undefined if the text is none. */
  wordOf(text: string): string | undefined {
    if (text.length > LIMITS.entryCharacters) return undefined;
    const { alphabet } = this.tiler;
    if (!alphabet) {
      if (PLAIN_LOWER.test(text)) return text;
      if (!this.tiling.locale && PLAIN.test(text)) return text.toLowerCase();
    }
    const word = this.fold(text);
    const fits = alphabet ? this.tiler.cut(word).every((tile) => alphabet.has(tile)) : LETTERS.test(word);
    return fits && word !== "" ? word : undefined;
  }

  isWord(text: string): boolean {
    return this.wordOf(text) !== undefined;
  }

  isTile(tile: string): boolean {
    return this.tiler.alphabet?.has(tile) ?? LETTERS.test(tile);
  }

  /** A # before a digit numbers a puzzle, as in "#900 CRANE". */
  isComment(text: string): boolean {
    return /^(?:#(?!\d)|\/\/)/.test(text) && !this.isTile(text[0]);
  }

  lengthOf(text: string): number {
    return this.tiles(text).length;
  }

  tiles(text: string): string[] {
    return this.tiler.cut(this.fold(text.slice(0, LIMITS.entryCharacters)));
  }

  /** Why `wordOf` refuses the text. */
  faultOf(text: string): string {
    if (text.length > LIMITS.entryCharacters) return "is too long to be a word";
    const stray = this.tiles(text).find((tile) => !this.isTile(tile));
    if (stray === undefined) return "has no word";
    if (/\s/.test(text)) return "has a space";
    return `has ${quote(stray)}, which is not ${this.tiler.alphabet ? "in the alphabet" : "a letter"}`;
  }

  private fold(text: string): string {
    return foldWord(text.replace(INVISIBLE, ""), this.tiling.locale);
  }
}
