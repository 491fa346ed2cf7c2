import { UserError } from "../errors.ts";
import { characterAdvice } from "./advice.ts";
import type { Layout } from "./layout.ts";
import { isTotalsLabel } from "./names.ts";
import { isNumber } from "./numbers.ts";
import { place, quote, type Row, type Source, shorten } from "./table.ts";
import { isTotalsRow } from "./totals.ts";
import type { Reading, Rejection } from "./types.ts";

export const HAS_CAPITAL = "has a capital (--lowercase-only)";

const LARGE_SHARE = 0.2;
const LONGEST_REJECTED_TEXT = 200;

/** Takes a row's word. Returns the reason if it refuses the row. */
export type Accept = (word: string, written: string, row: Row) => string | undefined;

export interface Entries {
  accepted: number;
  rejected: Rejection[];
  /** The entries that were rejected for their characters. */
  misspelt: string[];
}

/** Hands each row with a word to `accept`, and lists the others with the reason. */
export function readEntries(source: Source, layout: Layout, wordColumn: number, accept: Accept): Entries {
  const { table, header, width } = layout;
  const { spelling } = source;
  const entries: Entries = { accepted: 0, rejected: [], misspelt: [] };
  const headerLine = header?.line ?? 0;
  const heading = width > 1 ? header?.cells[wordColumn] : undefined;
  let dottedCapitals = 0;

  const faultOf = (row: Row, written: string): string | undefined => {
    if (row.problem) return row.problem;
    if (row.line < headerLine) return "is a title above the header";
    if (row.cells.length > width && hasStrayCells(layout, row, wordColumn)) {
      return table.delimiter === " " ? "has a space" : "has more cells than the other rows";
    }
    if (isTotalsLabel(written) && isTotalsRow(layout, row, wordColumn)) {
      source.notes.push(`${place(source, table, row.line)}: took ${quote(written)} for a totals row.`);
      return "is a totals row";
    }
    const word = spelling.wordOf(written);
    if (word === undefined) {
      if (written !== "") entries.misspelt.push(written);
      return spelling.faultOf(written);
    }
    if (word.length > written.length && written.includes("İ")) dottedCapitals++;
    return accept(word, written, row);
  };

  for (const row of table.rows()) {
    const { line, cells } = row;
    if (line === headerLine) continue;
    const cell = cells[wordColumn] ?? "";
    // Files that were joined repeat the header.
    if (cell === heading && cells.join() === header?.cells.join()) continue;
    const reason = faultOf(row, String(cell));
    if (reason === undefined) entries.accepted++;
    else
      entries.rejected.push({
        line,
        text: shorten(row.text ?? cells.join(", "), LONGEST_REJECTED_TEXT),
        reason,
      });
  }
  if (dottedCapitals > entries.accepted / 100)
    source.notes.push(`${source.path} has the capital İ. For Turkish, pass --locale tr.`);
  return entries;
}

/** Surplus cells may be the rest of a phrase, or shift the word out of its column. */
function hasStrayCells({ table, width }: Layout, { cells }: Row, wordColumn: number): boolean {
  if (table.names) return false;
  if (width === 1) return true;
  const next = cells[wordColumn + 1];
  return table.delimiter === " " && !isNumber(next);
}

/** Closes a reading: refuses a file that gave no word, and notes one that lost many. */
export function summarise(
  source: Source,
  layout: Layout,
  entries: Entries,
  words: string[] | Map<string, unknown>,
): Reading {
  const { accepted, rejected, misspelt } = entries;
  const { path, notes } = source;
  const read = accepted + rejected.length;
  const distinct = Array.isArray(words) ? words.length : words.size;
  const advice = () => characterAdvice(source, misspelt, Array.isArray(words) ? words : words.keys(), layout);
  if (read === 0) throw new UserError(`${path} has a header but no entries. Add the words below it.`);
  if (accepted === 0) {
    const { line, text, reason } = rejected.find((entry) => !entry.reason.includes("title")) ?? rejected[0];
    const remedy = reason === HAS_CAPITAL ? "Leave out --lowercase-only." : advice();
    throw new UserError(
      `${path} has no usable word: ${layout.table.unit} ${line}, ${quote(text)}, ${reason}. ${remedy}`,
    );
  }
  if (misspelt.length > 1 && misspelt.length >= read * LARGE_SHARE) {
    const amount = `${misspelt.length.toLocaleString("en")} of ${read.toLocaleString("en")} entries`;
    notes.push(
      `${path}: rejected ${amount} for their characters, such as ${quote(misspelt[0])}. ${advice()}`,
    );
  }
  return { read, merged: accepted - distinct, rejected, notes };
}
