import { createRequire } from "node:module";
import { UserError } from "../../errors.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import type { ReadOptions } from "../types.ts";
import { readBytes, startsWith } from "./file.ts";

const load = createRequire(import.meta.url);

// With more code pages to choose from, short Windows-1252 lists get taken for one of them.
const DETECTED = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"];

const OTHER_FORMATS: [signature: string, name: string][] = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file"],
  ["%PDF-", "a PDF file"],
  ["{\\rtf", "a rich text file"],
];

/** A text file's lines, blank ones included. */
export async function readTextLines(path: string, options: ReadOptions = {}): Promise<string[]> {
  return splitLines(path, decodeText(path, await readBytes(path), options.encoding, []));
}

export function splitLines(path: string, text: string): string[] {
  const lineEnd = /[\r\x85\u2028\u2029]/.test(text) ? /\r\r\n|\r\n?|[\n\x85\u2028\u2029]/ : "\n";
  const lines = text.split(lineEnd, LIMITS.entries + 2);
  if (lines.at(-1) === "") lines.pop();
  checkLimit(path, "entries", lines.length);
  return lines;
}

export function decodeText(path: string, bytes: Buffer, given: string | undefined, notes: string[]): string {
  const format = OTHER_FORMATS.find(([signature]) => startsWith(bytes, signature));
  if (format) throw new UserError(`${path} is ${format[1]}. Save it as UTF-8 text or CSV.`);
  const iconv: typeof import("iconv-lite") = load("iconv-lite");
  const encoding = given ?? detect(bytes);
  const remedy = "Name its encoding with --encoding, such as utf-16 or windows-1251, or save it as UTF-8.";
  if (!iconv.encodingExists(encoding)) throw new UserError(`${path}: "${given}" is no encoding. ${remedy}`);
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\0")) throw new UserError(`${path} is not text in ${encoding}. ${remedy}`);
  if (!given && encoding !== "utf-8")
    notes.push(`${path} was read as ${encoding}, not UTF-8. If that is wrong, pass --encoding.`);
  // DOS programs end a file with Ctrl-Z.
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}

function detect(bytes: Buffer): string {
  const { chardet }: typeof import("jschardet") = load("jschardet");
  // The whole file, because a list's first accent may be on its last line.
  const { encoding } = chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: LIMITS.fileBytes });
  // It names none for a list that opens like a binary file, as OTTO opens a font.
  return encoding === null || encoding === "ascii" ? "utf-8" : encoding;
}
