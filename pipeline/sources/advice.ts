import { byCodePoint } from "../rules/tiles.ts";
import type { Layout } from "./layout.ts";
import type { Source } from "./table.ts";

const LONGEST_SUGGESTION = 100;

/** What to do about entries that were rejected for their characters: the --alphabet that admits them. */
export function characterAdvice(
  { spelling, options }: Source,
  misspelt: string[],
  words: Iterable<string>,
  { width }: Layout,
): string {
  const candidates = misspelt.filter((text) => !/[\s\p{Cc}\ufffd]/u.test(text));
  if (candidates.length === 0 || candidates.length * 2 < misspelt.length) {
    return width > 1
      ? "Check the columns, or name them with --word-column and --frequency-column."
      : "Put one word on each line.";
  }
  const tiles = new Set(spelling.tiles(options.alphabet ?? ""));
  for (const text of [...candidates, ...words]) {
    for (const tile of spelling.tiles(text)) tiles.add(tile);
    if (tiles.size > LONGEST_SUGGESTION) return "To allow other characters, list every tile in --alphabet.";
  }
  if ([...tiles].some((tile) => /[a-z]/.test(tile)))
    for (const tile of "abcdefghijklmnopqrstuvwxyz") tiles.add(tile);
  // Signs come last, because a value that starts with "-" would be taken for a flag.
  const isSign = (tile: string) => Number(!/[\p{L}\p{N}]/u.test(tile));
  const alphabet = [...tiles].sort((a, b) => isSign(a) - isSign(b) || byCodePoint(a, b)).join("");
  return `If these are the words, pass --alphabet '${alphabet.replaceAll("'", "'\\''")}'.`;
}
