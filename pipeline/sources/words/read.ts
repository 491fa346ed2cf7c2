import { optionText, UserError } from "../../support/errors.ts";
import { openTable } from "../formats/open.ts";
import { type Cell, place, quote, type Row, textAt } from "../formats/table.ts";
import { checkNotLogarithms, findCountColumn } from "../layout/count-column.ts";
import { findLayout, type TableLayout } from "../layout/layout.ts";
import { describeColumns, findWordColumn, tablePlace } from "../layout/word-column.ts";
import type { ReadOptions, WordCounts, WordList } from "../types.ts";
import { readEntries } from "./entries.ts";
import { HAS_CAPITAL, summarise } from "./losses.ts";
import { type DecimalMark, findDecimalMark, isMissing, parseNumber, plainValue } from "./numbers.ts";
import { caseStyle } from "./spelling.ts";

// With less in lower case, capitals are the file's style and say nothing about names.
const LEAST_LOWER_CASE_SHARE = 0.2;
const remedy = (): string =>
  `Write counts as plain numbers, or choose another column with ${optionText("frequencyColumn")}.`;

/** The words of a frequency file with their counts. Spellings that differ only in case add up. */
export async function readWordCounts(path: string, options: ReadOptions = {}): Promise<WordCounts> {
  const layout = findLayout(await openTable(path, options, "counts"));
  const wordColumn = findWordColumn(layout);
  const countColumn = findCountColumn(layout, wordColumn);
  const countOf = countReader(layout, countColumn);
  const counts = new Map<string, number | null>();
  const capitalised = new Map<string, number>();
  const values: number[] = [];
  let [lowerCase, counted, unreadable, firstUnreadable] = [0, 0, 0, ""];

  const entries = readEntries(layout, wordColumn, (word, written, row) => {
    const count = countOf(row);
    if (count !== null && Number.isFinite(count)) values.push(count);
    if (count !== null && !(count >= 0 && count <= Number.MAX_SAFE_INTEGER)) {
      const text = String(countCell(layout, row, countColumn));
      unreadable++;
      firstUnreadable ||= `${place(layout, row.line)}: ${quote(text)} is not a count`;
      return {
        text,
        reason: `is ${count < 0 ? "negative" : "not a count"}, so ${word} gets no count from this row`,
      };
    }
    const earlier = counts.get(word) ?? null;
    counts.set(word, count === null ? earlier : count + (earlier ?? 0));
    if (count !== null) counted++;
    if (word === written) lowerCase++;
    else if (count && caseStyle(written) === "capitalised")
      capitalised.set(word, count + (capitalised.get(word) ?? 0));
  });

  checkNotLogarithms(layout, countColumn, values);
  if (unreadable > counted) throw new UserError(`${firstUnreadable}, nor are most. ${remedy()}`);
  const reading = summarise(layout, entries, [...counts.keys()]);
  const column = describeColumns(layout, [countColumn]);
  if (counted === 0)
    throw new UserError(`${tablePlace(layout)}: column ${column} has no counts. ${remedy()}`);
  if (unreadable > 0) layout.notes.push(`${firstUnreadable}. Rows rejected for this: ${unreadable}.`);
  const names = new Set<string>();
  if (lowerCase >= entries.accepted * LEAST_LOWER_CASE_SHARE) {
    for (const [word, count] of capitalised) if (count * 2 > (counts.get(word) ?? 0)) names.add(word);
  }
  return { counts, names, ...reading };
}

/** Reads a row's count: null if it is missing, NaN if it is no number. */
function countReader(layout: TableLayout, column: number): (row: Row) => number | null {
  let mark: DecimalMark | undefined;
  const cellOf = (row: Row) => (row.line > (layout.header?.line ?? 0) ? countCell(layout, row, column) : "");
  return (row) => {
    const cell = cellOf(row);
    const value = plainValue(cell);
    if (value !== undefined) return Number.isNaN(value) && isMissing(cell) ? null : value;
    mark ??= findDecimalMark(layout, Array.from(layout.rows(), cellOf), row.line, String(cell));
    return parseNumber(cell, mark);
  };
}

/** Surplus digits after a count are its own, cut off by the delimiter: "crane,1,234". */
function countCell({ delimiter = "", columns }: TableLayout, { cells }: Row, column: number): Cell {
  const surplus = cells.length - columns.length;
  const isCut = surplus > 0 && /^[ ,]$/.test(delimiter) && /^\d+$/.test(String(cells[column + 1]));
  return isCut ? cells.slice(column, column + surplus + 1).join(delimiter) : (cells[column] ?? "");
}

const CAPITAL = /[\p{Lu}\p{Lt}]/u;
// Spreadsheets take these words for truth values, and save them in capitals and without quotes.
const TRUTH_VALUE = /^(?:TRUE|FALSE)$/;

/** The words of a list, or of the word column of any table. `path` may be FILE#NAME. */
export async function readWordList(path: string, options: ReadOptions = {}): Promise<WordList> {
  const layout = findLayout(await openTable(path, options, "words"));
  const column = findWordColumn(layout);
  const hasLowerCase = layout.sample.some((row) => !CAPITAL.test(textAt(row, column)));
  const words: string[] = [];
  const lines: number[] = [];
  // While the words ascend, none can be a repeat, and most large lists are sorted.
  let seen: Set<string> | undefined;
  const entries = readEntries(layout, column, (word, written, { line, text }) => {
    if (options.lowercaseOnly && word !== written && CAPITAL.test(written)) {
      if (!hasLowerCase || !TRUTH_VALUE.test(written) || text?.includes(`"${written}"`)) return HAS_CAPITAL;
    }
    if (!seen && !options.keepsRepeats && words.length > 0 && word <= words[words.length - 1])
      seen = new Set(words);
    if (seen && seen.size === seen.add(word).size) return undefined;
    words.push(word);
    lines.push(line);
  });
  return { words, lines, ...summarise(layout, entries, words) };
}
