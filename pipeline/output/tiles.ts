import { patternText, type Turn } from "../rules/colours.ts";
import { printable } from "../text.ts";

/** Grey, yellow and green, as terminal styles. */
const TILE_STYLES = ["1;97;100", "1;30;43", "1;30;42"];

/** A turn as coloured tiles, with `padding` on each side of a letter. Its pattern follows, for those who cannot tell the colours apart. */
export function tilesText({ word, guess, colours }: Turn, isColoured: boolean, padding = " "): string {
  const painted = guess.map(
    (tile, i) => `\x1b[${TILE_STYLES[colours[i]]}m${padding}${printable(tile)}${padding}\x1b[0m`,
  );
  return `${isColoured ? painted.join("") : printable(word)}  ${patternText(colours)}`;
}
