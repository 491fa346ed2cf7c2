import { type Cell, place, quote, type Row, shorten } from "../formats/table.ts";
import type { TableLayout } from "../layout/layout.ts";
import { isTotalsRow } from "../layout/totals.ts";
import type { Rejection } from "../types.ts";
import { isMissing, isNumber, isText } from "./numbers.ts";

const LONGEST_REJECTED_TEXT = 200;
const hasLetters = (cell: Cell) => /\p{L}/u.test(String(cell)) && isText(cell) && !isMissing(cell);

/** What became of a table's rows and cells. */
export type Entries = ReturnType<typeof readEntries>;
type Accept = (word: string, written: string, row: Row) => string | undefined;

/** Hands each row with a word to `accept`, which may refuse it with a reason, and lists the others. */
export function readEntries(layout: TableLayout, wordColumn: number, accept: Accept) {
  const { header, columns, spelling, delimiter, notes } = layout;
  const rejected: Rejection[] = [];
  // The entries that were rejected for their characters, and the other columns that hold text.
  const misspelt: string[] = [];
  const textColumns = new Set<number>();
  let accepted = 0;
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
      misspelt.push(cells.join(" "));
      return delimiter === " " ? "has a space" : "has more cells than the other rows";
    }
    if (isTotalsRow(layout, row, wordColumn)) {
      notes.push(`${place(layout, line)}: took ${quote(written)} for a totals row.`);
      return "is a totals row";
    }
    const word = spelling.wordOf(written);
    if (word === undefined && written !== "") misspelt.push(written);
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
      rejected.push({ line, text: shorten(row.text ?? cells.join(", "), LONGEST_REJECTED_TEXT), reason });
      continue;
    }
    accepted++;
    for (let i = 0; i < cells.length; i++)
      if (i !== wordColumn && !textColumns.has(i) && hasLetters(cells[i])) textColumns.add(i);
  }
  if (dottedCapitals > accepted / 100)
    notes.push(`${layout.path} has the capital İ. For Turkish, pass --locale tr.`);
  return { wordColumn, accepted, rejected, misspelt, textColumns };
}
