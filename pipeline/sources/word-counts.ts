import { UserError } from "../errors.ts";
import { findCountColumn } from "./count-column.ts";
import { findDecimalMark } from "./decimal-mark.ts";
import { readEntries, summarise } from "./entries.ts";
import { findLayout, type Layout } from "./layout.ts";
import { LogarithmCheck } from "./logarithms.ts";
import { countNameScore } from "./names.ts";
import { type DecimalMark, isMissing, parseNumber, plainValue } from "./numbers.ts";
import { openTable } from "./open.ts";
import { caseStyle, Spelling } from "./spelling.ts";
import { type Cell, place, quote, type Row, type Source } from "./table.ts";
import type { ReadOptions, WordCounts } from "./types.ts";
import { describeColumns, findWordColumn, tablePlace } from "./word-column.ts";

// With less in lower case, capitals are the file's style and say nothing about names.
const LEAST_LOWER_CASE_SHARE = 0.2;

/** The words of a frequency file with their counts. Spellings that differ only in case add up. */
export async function readWordCounts(path: string, options: ReadOptions = {}): Promise<WordCounts> {
  const source: Source = { path, options, spelling: new Spelling(options), notes: [] };
  const layout = findLayout(source, await openTable(source), "counts");
  const wordColumn = findWordColumn(source, layout);
  const countColumn = findCountColumn(source, layout, wordColumn);
  const countOf = countReader(source, layout, countColumn);
  const logarithms = new LogarithmCheck(source, layout.table);
  const counts = new Map<string, number | null>();
  const capitalised = new Map<string, number>();
  const tally = { lowerCase: 0, counted: 0, unreadable: 0, firstUnreadable: "" };

  const entries = readEntries(source, layout, wordColumn, (word, written, row) => {
    const count = countOf(row);
    if (count !== null && Number.isFinite(count)) logarithms.add(count, row.line);
    if (count !== null && !(count >= 0 && count <= Number.MAX_SAFE_INTEGER)) {
      const text = quote(countCell(layout, row, countColumn));
      tally.unreadable++;
      tally.firstUnreadable ||= `${place(source, layout.table, row.line)}: ${text} is not a count`;
      return count < 0 ? "has a negative count" : `has ${text}, which is not a count`;
    }
    const earlier = counts.get(word) ?? null;
    counts.set(word, count === null ? earlier : count + (earlier ?? 0));
    if (count !== null) tally.counted++;
    if (word === written) tally.lowerCase++;
    else if (count && caseStyle(written) === "capitalised") {
      capitalised.set(word, count + (capitalised.get(word) ?? 0));
    }
    return undefined;
  });

  logarithms.finish(countColumn, countNameScore(layout.names[countColumn] ?? "") > 0);
  const remedy = "Write counts as plain numbers, or choose another column with --frequency-column.";
  if (tally.unreadable > tally.counted)
    throw new UserError(`${tally.firstUnreadable}, nor are most. ${remedy}`);
  const reading = summarise(source, layout, entries, counts);
  if (tally.counted === 0) {
    const column = describeColumns(layout, [countColumn]);
    throw new UserError(`${tablePlace(source, layout)}: column ${column} has no counts. ${remedy}`);
  }
  if (tally.unreadable > 0) {
    source.notes.push(`${tally.firstUnreadable}. Rows rejected for this: ${tally.unreadable}.`);
  }
  const names = new Set<string>();
  if (tally.lowerCase >= entries.accepted * LEAST_LOWER_CASE_SHARE) {
    for (const [word, count] of capitalised) if (count * 2 > (counts.get(word) ?? 0)) names.add(word);
  }
  return { counts, names, ...reading };
}

/** Reads a row's count: null if it is missing, NaN if it is no number. */
function countReader(source: Source, layout: Layout, column: number): (row: Row) => number | null {
  let mark: DecimalMark | undefined;
  function* cells(): Generator<Cell> {
    for (const row of layout.table.rows()) {
      if (row.line > (layout.header?.line ?? 0)) yield countCell(layout, row, column);
    }
  }
  return (row) => {
    const cell = countCell(layout, row, column);
    const value = plainValue(cell);
    if (value !== undefined) return Number.isNaN(value) && isMissing(cell) ? null : value;
    mark ??= findDecimalMark(source, layout.table, cells(), { line: row.line, text: String(cell) });
    return parseNumber(cell, mark);
  };
}

/** Surplus digits after a count are its own, cut off by the delimiter: "crane,1,234". */
function countCell({ table, width }: Layout, { cells }: Row, column: number): Cell {
  const surplus = cells.length - width;
  const isCut =
    surplus > 0 && /^[ ,]$/.test(table.delimiter ?? "") && /^\d+$/.test(String(cells[column + 1]));
  return isCut ? cells.slice(column, column + surplus + 1).join(table.delimiter) : (cells[column] ?? "");
}
