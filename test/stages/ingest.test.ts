import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { openGame } from "../../pipeline/index.ts";
import { guesswork, refusal } from "../support/cli.ts";
import { scalar, select, smallProject, withDefaultWords } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

async function ingest(dir, flags = "") {
  return (await guesswork(dir, `pipeline --until ingest ${flags}`.trim())).stderr;
}
const wordsWhere = (dir, condition) =>
  scalar(dir, `select string_agg(word, ' ' order by word_id) from words where ${condition}`);

test("ingest counts what it read, and says why it rejected a line", async () => {
  const dir = smallProject({ "list.txt": "crane\nCRANE\nsla7e\nhouse\nmouses\nNULL\nfalse\n" });
  expect(await ingest(dir, "--dictionary list.txt")).toMatch(
    /read 7, kept 3, merged 1, rejected 1, 2 of other lengths/,
  );
  expect(await select(dir, "select word, l1, l5, frequency from words")).toEqual([
    { word: "crane", l1: "c", l5: "e", frequency: 9 },
    { word: "false", l1: "f", l5: "e", frequency: null },
    { word: "house", l1: "h", l5: "e", frequency: 514 },
  ]);
  expect(await select(dir, "from rejected")).toEqual([
    { source: "list.txt", line: 3, text: "sla7e", reason: expect.stringContaining("7") },
  ]);
});

test("top:N goes by the prior", async () => {
  const dir = smallProject();
  await ingest(dir, "--answers top:3 --prior frequency");
  expect(await wordsWhere(dir, "is_answer")).toBe("about night right");
});

test("an answer that the dictionary lacks is added, and an excluded one stays guessable", async () => {
  const dir = smallProject({ "answers.txt": "crane\nzebra\nhouse\n", "past.txt": "house\n" });
  expect(await ingest(dir, "--answers answers.txt --exclude-answers past.txt")).toMatch(
    /Added 1 answer.*zebra/,
  );
  expect(await wordsWhere(dir, "is_answer")).toBe("crane zebra");
  expect(await wordsWhere(dir, "word = 'house'")).toBe("house");
});

test("a list of another language goes without the default counts, at its own length", async () => {
  const dir = scratch({ "tr.txt": "KIRMIZ\nİSTİFA\nçiğdem\n" });
  expect(await ingest(dir, "--dictionary tr.txt --locale tr")).toMatch(
    /not English.*every word is an answer/s,
  );
  expect(await wordsWhere(dir, "is_answer and prior = 1 and l6 is not null")).toBe("istifa kırmız çiğdem");
});

test("an answer of another length is named, even under --quiet, and listed", async () => {
  const dir = smallProject({ "answers.csv": "word,n\ncrane,1\ntash,2\nslate,3\n" });
  expect(await ingest(dir, "--answers answers.csv --quiet")).toMatch(/not words of 5 tiles: tash/);
  expect(await select(dir, "select line, text, reason from rejected")).toEqual([
    { line: 3, text: "tash", reason: "has 4 tiles, not 5" },
  ]);
});

test("FILE#NAME gives each role its own list, which is an input like any other", async () => {
  const dir = scratch({
    "f.json": '{"guesses": ["crane", "slate", "house", "mouse"], "answers": ["crane", "house"]}',
  });
  await ingest(dir, "--dictionary f.json#guesses --answers f.json#answers");
  expect([await wordsWhere(dir, "true"), await wordsWhere(dir, "is_answer")]).toEqual([
    "crane house mouse slate",
    "crane house",
  ]);
  expect(await ingest(dir, "--dictionary f.json#answers --answers f.json#answers")).toMatch(
    /dictionary file changed/,
  );
  expect(await refusal(dir, "pipeline --dictionary f.json#guesses --output f.json")).toMatch(/is an input/);
});

