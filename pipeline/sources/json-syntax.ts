import { messageOf, UserError } from "../errors.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { shorten } from "./table.ts";

/** An object's members in the file's order. `JSON.parse` would drop repeated keys and sort numeric ones. */
export class Members {
  constructor(
    readonly keys: string[],
    readonly values: unknown[],
  ) {}
}

/** Parses JSON, with an outermost object as `Members`. Throws a SyntaxError if it is not valid. */
export function parseJson(path: string, text: string): unknown {
  const cuts = outerPunctuation(path, text);
  const start = text.indexOf("{");
  const end = text.lastIndexOf("}");
  const isObject = /^\s*\{/.test(text) && text.slice(end + 1).trim() === "";
  return (isObject && membersOf(text, [start, ...cuts, end])) || JSON.parse(text);
}

export function invalidJson(path: string, text: string, error: unknown): UserError {
  const message = messageOf(error);
  const position = errorPosition(text, message);
  const line = position < 0 ? "" : `, line ${text.slice(0, position).split(/\r\n?|\n/).length}`;
  const cause = shorten(message.replace(/ in JSON at .*|, (?:\.\.\.)?".*/s, ""), 80);
  return new UserError(`${path}${line}: not valid JSON (${cause}). Mend it, or save one word a line.`);
}

/** V8 gives either a position or the ten characters on each side. */
function errorPosition(text: string, message: string): number {
  const position = /at position (\d+)/.exec(message);
  if (position) return Number(position[1]);
  const context = /, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON/s.exec(message);
  return context ? text.indexOf(context[2]) + (context[1] ? 10 : 0) : text.trimEnd().length;
}

function membersOf(text: string, cuts: number[]): Members | undefined {
  if (cuts.length % 2 === 0) return undefined;
  const members = new Members([], []);
  try {
    for (let i = 0; i + 2 < cuts.length; i += 2) {
      const key: unknown = JSON.parse(text.slice(cuts[i] + 1, cuts[i + 1]));
      if (typeof key !== "string" || text[cuts[i + 1]] !== ":" || text[cuts[i + 2]] === ":") return undefined;
      members.keys.push(key);
      members.values.push(JSON.parse(text.slice(cuts[i + 1] + 1, cuts[i + 2])));
    }
  } catch {
    return undefined;
  }
  return members;
}

/** Where the outermost commas and colons are. Checks the limits on the way, before anything is built. */
export function outerPunctuation(path: string, text: string): number[] {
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
        `${path} is nested deeper than the limit of ${LIMITS.jsonDepth} levels. Save the words as a flat array.`,
      );
    }
  }
  return cuts;
}
