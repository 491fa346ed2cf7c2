import { UserError } from "../../errors.ts";
import { splitLines } from "../bytes/text.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { itemsTable, Members, Unreadable } from "./json-items.ts";
import { valueTable } from "./json-object.ts";
import { parseLoose, scriptTable } from "./script.ts";
import type { InputFile, Table } from "./table.ts";

/** Comments and the fences of Markdown. */
const ASIDE = /^[ \t]*(?:#|\/\/|```).*/gm;
const DATA = /^(?:\[\s*["'[{/]|\{\s*(?:["'{/]|\w+\s*:))/;
const SCRIPT = /^\s*(?:[\w$. :<>[\]]{1,200}=|export default)\s*(?:new Set\()?[[{]\s*["'[{/]/m;

/** JSON, JSON Lines or source code, or undefined if the text is none of them. */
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
  if (isNamedLines) return linesTable(file, text, true);
  const isNamedScript = /^[cm]?[jt]sx?$/.test(file.extension) && /[=[]/.test(text);
  return isNamedScript || SCRIPT.test(head) ? scriptTable(file, text) : undefined;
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
  const cuts = outerPunctuation(path, text);
  try {
    if (!/^\s*\{\s*"/.test(text)) return JSON.parse(text);
    const members = new Members([], []);
    const bounds = [text.indexOf("{")].concat(cuts, text.trimEnd().length - 1);
    const partBefore = (i: number) => text.slice(bounds[i - 1] + 1, bounds[i]).trim();
    for (let i = 1; i < bounds.length; i += 2) {
      const written = partBefore(i);
      const key: unknown = /^"[^"\\]*"$/.test(written) ? written.slice(1, -1) : JSON.parse(written);
      const end = i + 2 < bounds.length ? "," : "}";
      if (typeof key !== "string" || text[bounds[i]] !== ":" || text[bounds[i + 1]] !== end) return undefined;
      members.keys.push(key);
      members.values.push(JSON.parse(partBefore(i + 1)));
    }
    return members;
  } catch {
    return undefined;
  }
}

/** Where the outermost commas and colons are. Checks the limits on the way, before anything is built. */
function outerPunctuation(path: string, text: string): number[] {
  const cuts: number[] = [];
  let depth = 0;
  let values = 0;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') {
      for (i++; i < text.length && text[i] !== '"'; i++) if (text[i] === "\\") i++;
    } else if (character === "," || character === ":") {
      if (depth === 1) cuts.push(i);
      if (character === "," && ++values > LIMITS.cells) checkLimit(path, "cells", values);
      if (cuts.length > 2 * LIMITS.entries) checkLimit(path, "entries", cuts.length);
    } else if (character === "]" || character === "}") {
      depth--;
    } else if ((character === "[" || character === "{") && ++depth > LIMITS.jsonDepth) {
      throw new UserError(
        `${path} is nested over the limit of ${LIMITS.jsonDepth} levels. Save a flat array.`,
      );
    }
  }
  return cuts;
}
