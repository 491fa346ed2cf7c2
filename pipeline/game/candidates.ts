import { fits, GREY, isLegal, type Mode, type Rule, type Turn } from "./colours.ts";
import { type Entry, type Lexicon, wordsOf } from "./lexicon.ts";

export const COLOUR_NAMES = ["grey", "yellow", "green"];

/** A quick test that every word that fits passes, and few others: it has just the letters that were coloured. */
function sieveFor({ guess, colours }: Turn): (tiles: readonly string[]) => boolean {
  const isColoured = guess.map((tile) => guess.some((other, i) => other === tile && colours[i] !== GREY));
  return (tiles) => guess.every((tile, i) => tiles.includes(tile) === isColoured[i]);
}

export function fitting<T extends Entry>(
  entries: readonly T[],
  turns: readonly Turn[],
  rule: Rule,
): readonly T[] {
  return turns.reduce((left, turn) => {
    const passes = sieveFor(turn);
    return left.filter(({ tiles }) => passes(tiles) && fits(tiles, turn, rule));
  }, entries);
}

export function legalGuesses(
  { entries, words, rule }: Lexicon,
  turns: readonly Turn[],
  mode: Mode,
): readonly string[] {
  if (mode === "normal" || turns.length === 0) return words;
  if (mode === "strict") return wordsOf(fitting(entries, turns, rule));
  const hints = turns.flatMap(({ guess, colours }) => guess.filter((_, i) => colours[i] !== GREY));
  const hasHints = (tiles: readonly string[]): boolean => hints.every((tile) => tiles.includes(tile));
  return wordsOf(entries.filter(({ tiles }) => hasHints(tiles) && isLegal(tiles, turns, mode, rule)));
}
