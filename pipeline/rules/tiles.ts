export const MIN_LENGTH = 2;
export const MAX_LENGTH = 10;

// Characters that never join a neighbour, and so spare the slow segmenter: Latin, Greek, Cyrillic,
// the letters of Hebrew and Arabic, kana, Han and whole Hangul syllables.
const ONE_TILE_PER_CHARACTER =
  /^[\u0020-\u02ff\u0370-\u0482\u048a-\u052f\u05d0-\u05ea\u0620-\u064a\u1e00-\u1fff\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uac00-\ud7a3]*$/;

/** How a game's words are cut into tiles. */
export interface Tiling {
  /** How case folds. */
  locale?: string;
  /** The characters that are tiles, where they are not just letters. */
  alphabet?: string;
}

let segmenter: Intl.Segmenter | undefined;

/** A word's tiles: its graphemes. */
export function tilesOf(word: string): string[] {
  if (ONE_TILE_PER_CHARACTER.test(word)) return word.split("");
  segmenter ??= new Intl.Segmenter("und", { granularity: "grapheme" });
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}

/** The one spelling that all of a word's cases and Unicode forms share. */
export function foldWord(text: string, locale?: string): string {
  const composed = text.normalize("NFC");
  return (locale ? composed.toLocaleLowerCase(locale) : composed.toLowerCase()).normalize("NFC");
}

/** Code point order, as in DuckDB. JavaScript's `<` differs from it beyond U+FFFF. */
export function byCodePoint(a: string, b: string): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    if (a[i] !== b[i]) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}
