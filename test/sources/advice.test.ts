// Files that are easy to misread, and whether the advice about them helps.
import { describe, expect, test } from "vitest";
import { readWordCounts, readWordList } from "../../pipeline/sources/index.ts";
import { counts, file, hearFlags, list, table, words, workbook } from "./files.ts";

hearFlags();

const ALL = [..."bcdfghlmnp"].flatMap((first) => ["aker", "iner", "otch", "usty"].map((end) => first + end));
const [FIRST, SECOND] = [ALL.slice(0, 15), ALL.slice(15)];
const lines = (write) => ALL.map(write).join("\n");
const said = (reading) =>
  reading.then(
    ({ notes }) => notes.join("\n"),
    ({ message }) => message,
  );
const wordsAt = async (path) => (await readWordList(path)).words;

describe("code", () => {
  const items = lines((word) => `  "${word}",`);

  test.each([
    ["a.py", `"""Word list."""\nimport random\n\nWORDS = [\n${items}\n]\n\ndef pick():\n  return WORDS[0]`],
    ["A.java", `public class A {\n  static final String[] WORDS = {\n${items}\n  };\n}`],
    ["A.cs", `class A {\n  string[] words = {\n${items}\n  };\n}`],
    ["a.go", `package main\n\nimport "fmt"\n\nvar words = []string{\n${items}\n}`],
    ["a.rs", `/* It's "fine" */\nconst WORDS: &'static [&'static str] = &[\n${items} // last\n];`],
    ["a.php", `<?php\n$words = array(\n${items}\n);\necho $words["first"];`],
    ["a.R", `words <- c(\n${items.slice(0, -1)}\n)\nprint("done", "now")`],
    ["tuple.py", `WORDS = (\n${items}\n)`],
    ["pasted.txt", `fun main() {\n  val words = listOf(\n${items}\n  )\n}`],
  ])("in %s gives its list", async (name, content) => {
    const path = file(content, name);
    expect(await readWordList(path)).toMatchObject({ words: ALL, rejected: [] });
    expect(await wordsAt(`${path}#all`)).toEqual(ALL);
  });

  test.each([
    [
      "a.rs",
      `let words = vec![${lines((word) => `"${word}".to_string(),`)}];`,
      /is source code.*one word a line/,
    ],
    [
      "a.py",
      `import x\nYES = ["y", "yes"]\nWORDS = """${ALL.join(" ")}""".split()`,
      /more words outside.*#YES/,
    ],
    ["a.json", `[\n${lines((word) => `"${word}"`)}\n]`, /not valid JSON/],
    [
      "a.hs",
      "module Words where\n\nwords :: [String]\nwords = lines text\n\ntext :: String\nclass",
      /is source code/,
    ],
  ])("in %s is refused where its list is in doubt (%#)", async (name, content, message) => {
    await expect(wordsAt(file(content, name))).rejects.toThrow(message);
  });

  test.each([
    ["a.js", `const a = ${JSON.stringify(FIRST)}, b = ${JSON.stringify(SECOND)}, all = [...a, ...b];`],
    ["a.json", JSON.stringify({ March: FIRST, April: SECOND })],
    ["a.json", JSON.stringify({ data: FIRST, more: SECOND })],
    ["a.json", JSON.stringify({ en: { answers: FIRST }, fr: { answers: SECOND } })],
  ])("#all takes every list of %s (%#)", async (name, content) => {
    expect(await wordsAt(`${file(content, name)}#all`)).toEqual(ALL);
  });
});

test("lists within keys are refused, with the path of each", async () => {
  const path = file(JSON.stringify({ en: { answers: FIRST, guesses: SECOND }, fr: { answers: SECOND } }));
  await expect(wordsAt(path)).rejects.toThrow(`several lists: "en", "fr". Write ${path}#en or ${path}#fr`);
  await expect(wordsAt(`${path}#en`)).rejects.toThrow(`${path}#en#answers or ${path}#en#guesses`);
  await expect(wordsAt(`${path}#em`)).rejects.toThrow(
    `no list named "em", only "en", "fr". Write ${path}#en `,
  );
});

test("two columns with equally good names are refused", async () => {
  const path = file(`Answers,Guesses\n${SECOND.map((word, i) => `${FIRST[i] ?? ""},${word}`).join("\n")}`);
  await expect(wordsAt(path)).rejects.toThrow(`${path}#Answers or ${path}#Guesses`);
  expect(await readWordList(`${path}#Answers`)).toMatchObject({ words: FIRST, notes: [] });
  expect(await words("Answer,Guesses\ncrane,4\nslate,3")).toEqual(["crane", "slate"]);
});

