// A family is words that differ in just one tile, such as batch, catch and hatch. It is named with a blank there: _atch.
import { type Tiling, tilesOf } from "./tiles.ts";

/** Fewer words than this are no family. */
const LEAST_FOR_FAMILY = 3;

export interface Family {
  name: string;
  words: string[];
}

/** The families among the words, largest first. */
export function familiesOf(words: readonly string[], tiling: Tiling): Family[] {
  const members = new Map<string, string[]>();
  for (const word of words) {
    const tiles = tilesOf(word, tiling);
    for (const name of tiles.map((_, blank) => tiles.with(blank, "_").join("")))
      members.set(name, [...(members.get(name) ?? []), word]);
  }
  return Array.from(members, ([name, own]) => ({ name, words: own }))
    .filter((family) => family.words.length >= LEAST_FOR_FAMILY)
    .sort((a, b) => b.words.length - a.words.length);
}

/** The tiles that all the words share, with a blank for each of the others. */
export function outlineOf(words: readonly string[], tiling: Tiling): string {
  const [first, ...others] = words.map((word) => tilesOf(word, tiling));
  return first.map((tile, i) => (others.every((tiles) => tiles[i] === tile) ? tile : "_")).join("");
}
