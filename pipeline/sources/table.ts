import type { Spelling } from "./spelling.ts";
import type { ReadOptions } from "./types.ts";

/** Trimmed text, or a number where the format has them. An empty cell is "". */
export type Cell = string | number;

export interface Row {
  line: number;
  /** Never ends in an empty cell. */
  cells: Cell[];
  /** The line as it was written, in a text file. */
  text?: string;
  /** Why the row cannot be used, where the format itself shows that. */
  problem?: string;
}

/** What every format is turned into. */
export interface Table {
  /** What `Row.line` counts. */
  unit: "line" | "row" | "item";
  lastLine: number;
  /** Rows other than blanks and comments. Each call starts again from the top. */
  rows(): Iterable<Row>;
  /** Set where the format names its columns, so that no row is a header. Empty for bare entries. */
  names?: string[];
  /** Set where the format says which column holds the words, as with the keys of a JSON object. */
  wordColumn?: number;
  delimiter?: string;
}

/** One file that is being read. */
export interface Source {
  path: string;
  options: ReadOptions;
  spelling: Spelling;
  notes: string[];
}

export const SAMPLE_ROWS = 500;

export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) >= count) break;
  return taken;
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

export function dropEmptyTail(cells: Cell[]): Cell[] {
  while (cells.length > 0 && cells[cells.length - 1] === "") cells.pop();
  return cells;
}

export function textAt(row: Row, column: number): string {
  return String(row.cells[column] ?? "");
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export function quote(text: Cell): string {
  return `"${shorten(String(text), 40)}"`;
}

/** The start of a message about one row. */
export function place(source: Source, table: Table, line: number): string {
  return `${source.path}, ${table.unit} ${line}`;
}
