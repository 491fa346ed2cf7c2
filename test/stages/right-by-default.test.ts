// Lists that used to give the wrong game, or to leak. Each gives the right one now, or a message and no change.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { advise, createGame, rank } from "../../pipeline/index.ts";
import { guesswork, root } from "../support/cli.ts";
import { reportFile, scalar, select, warehouseIn } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import { describeWithData, shared } from "../support/shared.ts";

async function build(flags, files = {}) {
  const dir = scratch(files);
  cpSync(join(root, "test/fixtures/cases"), dir, { recursive: true });
  const until = flags.includes("--until") ? "" : " --until ingest";
  return { dir, ...(await guesswork(dir, `pipeline ${flags}${until}`)) };
}
const wordsIn = (dir, condition = "true") =>
  scalar(dir, `select string_agg(word, ' ' order by word) from words where ${condition}`);

test.each([
  ["bot.py", "about crane house moist slate"],
  ["two.py#ANSWERS", "crane moist slate"],
  ["list-of.kt", "brick maple otter quilt yurts zonal"],
  ["byte-strings.rs#all", "maple otter quilt yurts zonal"],
  ["two-lists.yml#secrets", "brick cloud dwarf flint grape hound jelly maple otter quilt"],
  ["six.txt", "bridge garden market planet silver stream"],
  ["ru-1251.txt", /^(?:[а-я]{5} ){6}[а-я]{5}$/],
  ["pl-1250.txt", /kotek.*łódka/],
  ["thai-sara-am.txt --length 4 --alphabet ทำนากไรเวลภษ", "กำไร ทำนา ภาษา เวลา"],
  ["devanagari-signs.txt --alphabet कतबमनसरिा", "कमाना किताब बनाना सरकार"],
  ["tr-noI.txt --locale tr", /kadın.*şarkı/],
  ["stray.txt --encoding utf-8 --length 5", /señor/],
])("%s gives its words", async (flags, words) => {
  expect(await wordsIn((await build(`--answers all --dictionary ${flags}`)).dir)).toMatch(words);
});

