import { describe, expect, test } from "vitest";
import { readWordList } from "../../pipeline/sources/index.ts";
import { file, hearFlags, list, words } from "./files.ts";

hearFlags();

const THREE = ["crane", "slate", "adieu"];
const DIGITS = { alphabet: "0123456789" };

test.each([
  ["padding and blank lines", "\n crane \n\n\tslate\nadieu\u00a0\n"],
  ["comments", "# my list\ncrane # best\n// more\nslate\nadieu"],
  ["a title", "My words, as of 2024\n\ncrane\nslate\nadieu"],
  ["a title and a header", "My word list\nword\ncrane\nslate\nadieu"],
  ["quotes", '"crane"\n"slate"\n"adieu"'],
  ["lines of an array", "'crane',\n'slate',\n'adieu'"],
  ["empty columns", ",word,\n,crane,\n,slate,\n,adieu,"],
  ["one line with commas", "crane, slate, adieu"],
  ["one line with quotes", '"crane", "slate", "adieu"'],
  ["one line with spaces", "crane slate adieu\n"],
  ["one line below a title", "My word list\ncrane,slate,adieu"],
  ["wrapped lines", "crane,slate,\nadieu"],
  ["numbered lines", "1. crane\n2. slate\n3. adieu"],
  ["counts", "crane 9\nslate 5\nadieu 2"],
  ["counts below a title", "Words\n9,crane\n5,slate\n2,adieu"],
  ["a column of tags", "pos,word\nnoun,crane\nnoun,slate\nintj,adieu"],
  ["tags and no header", "crane,n\nslate,n\nadieu,n"],
  ["definitions", 'word,meaning\ncrane,"a bird,\nor a hoist"\nslate,a rock\nadieu,a farewell'],
  ["dates", "date,answer\n2024-01-01,CRANE\n2024-01-02,SLATE\n2024-01-03,ADIEU"],
  ["a Markdown table", "| word | n |\n|---|---|\n| crane | 9 |\n| slate | 5 |\n| adieu | 2 |"],
  ["a totals row", "word,count\ncrane,9\nslate,5\nadieu,2\ntotal,16"],
])("reads a list with %s", async (_, content) => {
  expect(await words(content)).toEqual(THREE);
});

test("accounts for every entry, by its real line", async () => {
  const reading = await list("# note\ncrane\n\nCrane\nice cream\nit's\na\nextraordinarily\n");
  expect(reading).toMatchObject({ words: ["crane", "a", "extraordinarily"], read: 6, merged: 1 });
  expect(reading.rejected).toEqual([
    { line: 5, text: "ice cream", reason: "has a space" },
    { line: 6, text: "it's", reason: `has "'", which is not a letter` },
  ]);
});

test("phrases are not cut into words", async () => {
  expect(await words("ice cream\nnew york\ncrane")).toEqual(["crane"]);
});

describe("the first line", () => {
  test.each(["words", "total", "count", "guess"])("stays where %s may be a word", async (first) => {
    expect(await words(`${first}\ncrane\nslate`)).toEqual([first, "crane", "slate"]);
  });

  test.each(["words", "guess"])(
    "is refused in a CSV file where %s may be either, and both remedies work",
    async (first) => {
      const path = file(`${first}\ncrane\nslate`, "list.csv");
      await expect(readWordList(path)).rejects.toThrow(`could be a header or a word`);
      expect((await readWordList(path, { wordColumn: first })).words).toEqual(["crane", "slate"]);
      expect((await readWordList(`${path}#all`)).words).toEqual([first, "crane", "slate"]);
    },
  );

  test("gets a note where it may be a header", async () => {
    expect((await list("words\ncrane\nslate")).notes[0]).toMatch(/line 1: took "words" for a word/);
  });

  test.each([
    ["case", "Words\ncrane\nslate"],
    ["order", "words\naback\nabase\nabate\nabbey\nabbot\nabhor\nabide\nabled"],
  ])("goes with a note where its %s sets it apart", async (_, content) => {
    const reading = await list(content);
    expect(reading.words).not.toContain("words");
    expect(reading.notes[0]).toMatch(/for a header/);
  });

  test.each(["word,9\ncrane,5", "word 9\ncrane 5", "word,n/a\ncrane,5"])("is data in %j", async (content) => {
    expect(await words(content)).toEqual(["word", "crane"]);
  });
});

