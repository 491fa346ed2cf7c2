import { place, quote, type Row, SAMPLE_ROWS, shorten } from "../formats/table.ts";
import type { TableLayout } from "../layout/layout.ts";
import { isTotalsRow } from "../layout/totals.ts";
import type { Rejection } from "../types.ts";
import { isNumber } from "./numbers.ts";

const LONGEST_REJECTED_TEXT = 200;

/** What became of a table's rows and cells. */
export type Entries = ReturnType<typeof readEntries>;
type Accept = (word: string, written: string, row: Row) => string | undefined;

/** Hands each row with a word to `accept`, which may refuse it with a reason, and lists the others. */
export function readEntries(layout: TableLayout, wordColumn: number, accept: Accept) {
  const { header, columns, spelling, delimiter, notes } = layout;
  const rejected: Rejection[] = [];
  // The entries that were rejected for their characters.
  const misspelt: string[] = [];
  // Rows with surplus cells, which may first appear far down the file.
  const wide: Row[] = [];
  const headerLine = header?.line ?? 0;
  const heading = columns.length > 1 ? header?.cells[wordColumn] : undefined;
  let [accepted, dottedCapitals] = [0, 0];

  const faultOf = (row: Row, written: string): string | undefined => {
    const { line, cells, problem } = row;
    if (problem && !notes.some((note) => note.endsWith(`${problem}.`)))
      notes.push(`${place(layout, line)}: left out ${quote(row.text ?? written)}, which ${problem}.`);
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
    if (!reason && cells.length > columns.length && wide.length < SAMPLE_ROWS) wide.push(row);
    if (reason === undefined) accepted++;
    else rejected.push({ line, text: shorten(row.text ?? cells.join(", "), LONGEST_REJECTED_TEXT), reason });
  }
  if (dottedCapitals > accepted / 100)
    notes.push(`${layout.path} has the capital İ. For Turkish, pass --locale tr.`);
  return { wordColumn, accepted, rejected, misspelt, wide };
}
