import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { optionText, UserError } from "../support/errors.ts";
import { isAddress, withoutSecrets } from "../support/node/paths.ts";
import { checkLimit, LIMITS, tooLarge } from "./limits.ts";
import type { ReadOptions } from "./types.ts";

const load = createRequire(import.meta.url);

const UNICODE = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
const CODE_PAGES = ["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "iso8859-2"];
/** The detector knows prose, and takes many a French list for Windows-1250. This is tuned: see docs/word-lists.md. */
const HEAD_START: Record<string, number> = { "Windows-1252": 1.5 };

export const nameTheEncoding = (): string =>
  `Name its encoding with ${optionText("encoding")}, such as utf-8, windows-1250 or windows-1254, or save it as UTF-8.`;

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
    throw new UserError(`${path}: "${given}" is no encoding. ${nameTheEncoding()}`);
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\0")) throw new UserError(`${path} is not text in ${encoding}. ${nameTheEncoding()}`);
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

const CAUSES: [code: RegExp, cause: string][] = [
  [/ENOENT|ENOTDIR/, "there is no such file. Check the path."],
  [/EISDIR/, "it is a folder. Name a file in it."],
  [/EACCES|EPERM/, "permission is denied. Make the file readable."],
];

/** A file's bytes, unzipped if gzipped. It is read once, because it may be a pipe. */
export async function readBytes(path: string): Promise<Buffer> {
  if (isAddress(path))
    throw new UserError(
      `${withoutSecrets(path)} is an address, and only word lists, counts and histories are downloaded. Save it as a file.`,
    );
  try {
    const bytes = await readUpToLimit(path);
    return startsWith(bytes, "\x1f\x8b") ? gunzipSync(bytes, { maxOutputLength: LIMITS.fileBytes }) : bytes;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(path, true);
    if (/^Z_(?:DATA|BUF)_ERROR$/.test(code))
      throw new UserError(`${path} is a damaged gzip file (${message}). Copy or download it again.`);
    throw new UserError(`Cannot read ${path}: ${CAUSES.find(([known]) => known.test(code))?.[1] ?? message}`);
  }
}

export function startsWith(bytes: Buffer, signature: string): boolean {
  return bytes.toString("latin1", 0, signature.length) === signature;
}

async function readUpToLimit(path: string): Promise<Buffer> {
  const status = await stat(path);
  if (status.size > LIMITS.fileBytes) throw tooLarge(path);
  // A parent process may give a socket as standard input, and that cannot be opened by name.
  const stream =
    path === "/dev/stdin" && status.isSocket()
      ? process.stdin
      : createReadStream(path, { highWaterMark: 1024 * 1024 });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw tooLarge(path);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}
