import { isUtf8 } from "node:buffer";
import { UserError } from "../errors.ts";
import { readBytes, startsWith } from "./file.ts";
import { checkLimit, LIMITS } from "./limits.ts";

const OTHER_FORMATS: [signature: string, name: string][] = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file"],
  ["%PDF-", "a PDF file"],
  ["{\\rtf", "a rich text file"],
  ["\xff\xfe\0\0", "UTF-32 text"],
  ["\0\0\xfe\xff", "UTF-32 text"],
];

/** A text file's lines, blank ones included. */
export async function readTextLines(path: string): Promise<string[]> {
  return splitLines(path, decodeText(path, await readBytes(path), []));
}

export function splitLines(path: string, text: string): string[] {
  const lineEnd = /[\r\x85\u2028\u2029]/.test(text) ? /\r\r\n|\r\n?|[\n\x85\u2028\u2029]/ : "\n";
  const lines = text.split(lineEnd, LIMITS.entries + 2);
  if (lines.at(-1) === "") lines.pop();
  checkLimit(path, "entries", lines.length);
  return lines;
}

export function decodeText(path: string, bytes: Buffer, notes: string[], locale?: string): string {
  const format = OTHER_FORMATS.find(([signature]) => startsWith(bytes, signature));
  if (format) throw notText(path, format[1]);
  const utf16 = utf16Encoding(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytewise(path, bytes, notes, locale);
  if (text.includes("\0")) throw notText(path, "not text");
  // DOS programs end a file with Ctrl-Z.
  return text.slice(text.startsWith("\ufeff") ? 1 : 0, text.endsWith("\x1a") ? -1 : undefined);
}

function notText(path: string, what: string): UserError {
  return new UserError(`${path} is ${what}. Save it as UTF-8 text or CSV.`);
}

function utf16Encoding(bytes: Buffer): string | undefined {
  if (startsWith(bytes, "\xff\xfe")) return "utf-16le";
  if (startsWith(bytes, "\xfe\xff")) return "utf-16be";
  // Without a byte-order mark, the high bytes of an alphabet's characters give it away.
  const head = bytes.subarray(0, 2000);
  if (!head.includes(0)) return undefined;
  const mostlyLow = (parity: number) =>
    head.filter((byte, i) => i % 2 === parity && byte < 9).length > head.length * 0.4;
  if (mostlyLow(1)) return "utf-16le";
  return mostlyLow(0) ? "utf-16be" : undefined;
}

function decodeBytewise(path: string, bytes: Buffer, notes: string[], locale?: string): string {
  if (isUtf8(bytes)) return bytes.toString("utf8");
  if (bytes.includes(0)) throw notText(path, "not text");
  const codePage = /^(tr|az)\b/i.test(locale ?? "") ? "Windows-1254" : "Windows-1252";
  const decoder = new TextDecoder(codePage);
  let firstLine = 0;
  let oddLines = 0;
  let otherScriptLines = 0;
  // Line by line, so that one stray byte does not garble the rest of a UTF-8 file.
  const lines = splitLines(path, bytes.toString("latin1").replaceAll("\x85", "\0")).map((line, i) => {
    if (!/[\0\x80-\xff]/.test(line)) return line;
    const lineBytes = Buffer.from(line.replaceAll("\0", "\x85"), "latin1");
    if (isUtf8(lineBytes)) return lineBytes.toString("utf8");
    firstLine ||= i + 1;
    oddLines++;
    if (/[\xa1-\xff]{4}/.test(line)) otherScriptLines++;
    // Without `stream`, some versions of Node decode Windows-1252 as Latin-1.
    return decoder.decode(lineBytes, { stream: true });
  });
  if (otherScriptLines > Math.max(1, oddLines / 3)) {
    throw new UserError(
      `${path}, line ${firstLine}: the text is not UTF-8 or ${codePage}. Save it as UTF-8.`,
    );
  }
  notes.push(
    `${path}, line ${firstLine}: not UTF-8, so read as ${codePage}. If that is wrong, save it as UTF-8.`,
  );
  return lines.join("\n");
}
