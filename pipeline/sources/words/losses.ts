// Accounts for what a reading left out, whatever layout was guessed.
import { UserError } from "../../errors.ts";
import { byCodePoint } from "../../rules/tiles.ts";
import { grouped } from "../../text.ts";
import { place, quote } from "../formats/table.ts";
import { flaggedColumn, type TableLayout } from "../layout/layout.ts";
import { areAlike, tokensOf } from "../layout/lines.ts";
import { findName } from "../layout/names.ts";
import { describeColumns } from "../layout/word-column.ts";
import type { Reading } from "../types.ts";
import type { Entries } from "./entries.ts";

export const HAS_CAPITAL = "has a capital (--lowercase-only)";

const LARGE_SHARE = 0.2;
const FEWEST_LOST_WORDS = 4;
const LONGEST_SUGGESTION = 100;
const GARBLED = /\ufffd|[ÂÃ][\x80-\xbf]/;
// Digits, equations, and words such as l'eau. Other signs beside letters are markup, not tiles.
const MAY_BE_TILES = /^[^\p{L}\s\p{Cc}\ufffd]+$|^[\p{L}\p{M}\p{N}]+(?:['’·-][\p{L}\p{M}]+)*$/u;

/** Closes a reading: refuses a file that gave no word, and notes what it left out. */
export function summarise(
  layout: TableLayout,
  entries: Entries,
  words: string[] | Map<string, unknown>,
): Reading {
  const { accepted, rejected, misspelt, textColumns } = entries;
  const { path, notes, unit, options } = layout;
  const read = accepted + rejected.length;
  const remedy = () => advice(layout, misspelt, Array.isArray(words) ? words : words.keys());
  if (read === 0) throw new UserError(`${path} has a header but no entries. Add the words below it.`);
  // One rejected line may hold many words.
  const lost = misspelt.reduce((sum, text) => sum + text.split(/[\s,;|]+/).length, 0);
  const hasLostMany = lost > 1 && lost >= (accepted + lost) * LARGE_SHARE;
  const isGuess = !layout.isChosen && flaggedColumn(layout, options.wordColumn) < 0;
  if (isGuess && Array.isArray(words) && (hasLostMany || textColumns.size > 0)) checkNoRunLost(layout, words);
  if (accepted === 0) {
    const { line, text, reason } = rejected.find((entry) => !entry.reason.includes("title")) ?? rejected[0];
    const fault = `${path} has no usable word: ${unit} ${line}, ${quote(text)}, ${reason}.`;
    throw new UserError(`${fault} ${reason === HAS_CAPITAL ? "Leave out --lowercase-only." : remedy()}`);
  }
  const amount = `${grouped(misspelt.length)} of ${grouped(read)} entries`;
  if (hasLostMany) notes.push(`${path}: rejected ${amount}, such as ${quote(misspelt[0])}. ${remedy()}`);
  const columns = isGuess && describeColumns(layout, [...textColumns]);
  const isHeadwords = layout.lines && layout.delimiter === undefined;
  const part = isHeadwords ? "after each line's first word" : `in column ${columns}`;
  const choice = isHeadwords ? "FILE#headwords confirms this" : "FILE#NAME chooses a column";
  if (columns) notes.push(`${path}: left out the text ${part}. ${choice}.`);
  return { read, merged: accepted - (Array.isArray(words) ? words.length : words.size), rejected, notes };
}

/** Stops if the lines that look like runs of words hold many that the reading does not have. */
function checkNoRunLost(layout: TableLayout, words: string[]): void {
  const { path, spelling, names, delimiter, lines } = layout;
  // A header settles the matter, but between spaces a title can pass for one.
  if (!lines || (names.length > 1 && delimiter !== " ")) return;
  const hasDoubtfulHeader = names.length > 1 && findName(names, "word") < 0;
  const kept = new Set(words);
  const lost = new Map<string, number>();
  for (const { line, cells } of lines()) {
    const tokens = tokensOf(layout, cells);
    const found = tokens.flatMap((token) => spelling.wordOf(token) ?? []);
    const isPunctuated = tokens.length === 1 && tokens[0] !== cells[0];
    const isBare = found.length === tokens.length && (hasDoubtfulHeader || isPunctuated);
    if (isBare || areAlike(layout, tokens))
      for (const word of found) if (!kept.has(word)) lost.set(word, line);
  }
  if (lost.size < Math.max(FEWEST_LOST_WORDS, (lost.size + kept.size) * LARGE_SHARE)) return;
  const [[word, line]] = lost;
  const loss = `one word a line would keep ${grouped(kept.size)} and lose ${grouped(lost.size)}`;
  const remedy = `Write ${path}#all for every word, or choose a column with --word-column.`;
  throw new UserError(`${place(layout, line)}: ${loss}, such as ${quote(word)}. ${remedy}`);
}

/** What to do about entries that were rejected for their characters. */
function advice(layout: TableLayout, misspelt: string[], words: Iterable<string>): string {
  const { spelling, options, columns } = layout;
  if (misspelt.some((text) => GARBLED.test(text))) return "Name the file's encoding with --encoding.";
  const candidates = misspelt.filter((text) => MAY_BE_TILES.test(text));
  if (candidates.length === 0 || candidates.length * 2 < misspelt.length) {
    return columns.length > 1
      ? "Check the columns, or name them with --word-column and --frequency-column."
      : "Put one bare word on each line, or write FILE#all for every word or FILE#headwords for the first.";
  }
  const tiles = new Set(spelling.tiles(options.alphabet ?? ""));
  for (const text of [...candidates, ...words]) {
    for (const tile of spelling.tiles(text)) tiles.add(tile);
    if (tiles.size > LONGEST_SUGGESTION) return "To allow other characters, list every tile in --alphabet.";
  }
  if (/[a-z]/.test([...tiles].join(""))) for (const tile of "abcdefghijklmnopqrstuvwxyz") tiles.add(tile);
  // Signs come last, because a value that starts with "-" would be taken for a flag.
  const isSign = (tile: string) => Number(!/[\p{L}\p{N}]/u.test(tile));
  const alphabet = [...tiles].sort((a, b) => isSign(a) - isSign(b) || byCodePoint(a, b)).join("");
  return `If these are the words, pass --alphabet '${alphabet.replaceAll("'", "'\\''")}'.`;
}