test.each([
  ["--dictionary two.py", /several lists.*two\.py#ANSWERS/],
  ["--dictionary byte-strings.rs", /several lists.*#SECRETS/],
  ["--dictionary two-lists.yml", /several lists.*#secrets/],
  ["--dictionary stray.txt", /broken words.*--encoding/],
  ["--dictionary latin2.dic", /broken words.*--encoding/],
  ["--dictionary tr-noI.txt", /Turkish.*--locale tr/],
  ["--dictionary comma.tsv --frequencies comma.tsv", /"1,234".*--locale/],
  ["--dictionary es9.txt --answers top:4", /no word counts to choose by.*--frequencies/],
  ["--dictionary es9.txt --frequencies two.csv --answers top:4", /only 2 of them have a count.*top:2/],
  ["--dictionary mixed.txt", /3 of its 4 words at 6 tiles.*--length 6/],
])("%s stops", async (flags, message) => {
  const files = { "two.csv": "todos,9\nantes,3\n", "mixed.txt": "planet\nstream\ngarden\nwindw\n" };
  await expect(build(flags, files)).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringMatching(message),
  });
});

test.each([
  ["--dictionary six.txt", "windw"],
  ["--answers typo.txt", "sp1it"],
])("%s names its slip, even under --quiet", async (flags, slip) => {
  const { dir, stderr } = await build(`${flags} --quiet`);
  expect(stderr).toContain(slip);
  expect(await scalar(dir, "select text from rejected")).toBe(slip);
});

test("only the offending cell is kept, and no report has even that", async () => {
  const { dir } = await build("--dictionary notes.csv --frequencies notes.csv --answers all --until report");
  expect(await select(dir, "select line, text from rejected")).toEqual([{ line: 3, text: "oops" }]);
  const files = readdirSync(join(dir, "reports"));
  expect(
    files.filter((name) => /example\.com|oops/.test(reportFile(dir, name)) || /rejected/.test(name)),
  ).toEqual([]);
  expect(readFileSync(warehouseIn(dir), "latin1")).not.toContain("example.com");
});

test.each([
  ["titled.csv", "By ann@example.com,\nword,count\ncrane,5\nslate,3\n"],
  ["wide.txt", "crane\nslate\nmoist\nabout\nhouse\nsp1it,ann@example.com\n"],
  [
    "items.jsonl",
    '{"word": "crane"}\n{"word": "slate"}\n{"word": "moist", "by": "ann@example.com"\n["ann@example.com"]\n',
  ],
])("no other cell of %s is kept", async (name, content) => {
  const { dir } = await build(`--dictionary ${name}`, { [name]: content });
  const rows = await select(dir, "from rejected");
  expect(rows).not.toEqual([]);
  expect(JSON.stringify(rows)).not.toContain("example");
});

test.each([
  ["hebrew-finals.txt", "שלום", "מלון", "BGGY"],
  ["thai-marks.txt --fold-accents", "ดูแล", "ดีใจ", "GBB"],
  ["devanagari-signs.txt --alphabet कतबमनसरिा", "किताब", "कमाना", "GBBYB"],
])("%s is coloured alike by the pairs and the macro", async (flags, guess, answer, pattern) => {
  const { dir } = await build(`--until pairs --dictionary ${flags}`);
  expect(
    await select(
      dir,
      `select pattern, colour(guess, answer) as macro from pairs where guess = '${guess}' and answer = '${answer}'`,
    ),
  ).toEqual([{ pattern, macro: pattern }]);
});

describe("another language", () => {
  const ENGLISH =
    "select count(*) from words join word_traits using (word) where prior < 1 or frequency > 0 or level > 0 or is_slur or is_familiar";

  test.each(["de10.txt --locale de", "de10.txt"])("gets nothing English: %s", async (flags) => {
    expect(await scalar((await build(`--dictionary ${flags}`)).dir, ENGLISH)).toBe(0);
  });

  describeWithData("a real German list", () => {
    test("gets nothing English either", async () => {
      expect(await scalar((await build(`--dictionary ${shared("languages/de.txt")}`)).dir, ENGLISH)).toBe(0);
    });
  });

  test("loses no word as a plural", async () => {
    const { dir } = await build(
      "--dictionary es9.txt --frequencies es9-freq.csv --locale es --answers top:4",
    );
    expect(await wordsIn(dir, "is_answer")).toBe("antes menos todos usted");
  });

  test("has no familiar word without a count", async () => {
    const { dir } = await build("--dictionary es9.txt --frequencies two.csv", {
      "two.csv": "todos,9\nantes,3\n",
    });
    expect(await wordsIn(dir, "word in (select word from word_traits where is_familiar)")).toBe(
      "antes todos",
    );
  });

  test("refuses to offer familiar words where it knows of none", async () => {
    const { dir } = await build("--dictionary es9.txt --until rank");
    const game = await createGame({ guesses: ["lunes", "menos"] });
    for (const call of [
      () => advise({ dir, familiar: true }),
      () => rank({ dir, familiar: true }),
      () => game.advise({ familiar: true }),
      () => game.review({ guesses: ["lunes"], answer: "lunes", familiar: true }),
    ])
      await expect(call()).rejects.toThrow(/Nothing says which of this game's words are familiar/);
  });
});

test("copies of rejected that an earlier release left are taken out of the reports by any build", async () => {
  const copy = "source,line,text,reason\nbot.py,2,secret,has a space\n";
  const { dir } = await build("--dictionary es9.txt", {
    "reports/rejected.csv": copy,
    "reports/replaced/0123abcd-rejected.csv": copy,
    "reports/rejected.parquet": "a file of my own",
  });
  expect(readdirSync(join(dir, "reports"), { recursive: true }).sort()).toEqual([
    "rejected.parquet",
    "replaced",
  ]);
  expect(existsSync(warehouseIn(dir))).toBe(true);
});
