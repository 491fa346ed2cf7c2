import { describe, expect, test } from "vitest";
import { counts, hearFlags, table } from "./files.ts";

hearFlags();

const THREE = { crane: 1234, slate: 56, adieu: 7 };
const ROWS = "crane,1234\nslate,56\nadieu,7\n";
const column = (values, delimiter = "\t") =>
  values.map((value, i) => `${"w".repeat(i + 1)}${delimiter}${value}`).join("\n");
const values = async (...input) => Object.values(await counts(...input));

test.each([
  ["no header", ROWS],
  ["a header", `Word,Frequency\n${ROWS}`],
  ["an unknown header", `sana,määrä\n${ROWS}`],
  ["tabs", ROWS.replaceAll(",", "\t")],
  ["spaces", `word count\n${ROWS.replaceAll(",", "   ")}`],
  ["semicolons", "Wort;Häufigkeit\ncrane;1234,0\nslate;56,0\nadieu;7,0"],
  ["colons", ROWS.replaceAll(",", ": ")],
  ["a sep= line", `sep=~\n${ROWS.replaceAll(",", "~")}`],
  ["quotes", '"word", "count"\n"crane", "1,234"\n"slate", "56"\n"adieu", "7"'],
  ["titles", `Word counts,\nExported,2024\n,\nword,count\n${ROWS}`],
  ["a title and spaces", `Word frequencies\nword count\n${ROWS.replaceAll(",", " ")}`],
  ["comments", `# made by hand\nword,count\n${ROWS}# end`],
  ["a header in a comment", "# word,length,count\ncrane,5,1234\nslate,5,56\nadieu,5,7"],
  ["a column named #", "#,word,count\n1,crane,1234\n2,slate,56\n3,adieu,7"],
  ["a repeated header", "word,count\ncrane,1234\nword,count\nslate,56\nadieu,7"],
  ["the count first", "  1234 crane\n    56 slate\n     7 adieu"],
  ["unnamed ranks and lengths", "1,crane,5,1234\n2,slate,5,56\n3,adieu,5,7"],
  ["a frequency rank", "freq_rank,word,hits\n4,crane,1234\n90,slate,56\n17,adieu,7"],
  ["logarithms beside counts", "word,LogFreq,Freq\ncrane,3.09,1234\nslate,1.75,56\nadieu,0.85,7"],
  ["R's row numbers", '"word" "n"\n"1" "crane" 1234\n"2" "slate" 56\n"3" "adieu" 7'],
  ["totals below", `${ROWS}total,1297\nSource: a corpus`],
  ["totals above", `word,count\nTotal,1297\n${ROWS}`],
  ["totals of a longer list", `${ROWS}TOTAL,99999`],
  ["spaces in lines and counts", "crane 1 234\nslate 56\nadieu 7"],
  ["unquoted thousands", "word,count\ncrane,1,234\nslate,56\nadieu,7"],
  ["stray quotes", 'crane\t1234\n"\t99\nslate\t56\n"\t98\nadieu\t7'],
  ["a phrase", "crane 1234\nnew york 99\nslate 56\nadieu 7"],
])("reads a table with %s", async (_, content) => {
  expect(await counts(content)).toEqual(THREE);
});

test("total, sum and count are words too", async () => {
  expect(await counts("count,50\nsum,20\ntotal,9")).toEqual({ count: 50, sum: 20, total: 9 });
});

test("lists titles, totals and bad counts by line", async () => {
  const reading = await table("My counts\n\nword,count\ncrane,9\nslate,lots\nadieu,-1\nirate,4\nTotal,13");
  expect(reading.rejected.map(({ line, reason }) => [line, reason])).toEqual([
    [1, "is a title above the header"],
    [5, "is not a count, so slate gets no count from this row"],
    [6, "is negative, so adieu gets no count from this row"],
    [8, "is a totals row"],
  ]);
  expect(reading.read).toBe(6);
});

