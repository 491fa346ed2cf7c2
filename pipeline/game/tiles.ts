export const MIN_LENGTH = 2;
export const MAX_LENGTH = 10;

// Below the combining marks, each printable character is a grapheme of its own.
const ONE_TILE_PER_CHARACTER = /^[\u0020-\u02ff]*$/;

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
