import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readWordCounts, readWordList } from "../../pipeline/sources/index.ts";
import { UserError } from "../../pipeline/support/errors.ts";
import { file, workbook } from "./files.ts";

const path = file("");

/** Either reader refuses the content with a UserError, or accounts for every entry. */
async function check(content, options = {}) {
  writeFileSync(path, content);
  for (const read of [readWordList, readWordCounts]) {
    const result = await read(path, options).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      expect(error.message).not.toMatch(/undefined/);
    });
    if (!result) continue;
    const words = result.words ?? [...result.counts.keys()];
    expect(new Set(words).size + result.merged + result.rejected.length).toBe(result.read);
    for (const count of result.counts?.values() ?? []) expect(count === null || count >= 0).toBe(true);
  }
}

const piece = fc.constantFrom(
  ..."crane Crane word count rank Total İ é 1 2 007 1,234 1.234 -2.5 1e999 n/a # sep= __proto__".split(" "),
  ...['"', "'", "[", "]", "{", "}", ":", ",", ";", "|", " ", "\t", "\r", "\n", "\u0301", ""],
);
const options = fc.record(
  {
    alphabet: fc.constantFrom("0123456789", 'crane,"#'),
    locale: fc.constantFrom("tr", "de"),
    lowercaseOnly: fc.boolean(),
    wordColumn: fc.constantFrom("word", "2", "0", ""),
    frequencyColumn: fc.constantFrom("count", "2", "9"),
  },
  { requiredKeys: [] },
);
const rows = fc.array(fc.array(piece, { maxLength: 4 }));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(piece, fc.double(), fc.constant(null)),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(piece, tie("json"), { maxKeys: 4 }),
  ),
}));
const sheet = workbook({
  Data: [
    ["word", "count"],
    ["crane", 12],
  ],
});

test.each([
  ["bytes", fc.uint8Array()],
  ["text", fc.array(piece, { maxLength: 40, size: "max" }).map((pieces) => pieces.join(""))],
  [
    "tables",
    fc
      .tuple(rows, fc.constantFrom(",", ";", "\t", " "))
      .map(([all, mark]) => all.map((row) => row.join(mark)).join("\n")),
  ],
  ["JSON", fc.array(json, { maxLength: 2 }).map((all) => all.map((item) => JSON.stringify(item)).join("\n"))],
  [
    "damaged workbooks",
    fc.tuple(fc.nat(sheet.length - 1), fc.nat(255)).map(([at, byte]) => sheet.with(at, byte)),
  ],
])("random %s cause no crash", async (_, contents) => {
  const numRuns = Number(process.env.GUESSWORK_FUZZ_RUNS ?? 25);
  await fc.assert(fc.asyncProperty(contents, options, check), { numRuns });
});

test.each(['"', '"\n', " ", ",", ", ", "1", "1,", "é", "\u0301", "/*", "'", "#\n", "total,1\n", '{"a":1}\n'])(
  "a long run of %j causes no hang",
  async (unit) => {
    for (const start of ["", "word,count\ncrane,", "["]) await check(`${start}${unit.repeat(50_000)}x`);
  },
);
