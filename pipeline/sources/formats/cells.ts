import { createRequire } from "node:module";
import type Papa from "papaparse";
import { LIMITS } from "../limits.ts";
import { type Cell, dropEmptyTail } from "./table.ts";

/** The delimiter of a file with one entry a line. No line holds it. */
export const NO_DELIMITER = "\0";

const load = createRequire(import.meta.url);
const WRAPPED = /^(?:'(.+)'|[“„](.+)[”“]|‘(.+)’|="(.+)")$/;
const PADDING = /(^|[,;|\t]) +"/g;
const parsers: Record<string, Papa.Parser> = {};

/** The cells of one record, or undefined if its quotes do not pair up. */
export function parseRecord(text: string, delimiter: string): Cell[] | undefined {
  if (!text.includes('"')) return splitRecord(text, delimiter);
  // The parser is slow to start on each line, and most files that quote one cell quote all.
  const cells = split(text.slice(1, -1), `"${delimiter}"`);
  if (/^".*"$/.test(text) && !cells.some((cell) => cell.includes('"'))) return tidy(cells);
  // The parser sees a quote only at the very start of a cell.
  const padless =
    delimiter === " " ? text.trim().replace(/[ \t]+/g, " ") : text.replace(PADDING, '$1"').trimEnd();
  // Loaded here, because most lists have no quotes.
  parsers[delimiter] ??= new (load("papaparse").Parser)({ delimiter, newline: "\n" });
  const { data, errors } = parsers[delimiter].parse(padless, 0, false);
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

function tidy(cells: string[]): Cell[] {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i].trim();
    const first = cell.charCodeAt(0);
    const mayBeWrapped = first < 0x41 || first > 0x2000;
    cells[i] = mayBeWrapped && WRAPPED.test(cell) ? cell.replace(WRAPPED, "$1$2$3$4") : cell;
  }
  return dropEmptyTail(cells);
}
