// Accounts for what a reading left out, whatever layout was guessed.

import { byCodePoint } from "../../game/tiles.ts";
import { optionText, UserError } from "../../support/errors.ts";
import { splitListPath } from "../../support/node/paths.ts";
import { grouped } from "../../support/text.ts";
import { pathsWith } from "../formats/lists.ts";
import { place, quote, SEPARATORS, share } from "../formats/table.ts";
import { flaggedColumn, type TableLayout } from "../layout/layout.ts";
import { areAlike, tokensOf } from "../layout/lines.ts";
import { findName } from "../layout/names.ts";
import { describeColumns } from "../layout/word-column.ts";
import { LIMITS } from "../limits.ts";
import type { Reading } from "../types.ts";
import type { Entries } from "./entries.ts";
import { checkGuessedEncoding } from "./garbled.ts";
import { isText, textsIn } from "./numbers.ts";

export const HAS_CAPITAL = "has a capital (--lowercase-only)";

const LARGE_SHARE = 0.2;
const FEWEST_LOST = 4;
const LONGEST_TITLE = 8;
const MOST_TAGS = 50;
const LONGEST_SUGGESTION = 100;
const GARBLED = /\ufffd|[ÂÃ][\x80-\xbf]/;
// Other signs beside letters than those of l'eau are markup, and a possessive is no word of a game.
const MAY_BE_WORD = /^(?=.*\p{L})[\p{L}\p{M}\p{N}]+(?:(?!['’]s$)['’·-][\p{L}\p{M}]+)*$/iu;
const FIGURES = /^[^\p{L}\s\p{Cc}\ufffd]+$/u;

const areMany = (lost: number, kept: number) => lost >= Math.max(FEWEST_LOST, (lost + kept) * LARGE_SHARE);

/** Closes a reading: refuses a file that gave no word, and notes what it left out. */
export function summarise(table: TableLayout, entries: Entries, words: string[]): Reading {
  const late = entries.wide.filter(({ line }) => line > (table.sample.at(-1)?.line ?? 0));
  const layout = { ...table, sample: [...table.sample, ...late] };
  const { accepted, rejected, misspelt, wordColumn } = entries;
  const { path, notes, unit, options, sample } = layout;
  checkGuessedEncoding(layout, words, misspelt);
  const read = accepted + rejected.length;
  const hasText = (i: number) => textsIn(sample, i).some((text) => /\p{L}/u.test(text) && isText(text));
  const width = Math.max(layout.columns.length, ...entries.wide.map(({ cells }) => cells.length));
  const others = [...Array(Math.min(width, LIMITS.columns)).keys()].filter(
    (i) => i !== wordColumn && hasText(i),
  );
  if (read === 0) throw new UserError(`${path} has a header but no entries. Add the words below it.`);
  // One rejected line may hold many words.
  const lost = misspelt.reduce((sum, text) => sum + text.split(SEPARATORS).length, 0);
  const hasLostMany = (lost > 1 || accepted === 0) && lost >= (accepted + lost) * LARGE_SHARE;
  const tileRemedy = hasLostMany ? alphabetAdvice(layout, misspelt, words) : undefined;
  const remedy = hasLostMany
    ? (tileRemedy ?? layoutAdvice(layout, misspelt, others))
    : width > 1
      ? ""
      : layoutAdvice(layout, misspelt, []);
  const isGuess = !layout.isChosen && flaggedColumn(layout, options.wordColumn) < 0;
  const isList = layout.wanted === "words";
  if (isGuess && isList && (hasLostMany || others.length > 0)) checkNoRunLost(layout, words);
  if (accepted === 0) {
    const { line, text, reason } = rejected.find((entry) => entry.text !== "") ?? rejected[0];
    const advice =
      reason === HAS_CAPITAL ? `Leave out ${optionText("lowercaseOnly")}.` : remedy || "Save bare words.";
    const entry = text ? `${unit} ${line}, ${quote(text)},` : `${unit} ${line}`;
    throw new UserError(`${path} has no usable word: ${entry} ${reason}. ${advice}`);
  }
  const amount = `${grouped(misspelt.length)} of ${grouped(read)} entries`;
  // Whoever lists the tiles has said which entries are words.
  if (
    isList &&
    areMany(misspelt.length, accepted) &&
    !options.alphabet &&
    (tileRemedy || misspelt.length > accepted)
  ) {
    throw new UserError(
      `${path}: ${amount} are not words, such as ${quote(misspelt[0])}. ${remedy || "Save one word a line."} ` +
        `To leave them out, pass ${alphabetFlag(layout, words) ?? `${optionText("alphabet")} with the game's tiles`}.`,
    );
  }
  const example = misspelt.find((text) => hasLostMany || (isList && hidesWords(layout, text)));
  if (example) notes.push(`${path}: rejected ${amount}, such as ${quote(example)}. ${remedy}`.trim());
  if (!splitListPath(path).list) noteOtherColumns(layout, wordColumn, others, isGuess);
  return { read, merged: accepted - words.length, rejected, notes };
}

/** Whether a rejected entry is a run of words, or one word with a mark after it. */
function hidesWords(layout: TableLayout, text: string): boolean {
  const tokens = tokensOf(layout, [text]);
  const isWordOrRun = (tokens.length === 1 && !text.endsWith(tokens[0])) || tokens.length > LONGEST_TITLE;
  return (isWordOrRun && tokens.every((token) => layout.spelling.isWord(token))) || areAlike(layout, tokens);
}

function noteOtherColumns(layout: TableLayout, wordColumn: number, textColumns: number[], isGuess: boolean) {
  const { path, notes, sample, spelling, lines, delimiter } = layout;
  // Parts of speech and months repeat themselves, and nobody misses them.
  const isVaried = (texts: string[]) => new Set(texts).size >= Math.min(texts.length * 0.6, MOST_TAGS);
  const others = textColumns.filter((column) => isVaried(textsIn(sample, column)));
  const lost = others.flatMap((column) => textsIn(sample, column)).filter((text) => spelling.isWord(text));
  if (others.length === 0 || (lines && !delimiter) || !(isGuess || areMany(lost.length, sample.length)))
    return;
  const [read, left] = [[wordColumn], others].map((columns) => describeColumns(layout, columns));
  notes.push(`${path}: read column ${read}, and left out the text in column ${left}. FILE#NAME chooses one.`);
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
  if (!areMany(lost.size, kept.size)) return;
  const [[word, line]] = lost;
  const loss = `one word a line would keep ${grouped(kept.size)} and lose ${grouped(lost.size)}`;
  const remedy = `Write ${path}#all for every word, or choose a column with ${optionText("wordColumn")}.`;
  throw new UserError(`${place(layout, line)}: ${loss}, such as ${quote(word)}. ${remedy}`);
}

/** Another way to read the entries that were rejected, or "" if none would keep them. */
function layoutAdvice(layout: TableLayout, misspelt: string[], textColumns: number[]): string {
  const { spelling, wanted, columns, isChosen } = layout;
  const hasWord = (text: string) => tokensOf(layout, [text]).some((token) => spelling.isWord(token));
  if (wanted === "counts" || textColumns.length > 0 || !misspelt.some(hasWord))
    return columns.length > 1 && !isChosen ? "Check the columns, or name one as FILE#NAME." : "";
  const hasHeadwords = misspelt.some((text) => /^\p{L}+ /u.test(text) && !hidesWords(layout, text));
  return `To keep their words, write ${pathsWith(layout, hasHeadwords ? ["all", "headwords"] : ["all"])}.`;
}

/** The flag that admits the rejected entries, if they could be words of a game. */
function alphabetAdvice(layout: TableLayout, misspelt: string[], words: string[]): string | undefined {
  const { sample, guessedEncoding } = layout;
  const isGarbled = (text: string): boolean =>
    GARBLED.test(text) || (!!guessedEncoding && /[^ -~]/.test(text));
  if (misspelt.some(isGarbled)) return `Name the file's encoding with ${optionText("encoding")}.`;
  // Beside words, figures are dates or puzzle numbers.
  const hasLetters = share(sample, ({ cells }) => /\p{L}{2}/u.test(cells.join())) > 0.3;
  const candidates = misspelt.filter((text) => MAY_BE_WORD.test(text) || (!hasLetters && FIGURES.test(text)));
  if (candidates.length === 0 || candidates.length * 2 < misspelt.length) return undefined;
  const flag = alphabetFlag(layout, [...candidates, ...words]);
  return flag
    ? `If these are the words, pass ${flag}.`
    : `To allow other characters, list every tile in ${optionText("alphabet")}.`;
}

/** The flag that lists the tiles of these texts, unless they are too many to print, or may be garbled. */
function alphabetFlag(
  { spelling, options, guessedEncoding }: TableLayout,
  texts: string[],
): string | undefined {
  const tiles = new Set(spelling.tiles(options.alphabet ?? ""));
  for (const text of texts) {
    for (const tile of spelling.tiles(text)) tiles.add(tile);
    if (tiles.size > LONGEST_SUGGESTION) return undefined;
  }
  if (/[a-z]/.test([...tiles].join(""))) for (const tile of "abcdefghijklmnopqrstuvwxyz") tiles.add(tile);
  // Signs come last, because a value that starts with "-" would be taken for a flag.
  const isSign = (tile: string) => Number(!/[\p{L}\p{N}]/u.test(tile));
  const alphabet = [...tiles].sort((a, b) => isSign(a) - isSign(b) || byCodePoint(a, b)).join("");
  if (guessedEncoding && /[^ -~]/.test(alphabet)) return undefined;
  return `${optionText("alphabet")} '${alphabet.replaceAll("'", "'\\''")}'`;
}
