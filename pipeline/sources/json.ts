import { itemsTable, Unreadable } from "./json-items.ts";
import { objectTable } from "./json-object.ts";
import { invalidJson, Members, outerPunctuation, parseJson } from "./json-syntax.ts";
import type { Source, Table } from "./table.ts";
import { splitLines } from "./text.ts";

const JSON_LINES_NAME = /\.(?:jsonl|ndjson)(?:\.gz)?$/i;
const JSON_NAME = /\.json(?:\.gz)?$/i;

/** JSON or JSON Lines, or undefined if the text is neither. */
export function jsonTable(source: Source, text: string): Table | undefined {
  const { path } = source;
  const isNamedLines = JSON_LINES_NAME.test(path);
  if (!/^\s*[[{]/.test(text)) return isNamedLines ? linesTable(source, text) : undefined;
  let value: unknown;
  try {
    value = parseJson(path, text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const table = linesTable(source, text, !isNamedLines);
    if (table) return table;
    // A list may open with a title in brackets.
    if (!JSON_NAME.test(path) && !/^\s*[[{]\s*["'[{\d]/.test(text)) return undefined;
    throw invalidJson(path, text, error);
  }
  if (value instanceof Members) return objectTable(source, value);
  if (!Array.isArray(value)) return itemsTable(source, []);
  const isOnePair = isNamedLines && typeof value[0] === "string" && typeof value[1] === "number";
  return itemsTable(source, isOnePair ? [value] : value);
}

function linesTable(source: Source, text: string, mustStartValid = false): Table | undefined {
  const items: unknown[] = [];
  let valid = 0;
  let invalid = 0;
  for (const line of splitLines(source.path, text)) {
    const content = line.trim();
    const item = /^(?:$|#|\/\/)/.test(content) ? undefined : parseLine(source.path, content);
    if (item instanceof Unreadable) invalid++;
    else if (item !== undefined) valid++;
    if (valid === 0 && invalid > (mustStartValid ? 0 : 10)) return undefined;
    items.push(item);
  }
  return valid >= invalid ? itemsTable(source, items, "line") : undefined;
}

function parseLine(path: string, line: string): unknown {
  outerPunctuation(path, line);
  try {
    return JSON.parse(line);
  } catch {
    return new Unreadable(line);
  }
}
