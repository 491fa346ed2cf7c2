import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { LIMITS, readTextLines, readWordList } from "../../pipeline/sources/index.ts";
import { scratch } from "../support/scratch.ts";
import { file, hearFlags, list, words } from "./files.ts";

hearFlags();

const text = "señor\n\ncœurs\n";
const utf16 = (content) => Buffer.from(content, "utf16le");

test.each([
  ["UTF-8", text],
  ["a BOM", `\ufeff${text}`],
  ["CRLF", text.replaceAll("\n", "\r\n")],
  ["CR", text.replaceAll("\n", "\r")],
  ["no last line end", text.trimEnd()],
  ["Ctrl-Z", `${text}\x1a`],
  ["UTF-16LE", utf16(`\ufeff${text}`)],
  ["UTF-16BE", utf16(`\ufeff${text}`).swap16()],
  ["UTF-16 without a BOM", utf16(text)],
  ["Windows-1252", Buffer.from("se\xf1or\n\nc\x9curs\n", "latin1")],
  ["gzip", gzipSync(text)],
])("reads lines with %s", async (_, content) => {
  expect(await readTextLines(file(content))).toEqual(["señor", "", "cœurs"]);
});

test.each([
  ["Windows-1252", "größe añejo þræll"],
  ["Windows-1252", "après bière crème élève fêtes frère mères pièce règle scène très zèbre"],
  ["Windows-1250", "čáp děti kůň město řeka škola věžák zvíře žába"],
  ["Windows-1251", "книга слово время город"],
  ["Windows-1253", "λόγος χρόνο θάλασσα ήλιος"],
  ["Windows-1254", "kırık şarkı ağaç balık ışık yağış"],
  ["Windows-1255", "שלום מלון אנחנו בבית ישראל אותה הייתה ולאחר אשר את"],
])("detects %s in %s, and shows what that gives", async (encoding, text) => {
  const reading = await list(iconv.encode(text.replaceAll(" ", "\n"), encoding));
  expect(reading.words).toEqual(text.split(" "));
  expect(reading.notes).toEqual([
    expect.stringMatching(`read as ${encoding}, which gives "${text.split(" ")[0]}".*--encoding`),
  ]);
});

test.each([
  ["windows-1254", "ŞARKI ÇİÇEK AĞAÇ GÜNEŞ"],
  ["windows-1250", "ŁÓDKA ŻÓŁTY WĄSKI"],
  ["cp850", "señor niños árbol"],
])("a list in %s is read right or refused, and no alphabet is advised", async (encoding, text) => {
  const outcome = await words(iconv.encode(text.replaceAll(" ", "\n"), encoding), { locale: "tr" }).catch(
    String,
  );
  if (Array.isArray(outcome)) expect(outcome).toEqual(text.toLocaleLowerCase("tr").split(" "));
  else expect(outcome).toMatch(/^(?!.*--alphabet).*broken words.*--encoding/);
});

test.each(["utf-8", "windows-1252"])(
  "finds the one accent at the end of a long %s file",
  async (encoding) => {
    expect(await words(iconv.encode(`${"crane\n".repeat(60_000)}café`, encoding))).toEqual(["crane", "café"]);
  },
);

test("reads a list that opens like a font or a picture", async () => {
  expect(await words("OTTO\nGRÜN")).toEqual(["otto", "grün"]);
});

test("--encoding overrides the detected one", async () => {
  const path = file(Buffer.from("k\xfdr\xfdk\n", "latin1"));
  const options = { encoding: "windows-1254" };
  expect(await readWordList(path, options)).toMatchObject({ words: ["kırık"], notes: [] });
  expect(await readTextLines(path, options)).toEqual(["kırık"]);
  await expect(readWordList(path, { encoding: "klingon" })).rejects.toThrow(
    /"klingon" is no encoding.*--encoding/,
  );
});

test("--encoding utf-8 rejects only the line with a stray byte", async () => {
  const reading = await list(Buffer.from("se\xc3\xb1or\nc\x9curs\n", "latin1"), { encoding: "utf-8" });
  expect(reading).toMatchObject({ words: ["señor"], rejected: [{ line: 2 }] });
});

test.each([
  ["binary data", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /not text/],
  ["an xls file", Buffer.from("\xd0\xcf\x11\xe0\xa1\xb1", "latin1"), /Office file/],
  ["cut gzip", gzipSync(text).subarray(0, 20), /damaged gzip/],
])("refuses %s", async (_, content, message) => {
  await expect(readTextLines(file(content))).rejects.toThrow(message);
});

test("names a missing file and a folder", async () => {
  await expect(readTextLines(join(scratch(), "gone.txt"))).rejects.toThrow(/gone\.txt.*no such file/);
  await expect(readTextLines(scratch())).rejects.toThrow(/is a folder/);
});

test.skipIf(process.platform === "win32")("reads a pipe", async () => {
  const path = join(scratch(), "pipe");
  execFileSync("mkfifo", [path]);
  const [reading] = await Promise.all([readWordList(path, {}), writeFile(path, "crane\nslate\n")]);
  expect(reading.words).toEqual(["crane", "slate"]);
});

test("refuses a file over the size limit, also once unzipped", async () => {
  const path = file("");
  truncateSync(path, LIMITS.fileBytes + 1);
  await expect(readTextLines(path)).rejects.toThrow(/limit of 256 MB/);
  const megabyte = gzipSync(Buffer.alloc(2 ** 20, "a"));
  await expect(readTextLines(file(Buffer.concat(Array(257).fill(megabyte))))).rejects.toThrow(
    /once unpacked/,
  );
});

test("refuses too many lines", async () => {
  await expect(readTextLines(file("\n".repeat(LIMITS.entries + 1)))).rejects.toThrow(/10,000,000 entries/);
});
