// The formats that a table is written in. Each of the text formats yields its text a batch at a time, so that a large result streams.
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { markdownText, printable } from "../support/text.ts";

function jsonOf(cell: Cell): string {
  if (typeof cell === "bigint" || cell instanceof Digits) return String(cell);
  if (Array.isArray(cell)) return `[${cell.map(jsonOf).join(",")}]`;
  if (cell === null || typeof cell !== "object") {
    // JSON allows these raw, but a terminal would obey them.
    return JSON.stringify(cell).replace(/[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, printable);
  }
  return `{${Object.entries(cell)
    .map(([key, value]) => `${jsonOf(key)}:${jsonOf(value)}`)
    .join(",")}}`;
}

function textOf(cell: Cell): string {
  if (cell === null) return "";
  return typeof cell === "object" ? jsonOf(cell) : String(cell);
}

/** For people: six decimals, or three digits of what is smaller. */
function roundedText(cell: Cell, { kind }: Column): string {
  if (typeof cell !== "number" || kind !== "fractional") return textOf(cell);
  return cell !== 0 && Math.abs(cell) < 1e-4 ? cell.toExponential(2) : cell.toFixed(6);
}

/** A column of whole numbers in a fractional type, such as counts, is shown without decimals. */
function withWholeColumns(columns: Column[], batch: Cell[][]): Column[] {
  const isWhole = (i: number): boolean => batch.every((row) => row[i] === null || Number.isInteger(row[i]));
  return columns.map((column, i) =>
    column.kind === "fractional" && isWhole(i) ? { ...column, kind: "whole" } : column,
  );
}

function csvField(cell: Cell): string {
  if (typeof cell === "number" || cell === null) return textOf(cell);
  // The apostrophe keeps a spreadsheet from running the text as a formula.
  const text = typeof cell === "string" && /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : textOf(cell);
  return text === "" || /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvLine = (row: Cell[]): string => `${row.map(csvField).join(",")}\n`;

async function* csv({ columns, batches }: Rows): AsyncIterable<string> {
  yield csvLine(columns.map(({ name }) => name));
  for await (const batch of batches) yield batch.map(csvLine).join("");
}

async function* json({ columns, batches }: Rows): AsyncIterable<string> {
  const keys = columns.map(({ name }) => `${jsonOf(name)}:`);
  const object = (row: Cell[]): string => `{${row.map((cell, i) => keys[i] + jsonOf(cell)).join(",")}}`;
  let isFirst = true;
  for await (const batch of batches) {
    yield (isFirst ? "[\n" : ",\n") + batch.map(object).join(",\n");
    isFirst = false;
  }
  yield isFirst ? "[]\n" : "\n]\n";
}

async function* markdown({ columns, batches }: Rows): AsyncIterable<string> {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |\n`;
  yield line(columns.map(({ name }) => markdownText(name)));
  yield line(columns.map(({ kind }) => (kind === "other" ? "---" : "---:")));
  for await (const batch of batches) {
    const shown = withWholeColumns(columns, batch);
    yield batch.map((row) => line(row.map((cell, i) => markdownText(roundedText(cell, shown[i]))))).join("");
  }
}

/** Aligned columns. The first batch sets their widths, and a later one may widen them. */
async function* aligned({ columns, batches }: Rows): AsyncIterable<string> {
  let sizeOf = (text: string): number => text.length;
  const sizes = columns.map(() => 0);
  const lines = async (rows: string[][]): Promise<string[]> => {
    if (rows.some((row) => /[^ -~]/.test(row.join("")))) sizeOf = (await import("string-width")).default;
    for (const row of rows)
      for (const [i, text] of row.entries()) sizes[i] = Math.max(sizes[i], sizeOf(text));
    const padded = (text: string, i: number): string => {
      const padding = " ".repeat(sizes[i] - sizeOf(text));
      return columns[i].kind === "other" ? text + padding : padding + text;
    };
    return rows.map((row) => `${row.map(padded).join("  ").trimEnd()}\n`);
  };
  const withHeader = async (rows: string[][]): Promise<string[]> => {
    const [header, ...body] = await lines([columns.map(({ name }) => printable(name)), ...rows]);
    return [header, `${sizes.map((size) => "-".repeat(size)).join("  ")}\n`, ...body];
  };

  let isFirst = true;
  for await (const batch of batches) {
    const shown = withWholeColumns(columns, batch);
    const rows = batch.map((row) => row.map((cell, i) => printable(roundedText(cell, shown[i]))));
    yield (await (isFirst ? withHeader(rows) : lines(rows))).join("");
    isFirst = false;
  }
  if (isFirst) yield (await withHeader([])).join("");
}

/** A number with more digits than a double holds. */
export class Digits {
  constructor(private readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

export type Cell = null | boolean | number | bigint | string | Digits | Cell[] | { [key: string]: Cell };

export interface Column {
  name: string;
  kind: "whole" | "fractional" | "other";
}

export interface Rows {
  columns: Column[];
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}

/** What a command prints. Only one of the forms is asked for. */
export interface OutputTable {
  rows(): Promise<Rows>;
  arrow(layout: "file" | "stream"): Promise<AsyncIterable<Uint8Array> | Iterable<Uint8Array>>;
  parquet(path: string): Promise<void>;
  /** Runs `work`, and returns the files that were opened for the table meanwhile. */
  filesReadBy?(work: () => Promise<void>): Promise<string[]>;
}

export const FORMATS = ["table", "csv", "json", "markdown", "parquet", "arrow"] as const;
export type Format = (typeof FORMATS)[number];

export const TEXT_FORMATS = { table: aligned, csv, json, markdown };

export async function writeFile(table: OutputTable, format: Format, path: string): Promise<void> {
  if (format === "parquet") return table.parquet(path);
  const content = format === "arrow" ? await table.arrow("file") : TEXT_FORMATS[format](await table.rows());
  await pipeline(content, createWriteStream(path));
}