describe("words", () => {
  test("keep accents and fold by the locale", async () => {
    expect(await words("SEN\u0303OR\nseñor\nsenor\ngröße\nFALSE\nNULL")).toEqual(
      "señor senor größe false null".split(" "),
    );
    expect(await words("KIRIK\nİLAHE", { locale: "tr" })).toEqual(["kırık", "ilahe"]);
    await expect(list("KIRIK\nİLAHE")).rejects.toThrow(/--locale tr/);
  });

  test("may be in any script", async () => {
    expect(await words("КНИГА\nकिताब\n한국어")).toEqual(["книга", "किताब", "한국어"]);
  });

  test("hold exactly the tiles of --alphabet", async () => {
    expect(await words("a-c\nabc\nCA", { alphabet: "A-C" })).toEqual(["a-c", "ca"]);
    expect(await words("#ab\na,b\nb,a", { alphabet: "ab#," })).toEqual(["#ab", "a,b", "b,a"]);
  });

  test.each([
    "00123\n04567",
    "prime\n00123\n04567",
    "00123,04567",
    "code,count\n00123,5\n04567,12",
    "00123 5\n04567 12",
  ])("keep leading zeros in %j", async (content) => {
    expect(await words(content, DIGITS)).toEqual(["00123", "04567"]);
  });

  test("with a capital go under --lowercase-only", async () => {
    const reading = await list("crane\nParis\nÉcole", { lowercaseOnly: true });
    expect(reading.words).toEqual(["crane"]);
    expect(reading.rejected.map(({ reason }) => reason)).toEqual(
      Array(2).fill("has a capital (--lowercase-only)"),
    );
  });
});

describe("--word-column", () => {
  const pairs = "english,spanish\ncrane,grulla\nslate,pizarra\nsun,sol";

  test("is asked for where two columns hold words", async () => {
    await expect(list(pairs)).rejects.toThrow(/line 1.*--word-column/);
  });

  test.each(["SPANISH", "lemma,spanish"])("takes %s", async (wordColumn) => {
    expect(await words(pairs, { wordColumn })).toEqual(["grulla", "pizarra", "sol"]);
  });

  test("takes a number, and says that it saw no header", async () => {
    const reading = await list(pairs, { wordColumn: "2" });
    expect(reading.words).toEqual(["spanish", "grulla", "pizarra", "sol"]);
    expect(reading.notes[0]).toMatch(/line 1: took "english, spanish" for an entry/);
  });

  test.each(["lemma", "2"])("as %s is ignored by a plain list", async (wordColumn) => {
    expect(await list("crane\nslate\nadieu", { wordColumn })).toMatchObject({ words: THREE, notes: [] });
  });

  test.each(["lemma", "2"])("as %s gives way to a table's only column of words", async (wordColumn) => {
    const reading = await list("word,count\ncrane,9\nslate,5\nadieu,2", { wordColumn });
    expect(reading.words).toEqual(THREE);
    expect(reading.notes[0]).toMatch(/read the only one/);
  });

  test("is refused where it matches nothing and there is a choice", async () => {
    await expect(list("word,stem\ncranes,crane\nsun,sun", { wordColumn: "lemma" })).rejects.toThrow(
      /"word", "stem"/,
    );
  });
});

test.each([
  ["", {}, /no entries/],
  ["# only a comment\n", {}, /no entries/],
  ["word,count\n", {}, /header but no entries/],
  ["10007\n23459", {}, /line 1.*--alphabet '01234579'/],
  ["3-1=2\n1+1=2", {}, /--alphabet '123\+-='/],
  ["CRANE\nSLATE", { lowercaseOnly: true }, /Leave out --lowercase-only/],
])("says why %j gives no word", async (content, options, message) => {
  await expect(list(content, options)).rejects.toThrow(message);
});

test("notes a large share of rejections, with an alphabet that admits them", async () => {
  const content = "l'eau\nd'été\nchâle\nmains";
  const alphabet = /--alphabet '(.*)'\./.exec((await list(content)).notes[0])[1].replace("'\\''", "'");
  expect(await words(content, { alphabet })).toHaveLength(4);
});