test("a wrapped list gets no advice to take one column, and a warning if one is taken", async () => {
  const content = `Club fives\n\n${ALL.join(" ").replace(/((?:\w+ ){7}\w+) /g, "$1\n")}`;
  expect(await words(content)).toEqual(ALL);
  expect(await said(list(content))).not.toMatch(/--word-column/);
  expect(await said(list(content, { wordColumn: "1" }))).toMatch(/read column 1 .*left out the text/);
});

test.each([
  ["a run of words", `${ALL.slice(0, 36).join("\n")}\n${ALL.slice(36).join(", ")}`],
  ["a word with a mark", lines((word, i) => (i === 3 ? `${word}#` : word))],
  ["many words with marks", lines((word, i) => (i % 4 ? word : `${word}%`))],
])("the loss of %s is told, and #all keeps it", async (_, content) => {
  const path = file(content);
  expect(await said(readWordList(path))).toContain(`${path}#all`);
  expect(await readWordList(`${path}#all`)).toMatchObject({ words: ALL, notes: [] });
});

test.each([
  ["numbers on some lines", lines((word, i) => (i < 3 ? word : `#${900 + i} ${word}`))],
  ["numbers and dates", lines((word, i) => `#${900 + i} 2024-03-01 ${word}`)],
  ["a header above dates", `Date,Today\n${lines((word, i) => `${1980 + i}-03-01,${word}`)}`],
])("reads a list with %s", async (_, content) => expect(await words(content)).toEqual(ALL));

test("a final full stop goes, whatever stands above it", async () => {
  expect(await words("crane\nat\nmoist.")).toEqual(["crane", "at", "moist"]);
});

test.each([
  ["dates", lines((word, i) => `March ${i + 1}, 2024: ${word}`)],
  ["possessives", lines((word) => `${word}\n${word}'s`)],
])("%s are not offered as an alphabet", async (_, content) => {
  expect(await said(list(content))).not.toMatch(/--alphabet/);
});

test("advice does not repeat the #NAME in use", async () => {
  const path = file(lines((word, i) => (i % 4 ? word : `${word}%`)));
  expect(await said(readWordList(`${path}#headwords`))).toContain(`write ${path}#all.`);
});

test("an unnamed running total is not taken for counts", async () => {
  const content = "crane\t900\nslate\t1350\nadieu\t1650\nirate\t1875\nmoist\t2055";
  await expect(table(content)).rejects.toThrow(/running totals.*--frequency-column 2/);
  expect(await counts(content, { frequencyColumn: "2" })).toMatchObject({ slate: 1350 });
});

test("the note on other columns names the one read, and spares tags and chosen parts", async () => {
  const rows = lines((word, i) => `${word},${i % 2 ? "noun" : "verb"},re${word},${90 - i}`);
  const path = file(`word,pos,rhyme,count\n${rows}`);
  expect(await said(readWordList(path))).toMatch(
    /read column "word", and left out the text in column "rhyme"\./,
  );
  expect((await readWordCounts(`${path}#count`)).notes).toEqual([]);
});

test.each(['{"a": 1, "b"}', '{"a": 1: 2}', '{"a": 1]'])("%s is not taken for JSON", async (content) => {
  await expect(list(content)).rejects.toThrow(/not valid JSON/);
});

test("surplus words far down a table are named", async () => {
  const rows = ALL.flatMap((a) => ALL.map((b) => `${a}${b},7`)).join("\n");
  expect(await said(list(`${rows}\ncrane,7,slate`))).toMatch(/left out the text in column 3 \("slate"\)/);
});

test("a small loss is no reason for another alphabet", async () => {
  const notes = await said(list([...ALL, "etc.", "x-ray", "t-shirt"].join("\n")));
  expect(notes).toMatch(/such as "etc\."/);
  expect(notes).not.toMatch(/--alphabet/);
});

test("a workbook with two sheets of words is refused, with the path of each", async () => {
  const path = file(
    workbook({ Answers: FIRST.map((word) => [word]), Guesses: SECOND.map((word) => [word]) }),
  );
  await expect(wordsAt(path)).rejects.toThrow(`${path}#Answers or ${path}#Guesses`);
});

test("ranks are not taken for counts, although their column is named frequency", async () => {
  const content = `word,frequency\n${lines((word, i) => `${word},${i + 1}`)}`;
  await expect(table(content)).rejects.toThrow(/looks like ranks.*--frequency-column 2/);
});

test("a list that would lose many words for their signs is refused, and both remedies work", async () => {
  const content = lines((word, i) => (i % 4 ? word : `l'${word}`));
  const [keeping, leaving] = Array.from(
    (await said(list(content))).matchAll(/--alphabet '(\S*)'\./g),
    ([, tiles]) => tiles.replace("'\\''", "'"),
  );
  expect(await words(content, { alphabet: keeping })).toHaveLength(40);
  expect(await words(content, { alphabet: leaving })).toHaveLength(30);
});
