import { itemsTable, Unreadable } from "./json-items.ts";
import { tightened, withoutSurroundings } from "./json-loose.ts";
import { objectTable } from "./json-object.ts";
import { invalidJson, Members, outerPunctuation, parseJson } from "./json-syntax.ts";
import type { Source, Table } from "./table.ts";
import { splitLines } from "./text.ts";

const JSON_LINES_NAME = /\.(?:jsonl|ndjson)(?:\.gz)?$/i;
const JSON_NAME = /\.json(?:\.gz)?$/i;

/** JSON or JSON Lines, or undefined if the text is neither. */
export function jsonTable(source: Source, written: string): Table | undefined {
  const { path } = source;
  const isNamedLines = JSON_LINES_NAME.test(path);
  const text = withoutSurroundings(written);
  if (text === undefined) return isNamedLines ? linesTable(source, written) : undefined;
  const attempt = (json: string) => {
    try {
      return parseJson(path, json);
    } catch (error) {
      if (error instanceof SyntaxError) return error;
      throw error;
    }
  };
  let value = attempt(text);
  if (value instanceof SyntaxError) {
    const strict = tightened(text);
    if (strict !== text) value = attempt(strict);
    if (value instanceof SyntaxError) {
      const table = linesTable(source, strict, !isNamedLines);
      if (table) return table;
      // A list may open with a title in brackets.
      if (!JSON_NAME.test(path) && !/^\s*[[{]\s*["[{]/.test(strict)) return undefined;
      throw invalidJson(path, strict, value);
    }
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
    return JSON.parse(line.replace(/,$/, ""));
  } catch {
    return new Unreadable(line);
  }
}
