import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../pipeline/sources/index.ts";
import { counts, hearFlags, list, parquet, table, words, workbook } from "./files.ts";

hearFlags();

const TWO = { crane: 12, false: 5 };

describe("JSON", () => {
  test.each([
    '{"crane": 12, "false": 5}',
    '{"crane": 10, "false": 5, "crane": 2}',
    '{"crane": {"rank": 1, "count": 12}, "false": {"rank": 2, "count": 5}}',
    '[["crane", 12], ["false", 5]]',
    '[["word", "count"], ["crane", "12"], [false, "5"]]',
    '[{"word": "crane", "count": 12}, {"Count": 5, "Word": "false"}]',
    '[{"word": "crane", "stats": {"count": 12}}, {"word": "false", "stats": {"count": 5}}]',
    '{"source": "books", "data": [{"word": "crane", "count": 12}, {"word": "false", "count": 5}]}',
    '{"meta": {"year": 2024}, "counts": {"crane": 12, "false": 5}}',
    '{"word": ["crane", "false"], "count": [12, 5]}',
    '{"word": {"0": "crane", "1": "false"}, "count": {"0": 12, "1": 5}}',
    '{"columns": ["word", "count"], "index": [0, 1], "data": [["crane", 12], ["false", 5]]}',
    '{"word": "crane", "count": 12}\n\n{"word": "false", "count": 5}\n',
    '["crane", 12]\n["false", 5]',
    "// counts\n{'crane': 12, /* rare */ 'false': 5,}",
  ])("%s", async (content) => {
    expect(await counts(content)).toEqual(TWO);
    expect(await words(gzipSync(content))).toEqual(["crane", "false"]);
  });

  test.each([
    '["crane", "slate"]',
    '{"words": ["crane", "slate"]}',
    '{"c": ["crane"], "s": ["slate"]}',
    '{"crane": "a bird", "slate": "a rock"}',
    "export const WORDS = [\n  'crane',\n  'slate',\n];\n",
    '```json\n["crane", "slate"]\n```\n',
    "[My list]\ncrane\nslate",
  ])("the list %j", async (content) => {
    expect(await words(content)).toEqual(["crane", "slate"]);
  });

  test("one line of JSON Lines is a record", async () => {
    expect(await words('{"word": "crane"}')).toEqual(["crane"]);
  });

  test("NaN and null are missing counts", async () => {
    expect(await counts('{"crane": NaN, "slate": null, "adieu": 3}')).toEqual({
      crane: null,
      slate: null,
      adieu: 3,
    });
  });

  test("digit words keep their order and their zeros", async () => {
    expect(await words('{"90": 4, "07": 9, "11": 2}', { alphabet: "0123456789" })).toEqual([
      "90",
      "07",
      "11",
    ]);
  });

  test("of several lists, --word-column names one", async () => {
    const content = '{"solutions": ["crane"], "others": ["aahed", "aalii"]}';
    await expect(list(content)).rejects.toThrow(/"solutions", "others".*--word-column/);
    expect(await words(content, { wordColumn: "others" })).toEqual(["aahed", "aalii"]);
  });

  test("rejects items and lines by number", async () => {
    expect((await list('["crane", null, "slate"]')).rejected).toMatchObject([{ line: 2 }]);
    const { rejected } = await list('{"word": "crane"}\n\n{"word": \n{"word": "slate"}');
    expect(rejected).toMatchObject([{ line: 3, reason: "is not valid JSON" }]);
  });

  test("refuses bad syntax by line, and deep nesting", async () => {
    await expect(list('[\n"crane"\n"slate"\n]')).rejects.toThrow(/line 3: not valid JSON/);
    await expect(list("[".repeat(LIMITS.jsonDepth + 1))).rejects.toThrow(/64 levels/);
  });
});

