import { UserError } from "../support/errors.ts";
import { isJamo, jamoOf, withKeyboardJamo } from "./jamo.ts";

export const MIN_LENGTH = 2;
export const MAX_LENGTH = 10;

// Characters that never join a neighbour, and so spare the slow segmenter: Latin, Greek, Cyrillic,
// the letters of Hebrew and Arabic, kana, Han and whole Hangul syllables.
const ONE_TILE_PER_CHARACTER =
  /^[\u0020-\u02ff\u0370-\u0482\u048a-\u052f\u05d0-\u05ea\u0620-\u064a\u1e00-\u1fff\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uac00-\ud7a3]*$/;

/** How a game's words are cut into tiles. A word keeps its spelling, so its tiles need not spell it. */
export interface Tiling {
  /** How case folds. */
  locale?: string;
  /** The characters that are tiles, where they are not just letters. */
  alphabet?: string;
  /** Whether to drop every mark that the alphabet does not list, so that é is the tile e. */
  foldAccents?: boolean;
  /** Sequences of letters that are one tile. */
  digraphs?: readonly string[];
}

let segmenter: Intl.Segmenter | undefined;

/** Greek and Hebrew write some letters differently at the end of a word. */
const USUAL_FORMS: Record<string, string> = { ς: "σ", ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" };
const FINAL_FORMS = new RegExp(`[${Object.keys(USUAL_FORMS).join("")}]`, "g");

function graphemesOf(text: string): string[] {
  const word = text.replace(FINAL_FORMS, (final) => USUAL_FORMS[final]);
  if (word.length === 1 || ONE_TILE_PER_CHARACTER.test(word)) return word.split("");
  if (!Intl.Segmenter)
    throw new UserError(
      "This browser cannot cut these words into letters. Update it: Firefox needs version 125 or later for this script.",
    );
  segmenter ??= new Intl.Segmenter("und", { granularity: "grapheme" });
  return Array.from(segmenter.segment(word), ({ segment }) => segment);
}

export const withoutMarks = (text: string): string =>
  text.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");

/** Before each letter or vowel sign. An accent, and the marks that make up an emoji, stay with what they are on. */
const BETWEEN_SIGNS = /(?=[\p{L}\p{M}])(?![\u0300-\u036f]|\u20e3|\u3099|\u309a|\ufe0f)/u;

/** The tiles of `--alphabet`. It lists each sign once, unless it lists whole syllables such as का कि ता ति. */
function tilesListedIn(alphabet: string, locale?: string): Set<string> {
  const marks = alphabet.match(/\p{M}/gu) ?? [];
  const listsSyllables = new Set(marks).size < marks.length;
  const written = graphemesOf(withKeyboardJamo(alphabet)).flatMap((letter) =>
    listsSyllables ? letter : letter.split(BETWEEN_SIGNS),
  );
  return new Set(written.flatMap((tile) => graphemesOf(foldWord(tile, locale))));
}

/** A letter or syllable, taken apart before each sign that is listed. Other signs stay on the one before them. */
function listedPartsOf(letter: string, listed: ReadonlySet<string>): string[] {
  if (listed.has(letter)) return [letter];
  const parts: string[] = [];
  for (const sign of [...listed].some(isJamo) ? jamoOf(letter, listed) : letter) {
    if (parts.length === 0 || listed.has(sign) || isJamo(sign)) parts.push(sign);
    else parts[parts.length - 1] += sign;
  }
  return parts;
}

/** The tile without its marks, or with those of the nearest tile that is listed: ấ is â in Vietnamese. */
function foldedMarks(tile: string, listed: ReadonlySet<string>): string {
  const [bare, signs] = [withoutMarks(tile), tile.normalize("NFD")];
  const isPart = (other: string): boolean =>
    withoutMarks(other) === bare && [...other.normalize("NFD")].every((sign) => signs.includes(sign));
  return (
    [...listed].filter(isPart).sort((a, b) => b.normalize("NFD").length - a.normalize("NFD").length)[0] ??
    bare
  );
}

/** From the left, and the longest first. The ligature ĳ is the digraph ij too. */
function joined(letters: string[], digraphs: readonly string[][]): string[] {
  const tiles: string[] = [];
  for (let i = 0; i < letters.length; ) {
    const isHere = (parts: string[]): boolean => parts.every((part, j) => letters[i + j] === part);
    const digraph = digraphs.find(isHere);
    const ligature = digraphs.find((parts) => parts.join("") === letters[i].normalize("NFKC"));
    tiles.push((digraph ?? ligature)?.join("") ?? letters[i]);
    i += digraph?.length ?? 1;
  }
  return tiles;
}

export interface Tiler {
  cut(word: string): string[];
  /** The number of tiles, which is mostly known without cutting. */
  count(word: string): number;
  /** The tiles that there are; undefined where any letter is one. */
  alphabet?: ReadonlySet<string>;
}

function makeTiler({ locale, alphabet = "", foldAccents, digraphs = [] }: Tiling): Tiler {
  const listed = tilesListedIn(alphabet, locale);
  const known = new Map<string, string[]>();
  const tilesIn = (letter: string): string[] => {
    let tiles = known.get(letter);
    if (!tiles) {
      tiles = listedPartsOf(letter, listed);
      if (foldAccents) tiles = tiles.map((tile) => foldedMarks(tile, listed)).filter(Boolean);
      known.set(letter, tiles);
    }
    return tiles;
  };
  const lettersOf = (word: string): string[] =>
    (alphabet || foldAccents) && /[^ -~]/.test(word) ? graphemesOf(word).flatMap(tilesIn) : graphemesOf(word);
  const sequences = digraphs
    .map((digraph) => lettersOf(foldWord(digraph, locale)))
    .sort((a, b) => b.length - a.length);
  const cut =
    sequences.length > 0 ? (word: string): string[] => joined(lettersOf(word), sequences) : lettersOf;
  const isTilePerLetter = sequences.length === 0 && ![...listed].some(isJamo);
  return {
    cut,
    count: (word) => (isTilePerLetter && ONE_TILE_PER_CHARACTER.test(word) ? word.length : cut(word).length),
    alphabet: alphabet ? new Set([...listed, ...sequences.map((parts) => parts.join(""))]) : undefined,
  };
}

const tilers = new WeakMap<Tiling, Tiler>();

export function tilerFor(tiling: Tiling): Tiler {
  if (!tilers.has(tiling)) tilers.set(tiling, makeTiler(tiling));
  return tilers.get(tiling) as Tiler;
}

/** The tiles of a word that is folded already. By default each is a letter with its accents. */
export const tilesOf = (word: string, tiling: Tiling): string[] => tilerFor(tiling).cut(word);

/** Words with the same key are one word to the game. */
export const tileKey = (word: string, tiling: Tiling): string => tilesOf(word, tiling).join("");

/** Whether another spelling could have the tiles of one of these words. */
export const needsRespelling = (words: readonly string[], tiling: Tiling): boolean =>
  !!tiling.foldAccents ||
  words.some((word) => Object.values(USUAL_FORMS).includes(word.slice(-1)) || tileKey(word, tiling) !== word);

/** Returns a function that gives a word the spelling of the first of `words` that has its tiles. */
export function respeller(words: readonly string[], tiling: Tiling): (word: string) => string {
  const first = new Map(words.map((word): [string, string] => [tileKey(word, tiling), word]).reverse());
  return (word) => first.get(tileKey(word, tiling)) ?? word;
}

/** The one spelling that all of a word's cases and Unicode forms share. */
export function foldWord(text: string, locale?: string): string {
  const composed = text.normalize("NFC");
  return (locale ? composed.toLocaleLowerCase(locale) : composed.toLowerCase()).normalize("NFC");
}

export const isEnglishLocale = (locale: string): boolean => /^en(?:-|$)/.test(locale);

/** Code point order, as in DuckDB. JavaScript's `<` differs from it beyond U+FFFF. */
export function byCodePoint(a: string, b: string): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    if (a[i] !== b[i]) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}
