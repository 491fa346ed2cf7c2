import { parse } from "yaml";
import { messageOf, UserError } from "../../support/errors.ts";
import { checkLimit } from "../limits.ts";
import { valueTable } from "./json-object.ts";
import { type InputFile, SEPARATORS, shorten, type Table } from "./table.ts";

function parsed(path: string, text: string): unknown {
  checkLimit(path, "characters of code or loose JSON", text.length);
  try {
    // This schema takes every value for text, so `false` and `null` stay words. The check of keys is quadratic.
    return parse(text, { schema: "failsafe", uniqueKeys: false, logLevel: "error" });
  } catch (error) {
    const cause = shorten(messageOf(error).split(/:?\n/)[0], 100);
    throw new UserError(`${path} is not valid YAML (${cause}). Mend it, or save one word a line.`);
  }
}

export function yamlTable(file: InputFile, text: string): Table {
  const value = parsed(file.path, text);
  // To YAML, a word on each line is one long text.
  return valueTable(file, typeof value === "string" ? value.split(SEPARATORS) : value);
}