describe("numbers", () => {
  test.each([
    [
      ["1.234", "1.234.567"],
      [1234, 1234567],
    ],
    [
      ["1.230", "5"],
      [1230, 5],
    ],
    [
      ["9.876", "1.234", "950", "41", "5"],
      [9876, 1234, 950, 41, 5],
    ],
    [
      ["1.234", "0.5"],
      [1.234, 0.5],
    ],
    [
      ["1,234", "0,5"],
      [1.234, 0.5],
    ],
    [
      ["1 234", "1\u202f234,5", "1'234", "1,23,456", "１２"],
      [1234, 1234.5, 1234, 123456, 12],
    ],
    [
      ["1.2e3", "2,5E-05", "50%", "1/4", "0"],
      [1200, 0.000025, 0.5, 0.25, 0],
    ],
    [
      ["1.234e3", "1.234E+06", "2,345e-03", "5"],
      [1234, 1234000, 0.002345, 5],
    ],
    [
      ["#", "n/a", "", "#N/A", "12"],
      [null, null, null, null, 12],
    ],
  ])("%j", async (written, expected) => {
    expect(await values(column(written))).toEqual(expected);
  });

  test("a doubtful 1.234 is settled by --locale", async () => {
    const content = column(["5", "1.234"]);
    await expect(table(content)).rejects.toThrow(/input\.txt, line 2: "1\.234".*--locale/);
    expect(await values(content, { locale: "de" })).toEqual([5, 1234]);
    expect(await values(content, { locale: "en" })).toEqual([5, 1.234]);
  });

  test.each(["crane 1,234\nslate 56", "crane\t1,234\nslate\t5", "crane\t1,234\nslate\t91,234"])(
    "%j is in doubt too",
    async (content) => {
      await expect(table(content)).rejects.toThrow(/"1,234" could be thousands or a fraction.*--locale/);
      expect(await counts(content, { locale: "en" })).toMatchObject({ crane: 1234 });
    },
  );
});

test("even a few named values in the range of Zipf values are refused", async () => {
  await expect(table("word,frequency\nthe,7.73\ncrane,3.9")).rejects.toThrow(/Zipf/);
});

describe("cases", () => {
  test("add up, and mark names", async () => {
    const reading = await table("paris,1\nParis,90\ncrane,50\nCrane,5\nFALSE,7\nnull,#\nNULL,3");
    expect(Object.fromEntries(reading.counts)).toEqual({ paris: 91, crane: 55, false: 7, null: 3 });
    expect(reading).toMatchObject({ names: new Set(["paris"]), read: 7, merged: 3 });
  });

  test.each(["Paris,90\nCrane,50", "PARIS,90\nCRANE,50"])("mark no names in %j", async (content) => {
    expect((await table(content)).names.size).toBe(0);
  });
});

test.each([
  ["a plain list", "crane\nslate", /no column of counts/],
  ["named ranks", "word,rank\ncrane,7\nslate,3", /"rank" holds ranks/],
  ["unnamed ranks", "crane,1\nslate,2\nadieu,3", /ranks.*--frequency-column 2/],
  ["ranks named n", "n,word\n1,crane\n2,slate\n3,adieu", /ranks/],
  ["lengths", "crane,5\nsun,3\nbanana,6", /lengths/],
  ["named logarithms", "word,Lg10WF\ncrane,2.5\nslate,1.5", /log frequencies/],
  ["negative logarithms", "crane,-9.5\nslate,-11.25", /line 1.*log frequencies/],
  ["unnamed Zipf values", "the,7.73\ncrane,3.9\nadieu,2.81", /Zipf.*--frequency-column 2/],
  [
    "two likely columns",
    "word,books,films\ncrane,90,7\nslate,3,41",
    /line 1.*"books", "films".*--frequency-column/,
  ],
  ["words for counts", "word,count\ncrane,many\nslate,few", /line 2: "many"/],
])("refuses %s", async (_, content, message) => {
  await expect(table(content)).rejects.toThrow(message);
});

describe("--frequency-column", () => {
  const content = "word,books,films,zipf\ncrane,90,7,3.9\nslate,3,41,3.5";

  test.each(["FILMS", "3"])("takes %s", async (frequencyColumn) => {
    expect(await values(content, { frequencyColumn })).toEqual([7, 41]);
  });

  test("takes a year for a name", async () => {
    expect(await counts("word,2019,2020\ncrane,90,7\nslate,3,41", { frequencyColumn: "2020" })).toEqual({
      crane: 7,
      slate: 41,
    });
  });

  test("overrules what the values look like", async () => {
    expect(await values("crane,1\nslate,2\nadieu,3", { frequencyColumn: "2" })).toEqual([1, 2, 3]);
  });

  test.each([
    ["radio", /matches no column.*"books"/],
    ["zipf", /log frequencies/],
    ["word", /holds the words/],
  ])("refuses %s", async (frequencyColumn, message) => {
    await expect(table(content, { frequencyColumn })).rejects.toThrow(message);
  });
});
