// One small file for each kind that clones, Scrabble clubs and spell checkers publish.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWordCounts, readWordList } from "../../pipeline/sources/index.ts";
import { file } from "./files.ts";

/** Source and JSON files are stored as .txt, so that the formatter leaves them as their authors wrote them. */
function sample(name) {
  const stored = /\.(?:[jt]s|json)$/.test(name) ? `${name}.txt` : name;
  return file(readFileSync(join(import.meta.dirname, "../fixtures/cases", stored)), name);
}
const TWELVE = "apple brave crane drive eagle fable grape house irony joker knife lemon";

test.each([
  ["titled.txt", `${TWELVE} mango noble ocean`, /line 1: left out "Five letter words", which is a title/],
  ["wrapped-with-stop.txt", TWELVE, /took every cell for a word/],
  ["definitions.txt", "apple crane lemon", /left out the text after each line's first word/],
  ["hunspell.dic", "about crane cat", /affixes are not expanded/],
  ["export-default.ts", "crane slate", /^$/],
  ["by-date.json", "apple brave crane", /^$/],
])("%s", async (name, words, note) => {
  const reading = await readWordList(sample(name));
  expect(reading.words).toEqual(words.split(" "));
  expect(reading.notes.join("\n")).toMatch(note);
  expect(reading.notes.join("\n")).not.toMatch(/--alphabet/);
});

test("two-arrays.js", async () => {
  const path = sample("two-arrays.js");
  await expect(readWordList(path)).rejects.toThrow(/"all_words", "answers".*#/);
  expect(await readWordList(`${path}#answers`)).toMatchObject({ words: ["crane"], notes: [] });
});

test("two-lists.json", async () => {
  const path = sample("two-lists.json");
  expect((await readWordList(`${path}#guesses`)).words).toEqual(["aahed", "soare"]);
  expect((await readWordList(`${path}#answers`)).words).toEqual(["crane", "slate"]);
});

test("short-answer.csv", async () => {
  const reading = await readWordList(sample("short-answer.csv"));
  expect(reading).toMatchObject({ words: ["crane", "tash", "slate"], lines: [2, 3, 4] });
});

test("spreadsheet-false.csv", async () => {
  const { words } = await readWordList(sample("spreadsheet-false.csv"), { lowercaseOnly: true });
  expect(words).toEqual(["crane", "false", "slate"]);
});

test.each([
  ["count-colon-word.txt", { crane: 100, slate: 40, moist: 7 }],
  ["cumulative.csv", { apple: 900, brave: 12, crane: 150, drive: 7 }],
])("%s", async (name, counts) => {
  expect(Object.fromEntries((await readWordCounts(sample(name))).counts)).toEqual(counts);
});

test("chart-tab.xlsx", async () => {
  const { words, notes } = await readWordList(sample("chart-tab.xlsx"));
  expect([words.length, words.at(-1), notes]).toEqual([62, "whelm", []]);
});

test("hidden-sheet.xlsx", async () => {
  const path = sample("hidden-sheet.xlsx");
  const { words, notes } = await readWordList(path);
  expect(words).toHaveLength(62);
  expect(notes).toEqual([expect.stringMatching(/read the sheet "words", not "old"/)]);
  expect((await readWordList(`${path}#old`)).words.at(-1)).toBe("fight");
});
