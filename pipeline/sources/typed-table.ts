// Reads a CSV file of any content as a table with typed columns.

import Papa from "papaparse";
import { isDate, readDays } from "../support/dates.ts";
import { UserError } from "../support/errors.ts";
import type { ColumnType, Scalar } from "../warehouse/database.ts";
import { splitLines } from "./bytes.ts";
import { SEP_LINE } from "./formats/delimited.ts";
import type { Row } from "./formats/table.ts";
import { commonest, dropEmptyTail, place, quote, SAMPLE_ROWS, share, textAt } from "./formats/table.ts";
import { isKnownName } from "./layout/names.ts";
import { totalsRowIn } from "./layout/totals.ts";
import type { ReadOptions } from "./types.ts";
import type { NumberSource } from "./words/numbers.ts";
import { findDecimalMark, isMissing, isNumber, parseNumber, plainValue } from "./words/numbers.ts";

/** Of those that cut the rows equally well, the first wins. A comma may be a decimal mark, so it comes last. */
const DELIMITERS = ["\t", ";", "|", ","];

export interface TypedColumn {
  name: string;
  type: ColumnType | "date";
  values: Scalar[];
}

function rowsOf(path: string, content: string): { rows: Row[]; delimiter: string } {
  // A table that was copied from Markdown may still have its fences.
  const lines = splitLines(path, content).map((line) => (/^```\w*$/.test(line) ? "" : line));
  const declared = SEP_LINE.exec(lines[0] ?? "")?.[1];
  const text = (declared ? lines.with(0, "") : lines).join("\n");
  const merit = (delimiter: string): number => {
    const { data } = Papa.parse<string[]>(text, {
      delimiter,
      preview: SAMPLE_ROWS,
      skipEmptyLines: "greedy",
    });
    const width = commonest(data.map(({ length }) => length));
    return width > 1 ? share(data, ({ length }) => length === width) : 0;
  };
  const delimiter =
    declared ?? DELIMITERS.reduce((best, other) => (merit(other) > merit(best) ? other : best));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  let next = 1;
  const rows = data.map((cells): Row => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: dropEmptyTail(cells.map((cell) => cell.trim())) };
  });
  if (errors.length > 0)
    throw new UserError(
      `${path}, line ${rows[errors[0].row ?? 0].line}: its quotes do not pair up. Mend them, or save the file again.`,
    );
  return { rows: rows.filter(({ cells }) => cells.length > 0), delimiter };
}

/** A number with a leading zero is a code, such as a word of digits. */
const isFigure = (text: string): boolean => isNumber(text) && !/^0\d|\//.test(text);

function typed(file: NumberSource, rows: Row[], column: number): Omit<TypedColumn, "name"> {
  const texts = rows.map((row) => textAt(row, column));
  const filled = [...texts.keys()].filter((i) => !isMissing(texts[i]));
  const are = (test: (text: string) => boolean): boolean =>
    filled.length > 0 && filled.every((i) => test(texts[i]));
  const withValues = (found: Scalar[]): Scalar[] => {
    const values: Scalar[] = texts.map(() => null);
    for (const [place, i] of filled.entries()) values[i] = found[place];
    return values;
  };
  if (are(isFigure)) {
    const doubtful = filled.find((i) => plainValue(texts[i]) === undefined);
    const mark =
      doubtful === undefined ? "." : findDecimalMark(file, texts, rows[doubtful].line, texts[doubtful]);
    const numbers = filled.map((i) => plainValue(texts[i]) ?? parseNumber(texts[i], mark));
    // A longer whole number would lose digits, so it stays text.
    if (!texts.some((text) => /^-?\d{16,}$/.test(text)))
      return { type: numbers.every(Number.isSafeInteger) ? "bigint" : "double", values: withValues(numbers) };
  }
  if (are((text) => isDate(text) && !text.includes(":")))
    return {
      type: "date",
      values: withValues(readDays(filled.map((i) => ({ text: texts[i], place: place(file, rows[i].line) })))),
    };
  if (are((text) => /^(?:true|false)$/i.test(text)))
    return { type: "boolean", values: withValues(filled.map((i) => /^t/i.test(texts[i]))) };
  return { type: "varchar", values: texts.map((text) => text || null) };
}

/** `path` is what messages call the file. Any lone cells above its header are titles. */
export function typedTable(path: string, text: string, options: ReadOptions): TypedColumn[] {
  const { rows, delimiter } = rowsOf(path, text);
  const file = { path, unit: "line", options, delimiter } as const;
  const width = commonest(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length));
  const header = rows.find(({ cells }) => cells.length >= Math.min(width, 2));
  if (!header) throw new UserError(`${path} is empty. Give it a header and some rows, or delete it.`);
  const body = rows.filter(({ line, cells }) => line > header.line && cells.join() !== header.cells.join());
  const names = header.cells.map((name, i) => String(name) || `column${i + 1}`);
  const twice = names.find(
    (name, i) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < i,
  );
  const long = body.find(({ cells }) => cells.length > names.length);
  if (twice)
    throw new UserError(`${place(file, header.line)}: two columns are named ${quote(twice)}. Rename one.`);
  if (long)
    throw new UserError(
      `${place(file, long.line)} has ${long.cells.length} cells, and the header in line ${header.line} has ${names.length}. Name every column, and put quotes around any cell with a ${quote(delimiter)} in it.`,
    );
  const value = names.find((name) => isNumber(name) || isDate(name));
  if (value && !names.some(isKnownName))
    throw new UserError(
      `${place(file, header.line)}: ${quote(value)} is no name for a column. Add a line of names at the top.`,
    );
  const totals = totalsRowIn(body);
  if (totals)
    throw new UserError(
      `${place(file, totals.line)} is the total of the other rows, so a query would count them twice. Delete it.`,
    );
  return names.map((name, column) => ({ name, ...typed(file, body, column) }));
}
