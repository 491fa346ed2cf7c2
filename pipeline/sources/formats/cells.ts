import { createRequire } from "node:module";
import type Papa from "papaparse";
import { LIMITS } from "../limits.ts";
import { type Cell, dropEmptyTail } from "./table.ts";

/** The delimiter of a file with one entry a line. No line holds it. */
export const NO_DELIMITER = "\0";

const WRAPPED = /^(?:'(.+)'|[“„](.+)[”“]|‘(.+)’|="(.+)")$/;
const parsers: Record<string, Papa.Parser> = {};

/** The cells of one record, or undefined if its quotes do not pair up. */
export function parseRecord(text: string, delimiter: string): Cell[] | undefined {
  if (!text.includes('"')) return splitRecord(text, delimiter);
  // The parser is slow to start on each line, and most files that quote one cell quote all.
  const cells = split(text.slice(1, -1), `"${delimiter}"`);
  if (/^".*"$/.test(text) && !cells.some((cell) => cell.includes('"'))) return tidy(cells);
  const padless = withoutPadding(text, delimiter);
  const { data, errors }: Papa.ParseResult<string[]> = parserFor(delimiter).parse(padless, 0, false);
  return errors.length === 0 && data.length === 1 ? tidy(data[0]) : undefined;
}

/** The cells of one record, with its quotes taken as text. */
export function splitRecord(text: string, delimiter: string): Cell[] {
  return tidy(delimiter === " " ? text.trim().split(/[ \t]+/, LIMITS.entries + 1) : split(text, delimiter));
}

/** Faster than `String.split` on short lines. */
function split(text: string, delimiter: string): string[] {
  const cells: string[] = [];
  for (let start = 0, end = 0; end >= 0 && cells.length <= LIMITS.entries; start = end + delimiter.length) {
    end = text.indexOf(delimiter, start);
    cells.push(text.slice(start, end < 0 ? undefined : end));
  }
  return cells;
}

function withoutPadding(text: string, delimiter: string): string {
  if (delimiter === " ") return text.trim().replace(/[ \t]+/g, " ");
  // The parser sees a quote only at the very start of a cell.
  return text.includes(' "') ? text.replace(/(^|[,;|\t]) +"/g, '$1"').trimEnd() : text.trimEnd();
}

function tidy(cells: string[]): Cell[] {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i].trim();
    const first = cell.charCodeAt(0);
    const mayBeWrapped = first < 0x41 || first > 0x2000;
    cells[i] = mayBeWrapped && WRAPPED.test(cell) ? cell.replace(WRAPPED, "$1$2$3$4") : cell;
  }
  return dropEmptyTail(cells);
}

function parserFor(delimiter: string): Papa.Parser {
  // Loaded here, because most lists have no quotes.
  const library = (): typeof Papa => createRequire(import.meta.url)("papaparse");
  parsers[delimiter] ??= new (library().Parser)({ delimiter, newline: "\n" });
  return parsers[delimiter];
}
