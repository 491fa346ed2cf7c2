import { expect, test } from "vitest";
import { typedTable } from "../../pipeline/sources/typed-table.ts";

const read = (text) => typedTable("a.csv", text, {});

test.each([
  "word,games,share,day\nadieu,1250,0.25,2024-03-01\nfalse,,1.5,2024-03-13\n",
  'Our players,,,\r\n,,,\r\n"word", games ,share,day\r\nadieu,"1,250",25%,3/1/2024\r\nfalse,n/a,1.5,3/13/2024\r\n,,,\r\n',
  "```csv\nword,games,share,day\nadieu,1250,0.25,2024-03-01\nfalse,,1.5,2024-03-13\n```",
  "sep=;\nword;games;share;day\nadieu;1 250;0,25;01.03.2024\nfalse;;1,5;13.03.2024",
  "word\tgames\tshare\tday\nadieu\t1250\t0,25\t1 March 2024\nword\tgames\tshare\tday\nfalse\t\t1,5\t13 March 2024",
])("%j is the same table", (text) => {
  expect(read(text)).toEqual([
    { name: "word", type: "varchar", values: ["adieu", "false"] },
    { name: "games", type: "bigint", values: [1250, null] },
    { name: "share", type: "double", values: [0.25, 1.5] },
    { name: "day", type: "date", values: ["2024-03-01", "2024-03-13"] },
  ]);
});

test("codes, long numbers and words such as none stay text", () => {
  expect(
    read('a,b,c\n00123,12345678901234567,none\n10007,1,"two\nlines, too"').map(({ values }) => values),
  ).toEqual([
    ["00123", "10007"],
    ["12345678901234567", "1"],
    ["none", "two\nlines, too"],
  ]);
});

test("the word TOTAL is a row like any other", () => {
  expect(read("rank,word,games\n1,ADIEU,90\n2,STARE,70\n3,TOTAL,5")[2].values).toEqual([90, 70, 5]);
});

test.each([
  ["", /is empty/],
  ["adieu,12\nstare,7", /line 1: "12" is no name for a column/],
  ["word,games\nadieu,1,250\nstare,2,760\ncrane,2,100", /line 2 has 3 cells/],
  ['word,games\nADIEU,"1,250"\nSTARE,760\nTOTAL,"2,010"', /line 4 is the total of the other rows/],
  ["word,Word\na,b", /two columns are named "Word"/],
  ['word,games\nadieu,1\n"stare,7', /line 3: its quotes/],
  ["word;games\nadieu;1.234\nstare;2.345", /thousands or a fraction/],
  ["word,day\nadieu,1/2/2024", /1 February 2024 or 2 January 2024/],
])("%j is refused with its cause", (text, message) => expect(() => read(text)).toThrow(message));
