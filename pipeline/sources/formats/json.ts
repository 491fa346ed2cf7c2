import { splitLines } from "../bytes.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { itemsTable, Members, Unreadable } from "./json-items.ts";
import { valueTable } from "./json-object.ts";
import { parseLoose } from "./script.ts";
import type { InputFile, Table } from "./table.ts";

/** Comments and the fences of Markdown. */
const ASIDE = /^[ \t]*(?:#|\/\/|```).*/gm;
const DATA = /^(?:\[\s*["'[{/]|\{\s*(?:["'{/]|\w+\s*:))/;

/** JSON or JSON Lines, or undefined if the text is neither. */
export function jsonTable(file: InputFile, text: string): Table | undefined {
  const head = text.slice(0, 4000).replace(ASIDE, "").trimStart();
  const isNamedLines = /^(?:jsonl|ndjson)$/.test(file.extension);
  if (/^[[{]/.test(head)) {
    const value = parseStrict(file.path, text);
    const isOnePair = isNamedLines && Array.isArray(value) && typeof value[1] === "number";
    if (value !== undefined) return valueTable(file, isOnePair ? [value] : value);
    const table = linesTable(file, text, isNamedLines);
    // A list may open with a title in brackets.
    if (table || !(file.extension === "json" || DATA.test(head))) return table;
    return valueTable(file, parseLoose(file.path, text));
  }
  return isNamedLines ? linesTable(file, text, true) : undefined;
}

function linesTable(file: InputFile, text: string, isNamed: boolean): Table | undefined {
  const items: unknown[] = [];
  let [valid, invalid] = [0, 0];
  for (const line of splitLines(file.path, text)) {
    const content = line.replace(ASIDE, "").trim().replace(/,$/, "");
    let item: unknown;
    try {
      if (content)
        item = parseStrict(file.path, content) ?? parseLoose(file.path, /["']/.test(content) ? content : "");
      if (content) valid++;
    } catch {
      item = new Unreadable(content, "is not valid JSON");
      if (++invalid > (isNamed ? 10 : 0) && valid === 0) return undefined;
    }
    items.push(item instanceof Members ? item.toRecord() : item);
  }
  return valid >= invalid && (isNamed || valid + invalid > 1) ? itemsTable(file, items, "line") : undefined;
}

/** JSON, with an outermost object as `Members`, or undefined if it is not valid. */
function parseStrict(path: string, text: string): unknown {
  const pieces = splitAtOuterColons(path, text);
  try {
    if (!/^\s*\{\s*"/.test(text)) return JSON.parse(text);
    // As an array of keys and values in turn, an object keeps its order and its repeated keys.
    const flat: unknown[] = JSON.parse(`[${pieces.join().trim().slice(1, -1)}]`);
    const [keys, values] = [0, 1].map((side) => flat.filter((_, i) => i % 2 === side));
    const isPaired = flat.length === 2 * (pieces.length - 1) && text.trimEnd().endsWith("}");
    return isPaired && keys.every((key) => typeof key === "string") ? new Members(keys, values) : undefined;
  } catch {
    return undefined;
  }
}

/** Checks the limits on the way, before anything is built. */
function splitAtOuterColons(path: string, text: string): string[] {
  const pieces: string[] = [];
  let [start, depth, values] = [0, 0, 0];
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') {
      for (i++; i < text.length && text[i] !== '"'; i++) if (text[i] === "\\") i++;
    } else if (character === ":" && depth === 1) {
      checkLimit(path, "entries", pieces.push(text.slice(start, i)));
      start = i + 1;
    } else if (character === "," && ++values > LIMITS.cells) checkLimit(path, "cells", values);
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") checkLimit(path, "jsonDepth", ++depth, "levels");
  }
  return pieces.concat(text.slice(start));
}
