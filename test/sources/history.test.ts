import { expect, test } from "vitest";
import { readHistory } from "../../pipeline/sources/index.ts";
import { file, parquet, workbook } from "./files.ts";

const DAYS = [
  { date: "2021-06-11", answer: "cigar", day: 11, serial: 44358, weekday: "Friday" },
  { date: "2021-06-12", answer: "march", day: 12, serial: 44359, weekday: "Saturday" },
  { date: "2021-06-13", answer: "sissy", day: 13, serial: 44360, weekday: "Sunday" },
  { date: "2021-06-14", answer: "cigar", day: 14, serial: 44361, weekday: "Monday" },
];
const CLEAN = DAYS.map(({ date, answer }) => `${date} ${answer}`);

const read = async (path) => (await readHistory(path)).days.map(({ date, answer }) => `${date} ${answer}`);
const lines = (write, header = "") => `${header}${DAYS.map(write).join("\n")}\n`;

test.each(
  [
    (d) => `6/${d.day}/2021`,
    (d) => `${d.day}/06/21`,
    (d) => `${d.day}.6.2021`,
    (d) => `21-06-${d.day}`,
    (d) => `2021/6/${d.day}`,
    (d) => `202106${d.day}`,
    (d) => `${d.day}-Jun-21`,
    (d) => `21-Jun-${d.day}`,
    (d) => `June ${d.day}, 2021`,
    (d) => `"${d.weekday}, June ${d.day}th, 2021"`,
    (d) => `${d.day}. Juni 2021`,
    (d) => `${d.day} de junio de 2021`,
    (d) => `2021年6月${d.day}日`,
    (d) => `${d.date}T04:00:00.000Z`,
    (d) => `6/${d.day}/2021 12:00:00 AM`,
    (d) => d.serial,
    (d) => Date.parse(d.date),
  ].map((write) => [String(write(DAYS[0])), write]),
)("dates such as %s read the same, before or after the word", async (_, write) => {
  expect(
    await read(
      file(
        lines((d) => `${write(d)},${d.answer}`, "date,word\n"),
        "a.csv",
      ),
    ),
  ).toEqual(CLEAN);
  expect(await read(file(lines((d) => `${d.answer.toUpperCase()} ${write(d)}`)))).toEqual(CLEAN);
});

test.each([
  ["newest first, with a day twice", [...CLEAN, CLEAN[1]].reverse().join("\n")],
  ["with puzzle numbers", lines((d) => `Wordle #${d.day + 5} - Jun ${d.day} 2021: ${d.answer}`)],
  [
    "with a title, a gap and a day to come",
    `Answers as of 2021-06-15;;\n\n${lines((d, i) => `${i};${d.weekday};${d.answer};${d.date}`, "Nr;Tag;Wort;Datum\n")}4;Tuesday;;2021-06-15\nTotal;4`,
  ],
  ["in Markdown", lines((d) => `| ${d.date} | ${d.answer} |`, "| Date | Answer |\n| --- | --- |\n")],
  ["beside the first guesses", lines((d) => `${d.date},crane,${d.answer}`, "Date,Word,Solution\n")],
  ["with a second date", lines((d) => `2020-01-01,${d.date},${d.answer}`, "added,date,word\n")],
  [
    "as objects",
    JSON.stringify({
      results: DAYS.map(({ date, answer }, id) => ({ id, solution: answer, print_date: date, editor: "A" })),
    }),
  ],
  ["keyed by date", JSON.stringify(Object.fromEntries(DAYS.map((d) => [d.date, d.answer])))],
  [
    "keyed by date, with objects",
    JSON.stringify(Object.fromEntries(DAYS.map((d) => [d.date, { word: d.answer, n: 1 }]))),
  ],
  ["as pairs", JSON.stringify(DAYS.map((d) => [d.answer, d.date]))],
  ["as columns", JSON.stringify({ date: DAYS.map((d) => d.date), word: DAYS.map((d) => d.answer) })],
  [
    "in a workbook",
    workbook({ Past: [["Wordle"], ["Date", "Answer"], ...DAYS.map((d) => [d.serial, d.answer])] }),
  ],
])("a history %s reads the same", async (_, content) => {
  expect(await read(file(content))).toEqual(CLEAN);
});

test("a Parquet file reads the same", async () => {
  const values = DAYS.map((d) => `(date '${d.date}', '${d.answer}')`);
  expect(await read(await parquet(`from (values ${values})`))).toEqual(CLEAN);
});

test.each([
  ["01/02/2024,cigar\n02/02/2024,rebut", /line 1: "01\/02\/2024" could be 1 February 2024 or 2 January 2024/],
  ["13/02/2024,cigar\n02/14/2024,rebut", /line 2: .* in another order/],
  ["2021-11-06,cigar\n2021-12-06,rebut\n6/13/2021,sissy", /line 1: .* day and month swapped/],
  [
    "2024-02-01,cigar\n2024-02-02,sissy\n2024-02-01,rebut",
    /line 3: 1 February 2024 has two answers, rebut here and cigar in line 1/,
  ],
  ["2023-02-28,cigar\n2023-02-29,rebut\n2023-03-01,sissy", /line 2: "2023-02-29" is not a date/],
  ["2023-02-27,cigar\n2023-02-28,rebut\n,sissy", /line 3: "" is not a date/],
  ["2021-06-18T22:00:00.000Z,cigar", /midnight of the next day/],
  ["2024-01-13 23:00:00+00,cigar", /midnight of the next day/],
  [
    "date,word\n23 January 2024,cigar\n24 January 2024,rebut\n25 Janury 2024,sissy",
    /line 4: "25 Janury 2024" is not a date/,
  ],
  ["date,word\nToday,sissy\n2024-01-24,rebut\n2024-01-23,cigar", /line 2: "Today" is not a date/],
  ["Jun 29 10 cigar\nJun 30 11 rebut\nJul 1 12 sissy", /seems to lack its year/],
  [
    "date,mine,word\n2024-01-23,crane,cigar\n2024-01-24,slate,rebut",
    /answers could be in any of the columns "mine", "word"/,
  ],
  ["date,word\nJune 19,cigar", /no column of dates/],
  ["cigar\nrebut", /no column of dates/],
  ["2021-06-19\n2021-06-20", /dates but no words/],
  ["from,to,word\n2021-06-19,2021-06-20,cigar", /any of the columns "from", "to"/],
])("%j is refused with its cause", async (content, message) => {
  await expect(read(file(content, "a.csv"))).rejects.toThrow(message);
});