test("--encoding overrides the detected one", async () => {
  const dir = scratch({ "ru.txt": Buffer.from("f1ebeee2ee0aeaede8e3e00a", "hex") });
  expect(await ingest(dir, "--dictionary ru.txt --quiet")).toMatch(/read as \S+1251.*--encoding/i);
  await ingest(dir, "--dictionary ru.txt --encoding windows-1251");
  expect(await wordsWhere(dir, "true")).toBe("книга слово");
});

describe("the default words", () => {
  const dir = scratch();
  beforeAll(() => withDefaultWords(dir));

  test("have 2,500 answers, which are no slurs and no oddities", async () => {
    expect(await select(dir, "select count(*) as words, count_if(is_answer) as answers from words")).toEqual([
      { words: 12_685, answers: 2500 },
    ]);
    const legal = "bitch darky emoji faggy gipsy gypsy socko squaw taels whore years yourn";
    expect(await wordsWhere(dir, `not is_answer and contains('${legal}', word)`)).toBe(legal);
    expect(await wordsWhere(dir, "is_answer and word in ('idiot', 'sooty')")).toBe("idiot sooty");
  });

  test("say which words are familiar, and which are slurs", async () => {
    expect(
      await select(
        dir,
        "select word, level, is_familiar, is_slur from word_traits where word in ('gypsy', 'idiot', 'soare', 'sooty')",
      ),
    ).toEqual([
      { word: "gypsy", level: 40, is_familiar: false, is_slur: true },
      { word: "idiot", level: 20, is_familiar: true, is_slur: false },
      { word: "soare", level: null, is_familiar: false, is_slur: false },
      { word: "sooty", level: 35, is_familiar: true, is_slur: false },
    ]);
  });

  test("give no slur the lead where another word does as well", async () => {
    const game = await openGame({ dir });
    const slurs = (await select(dir, "select word from word_traits where is_slur")).map(({ word }) => word);
    for (const strategy of ["expected", "entropy", "remaining", "minimax"]) {
      expect(slurs).not.toContain(
        (await game.advise({ turns: "drill:BGGGG", strategy })).suggestions[0].word,
      );
    }
    await game.solve({ opener: "drill", width: 20, tree: join(dir, "tree.txt") });
    await game.close();
    expect(
      readFileSync(join(dir, "tree.txt"), "utf8")
        .split(/[,\n]/)
        .filter((word) => slurs.includes(word)),
    ).toEqual([]);
  });
});

describe("guesswork.json", () => {
  test("of format 1 is read, with its paths relative to the folder, and flags win over it", async () => {
    const config =
      '{"formatVersion": 1, "dictionary": ["list.txt"], "green-weight": 3, "answerWeights": "prior", "seed": 5}';
    const dir = scratch({
      "project/guesswork.json": `\ufeff${config}`,
      "project/list.txt": "crane\nhouse\n",
    });
    await ingest(dir, "--dir project --seed 6");
    const facts = await select(`${dir}/project`, "from build_info");
    expect(Object.fromEntries(facts.map(({ key, value }) => [key, value]))).toMatchObject({
      format_version: "2",
      guesses: "2",
      "option.green-weight": "3",
      "option.answer-weights": "prior",
      "option.seed": "6",
    });
  });

  test("may have its version in quotes", async () => {
    const dir = scratch({
      "guesswork.json": '{"format-version": "1", "dictionary": "list.txt"}',
      "list.txt": "crane",
    });
    expect(await ingest(dir)).toMatch(/1 word of 5 tiles/);
  });

  test.each([
    ['{"format-version": "one"}', /format version "one".*set it to 2/],
    ['{"green": 3}', /"green" is not a pipeline option/],
    ['{"rule": "loose"}', /wordle, naive/],
    ['{"formatVersion": 3}', /format version 3/],
    ["{rule}", /Mend its JSON/],
  ])("is refused as %s", async (config, message) => {
    const text = await refusal(scratch({ "guesswork.json": config }), "pipeline");
    expect(text).toMatch(message);
    expect(text).toContain("guesswork.json");
  });
});
