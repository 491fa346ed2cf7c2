import { createRequire } from "node:module";
import { UserError } from "../../errors.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import type { ReadOptions } from "../types.ts";
import { readBytes, startsWith } from "./file.ts";

const load = createRequire(import.meta.url);

const UNICODE = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
const CODE_PAGES = ["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "iso8859-2"];
/** The detector knows prose, and takes many a French list for Windows-1250. This is tuned: see docs/word-lists.md. */
const HEAD_START: Record<string, number> = { "Windows-1252": 1.5 };

export const NAME_THE_ENCODING =
  "Name its encoding with --encoding, such as utf-8, windows-1250 or windows-1254, or save it as UTF-8.";

const OTHER_FORMATS: [signature: string, name: string][] = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file"],
  ["%PDF-", "a PDF file"],
  ["{\\rtf", "a rich text file"],
];

/** A text file's lines, blank ones included. */
export async function readTextLines(path: string, options: ReadOptions = {}): Promise<string[]> {
  return splitLines(path, decodeText(path, await readBytes(path), options.encoding).text);
}

export function splitLines(path: string, text: string): string[] {
  const lineEnd = /[\r\x85\u2028\u2029]/.test(text) ? /\r\r\n|\r\n?|[\n\x85\u2028\u2029]/ : "\n";
  const lines = text.split(lineEnd, LIMITS.entries + 2);
  if (lines.at(-1) === "") lines.pop();
  checkLimit(path, "entries", lines.length);
  return lines;
}

/** `guessed` names the code page, where the text is in one that nobody named. */
export function decodeText(path: string, bytes: Buffer, given?: string): { text: string; guessed?: string } {
  const format = OTHER_FORMATS.find(([signature]) => startsWith(bytes, signature));
  if (format) throw new UserError(`${path} is ${format[1]}. Save it as UTF-8 text or CSV.`);
  const iconv: typeof import("iconv-lite") = load("iconv-lite");
  const encoding = given ?? detect(bytes);
  if (!iconv.encodingExists(encoding))
    throw new UserError(`${path}: "${given}" is no encoding. ${NAME_THE_ENCODING}`);
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\0")) throw new UserError(`${path} is not text in ${encoding}. ${NAME_THE_ENCODING}`);
  return {
    // DOS programs end a file with Ctrl-Z.
    text: text.endsWith("\x1a") ? text.slice(0, -1) : text,
    guessed: given || /^utf/i.test(encoding) ? undefined : encoding,
  };
}

function detect(bytes: Buffer): string {
  const { chardet }: typeof import("jschardet") = load("jschardet");
  const [{ encoding }] = chardet
    // The whole file, because a list's first accent may be on its last line.
    .detectAll(bytes, {
      includeEncodings: [...UNICODE, ...CODE_PAGES],
      maxBytes: LIMITS.fileBytes,
      ignoreThreshold: true,
    })
    .map(({ encoding, confidence }) => ({ encoding, merit: confidence * (HEAD_START[encoding ?? ""] ?? 1) }))
    .sort((a, b) => b.merit - a.merit);
  // It names none for a list that opens like a binary file, as OTTO opens a font.
  return encoding === null || encoding === "ascii" ? "utf-8" : encoding;
}
