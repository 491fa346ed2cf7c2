import { type Cell, place, quote, type Row, shorten } from "../formats/table.ts";
import type { TableLayout } from "../layout/layout.ts";
import { isTotalsRow } from "../layout/totals.ts";
import type { Rejection } from "../types.ts";
import { isMissing, isNumber } from "./numbers.ts";

const LONGEST_REJECTED_TEXT = 200;

const isText = (cell: Cell) =>
  typeof cell === "string" && /\p{L}/u.test(cell) && !isMissing(cell) && !isNumber(cell);

/** Takes a row's word. Returns the reason if it refuses the row. */
export type Accept = (word: string, written: string, row: Row) => string | undefined;

/** What became of a table's rows and cells. */
export interface Entries {
  accepted: number;
  rejected: Rejection[];
  /** The entries that were rejected for their characters. */
  misspelt: string[];
  /** The columns beside the words that hold text too. */
  textColumns: Set<number>;
}

/** Hands each row with a word to `accept`, and lists the others with the reason. */
export function readEntries(layout: TableLayout, wordColumn: number, accept: Accept): Entries {
  const { header, columns, spelling, delimiter, notes } = layout;
  const entries: Entries = { accepted: 0, rejected: [], misspelt: [], textColumns: new Set() };
  const headerLine = header?.line ?? 0;
  const heading = columns.length > 1 ? header?.cells[wordColumn] : undefined;
  let dottedCapitals = 0;

  const faultOf = (row: Row, written: string): string | undefined => {
    const { line, cells, problem } = row;
    if (problem && !notes.some((note) => note.endsWith(`${problem}.`))) {
      notes.push(`${place(layout, line)}: left out ${quote(row.text ?? written)}, which ${problem}.`);
    }
    if (problem || line < headerLine) return problem || "is a title above the header";
    // Surplus cells may be the rest of a phrase, or shift the word out of its column.
    const hasSurplus = cells.length > columns.length && layout.wordColumn === undefined;
    if (hasSurplus && (columns.length === 1 || (delimiter === " " && !isNumber(cells[wordColumn + 1])))) {
      entries.misspelt.push(cells.join(" "));
      return delimiter === " " ? "has a space" : "has more cells than the other rows";
    }
    if (isTotalsRow(layout, row, wordColumn)) {
      notes.push(`${place(layout, line)}: took ${quote(written)} for a totals row.`);
      return "is a totals row";
    }
    const word = spelling.wordOf(written);
    if (word === undefined && written !== "") entries.misspelt.push(written);
    if (word === undefined) return spelling.faultOf(written);
    if (word.length > written.length && written.includes("İ")) dottedCapitals++;
    return accept(word, written, row);
  };

  for (const row of layout.rows()) {
    const { line, cells } = row;
    const cell = cells[wordColumn] ?? "";
    // Files that were joined repeat the header.
    if (line === headerLine || (cell === heading && cells.join() === header?.cells.join())) continue;
    // Lists that stand side by side may differ in length.
    if (cell === "" && layout.isChosen) continue;
    const reason = faultOf(row, String(cell));
    if (reason !== undefined) {
      const text = shorten(row.text ?? cells.join(", "), LONGEST_REJECTED_TEXT);
      entries.rejected.push({ line, text, reason });
      continue;
    }
    entries.accepted++;
    for (let i = 0; i < cells.length; i++) {
      if (i !== wordColumn && !entries.textColumns.has(i) && isText(cells[i])) entries.textColumns.add(i);
    }
  }
  if (dottedCapitals > entries.accepted / 100)
    notes.push(`${layout.path} has the capital İ. For Turkish, pass --locale tr.`);
  return entries;
}