describe("source files", () => {
  test.each([
    [
      "list.ts",
      "import type { W } from './w';\nexport const WORDS: readonly W[] = ['crane', `slate`] as const;",
    ],
    ["list.js", 'module.exports = new Set(["crane", "slate"]);'],
    ["list.js", "(function () { var La = ['crane', 'slate'], seen = []; process.exit(1); })();"],
    ["list.js", 'export const words = "crane slate".split(" ");'],
    ["list.js", "const words = `\ncrane\nslate\n`;"],
    ["list.jsx", "export default { words: ['crane', 'slate'] }; const page = <p />;"],
    ["list.py", "# my list\nWORDS = [\n  'crane',\n  # the best\n  'slate',\n]\n"],
    ["list.txt", "{'word': 'crane', 'n': None}\n{'word': 'slate', 'n': 2}"],
  ])("%s: %j", async (name, content) => {
    expect(await list(content, {}, name)).toMatchObject({
      words: ["crane", "slate"],
      rejected: [],
      notes: [],
    });
  });

  test("code within a list is refused, as the list would be incomplete", async () => {
    await expect(list("const all = [...others, 'crane'];", {}, "list.js")).rejects.toThrow(
      /"...others" is code/,
    );
  });

  test("text outside the list gets a note", async () => {
    const { notes } = await list("const all = ['crane'];\nall.push('slate');", {}, "list.js");
    expect(notes[0]).toMatch(/read "all", and no text outside it/);
  });

  test("are refused for bad syntax, for having no list, and for their size", async () => {
    await expect(list("const a = [\n'x'\n'y'];", {}, "a.js")).rejects.toThrow(/line 3: not valid JavaScript/);
    await expect(list("const a = load();", {}, "a.js")).rejects.toThrow(/no array of words/);
    await expect(list(`a = ['x'];${" ".repeat(1e7)}`, { encoding: "utf-8" })).rejects.toThrow(
      /10,000,000 characters/,
    );
  });
});

describe("xlsx", () => {
  const rows = [["Counts from books"], [], ["word", "count"], ["crane", 12], [false, 5], ["Total", 17]];

  test("reads a sheet, with its row numbers", async () => {
    const reading = await table(workbook({ Data: rows }));
    expect(Object.fromEntries(reading.counts)).toEqual(TWO);
    expect(reading.rejected.map(({ line }) => line)).toEqual([1, 6]);
  });

  test("passes over a cover sheet, with a note", async () => {
    const reading = await list(workbook({ Cover: [["Notes"]], Data: rows }));
    expect(reading.words).toEqual(["crane", "false"]);
    expect(reading.notes[0]).toMatch(/sheet "Data"/);
  });

  test("shows its progress through a long sheet", async () => {
    const bar = { total: 0, done: 0, isStopped: false };
    const progress = (_, total) => {
      bar.total = total;
      return { advance: () => bar.done++, stop: () => Object.assign(bar, { isStopped: true }) };
    };
    const reading = await list(workbook({ Data: Array(60_000).fill(["crane"]) }), { progress });
    expect([reading.read, bar]).toEqual([60_000, { total: 60_000, done: 60_000, isStopped: true }]);
  });

  test("calls a cut sheet damaged, but not an unusual kind of zip", async () => {
    const parts = unzipSync(workbook({ Data: rows }));
    const unusual = Buffer.from(zipSync(parts));
    unusual.writeUInt16LE(9, unusual.indexOf("PK\x01\x02") + 10);
    await expect(list(unusual)).rejects.toThrow(/cannot be read as xlsx/);
    const sheet = "xl/worksheets/sheet1.xml";
    parts[sheet] = parts[sheet].subarray(0, -100);
    await expect(list(zipSync(parts))).rejects.toThrow(/damaged/);
  });

  test("refuses other zip files and damaged ones", async () => {
    await expect(list(zipSync({ "words.txt": strToU8("crane") }))).rejects.toThrow(/Unzip it/);
    await expect(list(workbook({ Data: rows }).subarray(0, 300))).rejects.toThrow(/damaged/);
  });

  test("refuses contents over the limits", async () => {
    const parts = unzipSync(workbook({ Data: rows }));
    const sheet = "xl/worksheets/sheet1.xml";
    parts[sheet] = strToU8(
      Buffer.from(parts[sheet])
        .toString()
        .replace(/r="(B?)6"/g, (_, cell) => `r="${cell && "XFD"}1048576"`),
    );
    await expect(list(zipSync(parts))).rejects.toThrow(/50,000,000 cells/);

    const large = Buffer.from(zipSync(parts, { level: 0 }));
    large.writeUInt32LE(LIMITS.fileBytes + 1, large.indexOf("PK\x01\x02") + 24);
    await expect(list(large)).rejects.toThrow(/once unpacked/);
  });
});

describe("Parquet", () => {
  const made = async () =>
    readFileSync(
      await parquet("from (values (1, 'crane', 12::bigint), (2, 'false', 5), (3, null, 1)) t(id, word, n)"),
    );

  test("is read under any name, also gzipped", async () => {
    const bytes = await made();
    const reading = await table(bytes, {}, "it's [a] list.parquet");
    expect(Object.fromEntries(reading.counts)).toEqual(TWO);
    expect(reading.rejected).toMatchObject([{ line: 3, reason: "has no word" }]);
    expect(await words(gzipSync(bytes))).toEqual(["crane", "false"]);
  });

  test("is refused when damaged", async () => {
    await expect(list((await made()).subarray(0, 100))).rejects.toThrow(/input\.txt as Parquet/);
  });
});
