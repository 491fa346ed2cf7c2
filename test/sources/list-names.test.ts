import { join } from "node:path";
import { expect, test } from "vitest";
import { readWordCounts, readWordList } from "../../pipeline/sources/index.ts";
import { splitListPath } from "../../pipeline/support/node/paths.ts";
import { scratch } from "../support/scratch.ts";
import { file, workbook } from "./files.ts";

const TABLE = "answers,guesses\ncrane,aahed\nslate,aalii\n,soare";
const BOOK = workbook({ Notes: [["adieu"]], Lists: TABLE.split("\n").map((row) => row.split(",")) });

test.each([
  ["a column", TABLE, "ANSWERS"],
  ["a column by number", "crane,aahed\nslate,aalii", "1"],
  ["a sheet and its column", BOOK, "Lists#answers"],
  ["a key", '{"4": ["tash"], "5": ["crane", "slate"]}', "5"],
  ["a key within a key", '{"en": {"a": ["crane", "slate"], "b": ["x"]}, "de": {"a": ["kranz"]}}', "en#a"],
  ["a field", '[{"easy": "crane", "hard": "aahed"}, {"easy": "slate", "hard": "aalii"}]', "easy"],
  ["an array", "var Ta = ['aahed'], La = ['crane', 'slate'];", "La"],
])("FILE#NAME chooses %s", async (_, content, name) => {
  const reading = await readWordList(`${file(content)}#${name}`);
  expect(reading).toMatchObject({ words: ["crane", "slate"], rejected: [] });
});

test("a column of numbers is the counts", async () => {
  const { counts } = await readWordCounts(`${file("word,books,films\ncrane,90,7\nslate,3,41")}#films`);
  expect([...counts.values()]).toEqual([7, 41]);
});

test.each([
  [TABLE, /named "nope".*"answers", "guesses"/],
  [BOOK, /named "nope".*"Notes", "Lists"/],
  ['{"answers": ["crane"], "guesses": ["soare"]}', /"answers", "guesses"/],
  ["crane\nslate", /named "nope"/],
])("a name that matches nothing is refused (%#)", async (content, message) => {
  await expect(readWordList(`${file(content)}#nope`)).rejects.toThrow(message);
});

test("a file that really has the name wins", async () => {
  const folder = scratch({ "a.csv": TABLE, "a.csv#answers": "adieu", "c#/b.csv": TABLE });
  expect((await readWordList(join(folder, "a.csv#answers"))).words).toEqual(["adieu"]);
  expect(splitListPath(join(folder, "c#/b.csv#x"))).toEqual({ file: join(folder, "c#/b.csv"), list: "x" });
  await expect(readWordList(join(folder, "gone.csv#x"))).rejects.toThrow(/no such file/);
});
