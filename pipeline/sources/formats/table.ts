import type { ReadOptions } from "../types.ts";
import type { SpellingRules } from "../words/spelling.ts";

/** Trimmed text, or a number where the format has them. An empty cell is "". */
export type Cell = string | number;

export interface Row {
  line: number;
  /** Never ends in an empty cell. */
  cells: Cell[];
  /** The line as it was written, in a text file. */
  text?: string;
  /** Why the row cannot be used, where that shows before its word is looked at. */
  problem?: string;
}

/** One file that is being read. */
export interface InputFile {
  /** As the user gave it, with any #NAME. */
  path: string;
  /** In lower case, and without the dot or a final .gz. */
  extension: string;
  /** The parts of #NAME that no sheet, key or array has answered to yet. */
  listNames: string[];
  wanted: "words" | "counts";
  /** The sheets, keys and arrays that #NAME could have named. */
  choices: string[];
  options: ReadOptions;
  spelling: SpellingRules;
  /** The code page that it was taken to be in, where nobody named one. */
  guessedEncoding?: string;
  notes: string[];
}

/** What every format is turned into. */
export interface Table extends InputFile {
  /** What `Row.line` counts. */
  unit: "line" | "row" | "item";
  lastLine: number;
  /** Rows other than blanks and comments. Each call starts again from the top. */
  rows(): Iterable<Row>;
  /** The same with each line as one cell, in a text file. */
  lines?(): Iterable<Row>;
  /** Set where the format names its columns, so that no row is a header. Empty for bare entries. */
  names?: string[];
  /** Set where the column of words is settled, as by the keys of a JSON object. */
  wordColumn?: number;
  /** Whether #NAME said where the words are, so that nothing was guessed. */
  isChosen?: boolean;
  delimiter?: string;
}

export const SAMPLE_ROWS = 500;
export const SEPARATORS = /[\s,;|]+/;

export function sampleOf(rows: Iterable<Row>): Row[] {
  const sample: Row[] = [];
  for (const row of rows) if (sample.push(row) >= SAMPLE_ROWS) break;
  return sample.filter((row) => !row.problem);
}

export function commonest(values: number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].sort(([a, timesA], [b, timesB]) => timesB - timesA || b - a)[0]?.[0] ?? 0;
}

export function share<T>(items: T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function toCell(value: unknown): Cell {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number") return Number.isNaN(value) ? "" : value;
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function columnsTable(file: InputFile, names: string[], columns: unknown[][]): Table {
  function* rows(): Generator<Row> {
    for (let i = 0; i < columns[0].length; i++) {
      const cells = dropEmptyTail(columns.map((column) => toCell(column[i])));
      if (cells.length > 0) yield { line: i + 1, cells };
    }
  }
  return { ...file, unit: "item", lastLine: columns[0].length, rows, names };
}

export function dropEmptyTail(cells: Cell[]): Cell[] {
  while (cells.length > 0 && cells[cells.length - 1] === "") cells.pop();
  return cells;
}

export const textAt = (row: Row, column: number): string => String(row.cells[column] ?? "");

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export const quote = (text: Cell): string => `"${shorten(String(text), 40)}"`;

/** The start of a message about one row. */
export const place = ({ path, unit }: Pick<Table, "path" | "unit">, line: number): string =>
  `${path}, ${unit} ${line}`;
