import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { repeatRateOf } from "../../pipeline/game/history.ts";
import { advise, review, simulate } from "../../pipeline/index.ts";
import { dayAfter } from "../../pipeline/support/dates.ts";
import { guesswork, refusal, rows } from "../support/cli.ts";
import { blocksOf } from "../support/manual.ts";
import {
  built,
  builtCheaply,
  reportFile,
  SMALL,
  scalar,
  select,
  WORDS_FILE,
  withSmallRankings,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const WORDS = readFileSync(WORDS_FILE, "utf8").match(/^[a-z]{5}(?=,)/gm);
/** Thirty words, one that no other list has, and thirty repeats. The last day is 2 March. */
const PAST = [...WORDS.slice(-30), "kefir", ...WORDS.slice(-30)];

const historyOf = (words) => words.map((word, i) => `${dayAfter("2025-01-01", i)},${word}`).join("\n");

function project(words, options = {}) {
  const config = { ...SMALL, history: "past.csv", ...options };
  return scratch({ "past.csv": historyOf(words), "guesswork.json": JSON.stringify(config) });
}

const dir = project(PAST);
const before = project(PAST);
beforeAll(async () => {
  await builtCheaply({}, dir);
  await built({ until: "ingest", asOf: "2025-01-21" }, before);
});

test.each([
  ["no repeat in 999 days", [999, 0], 0.0005],
  ["ten in the last 90 days", [500, 10], 10.5 / 91],
  ["none since one 200 days ago", [500, 1, 199], 1.5 / 201],
])("the repeat rate after %s", (_, [fresh, repeats, later = 0], rate) => {
  const answers = [
    ...Array(fresh).keys(),
    ...Array(repeats).keys(),
    ...Array.from({ length: later }, (_, i) => -1 - i),
  ];
  expect(repeatRateOf({ days: answers.map((answer) => ({ answer })) })).toBe(rate);
});

test("past answers are answers, and share the repeat rate in the tables, the macros and the advice alike", async () => {
  const rate = 30.5 / 62;
  expect(
    await scalar(dir, "select count(*) filter (is_repeat) from history join difficulty using (answer)"),
  ).toBe(30);
  expect(
    await scalar(
      dir,
      "select sum(prior) filter (word in (select answer from history)) / sum(prior) from words_left('')",
    ),
  ).toBeCloseTo(rate, 9);
  const { candidates } = await advise({ dir, candidates: true });
  const shares = await select(dir, "select word, prior / sum(prior) over () as share from words_left('')");
  expect(candidates.map(({ word, probability }) => [word, probability])).toEqual(
    shares.map(({ word, share }) => [word, expect.closeTo(share, 9)]),
  );
  const [{ word, mean }] = await rows(dir, "rank --by guesses");
  expect(await rows(dir, "solve")).toMatchObject([{ guess: word, mean, total_guesses: null }]);
  const [{ score }] = await rows(dir, "next --strategy entropy");
  expect(await scalar(dir, "select max(entropy) from rankings")).toBeCloseTo(score, 6);
});

test("the article says as of which day, and whether the game has become harder", async () => {
  const article = reportFile(dir, "best-first-words.md");
  expect(article).toContain("This is for the puzzle of 3 March 2025.");
  expect(article).toMatch(/Has the game become harder\?\s+\*\*Not clearly/);
  expect(reportFile(dir, "history.csv")).toContain("2025-01-31,kefir,false");
  expect(await scalar(dir, "select bool_and(expected_score between 1 and 7) from difficulty")).toBe(true);
});

test("the manual's queries of the history find rows", async () => {
  const queries = blocksOf("queries", "sql").filter((sql) => sql.includes("history"));
  expect(queries).toHaveLength(2);
  for (const sql of queries) expect(await select(dir, sql.replace(/'crane.*?'/, "''"))).not.toEqual([]);
});

test("the same run again has nothing to do, and nothing to warn of", async () => {
  const { stderr } = await guesswork(before, "pipeline --until ingest --as-of 2025-01-21");
  expect(stderr).toMatch(/^Every stage is up to date/);
});

test("a backtest knows what a build of its first day knew, and nothing after its last day changes it", async () => {
  const play = {
    strategy: ["expected", "entropy", "random", "casual"],
    games: 50,
    keepGames: true,
    pool: "words",
  };
  const period = { ...play, from: "2025-01-21", to: "2025-01-30" };
  const runs = await simulate({ dir, ...period });
  const other = await built(
    { until: "ingest" },
    project([...PAST.slice(0, 30), "zzzzz", ...WORDS.slice(0, 9)]),
  );
  expect(await simulate({ dir: other, ...period })).toEqual(runs);
  const [known] = await simulate({ dir: before, ...play, strategy: "expected", targets: PAST.slice(20, 30) });
  expect(runs[0].paths).toEqual(known.paths);
  expect(runs[0].mean).toBe(runs[0].total_guesses / 10);
  expect(await simulate({ dir, strategy: "entropy", from: "2025-01-01" })).toMatchObject([{ games: 61 }]);
});

test("a review knows only the days before its game", async () => {
  const game = { guesses: ["crane", PAST[20]], answer: PAST[20] };
  const expected = await review({ dir: before, ...game });
  expect(await review({ dir, ...game, date: "2025-01-21" })).toEqual(expected);
  // Noted down a day late, the game is still no repeat of itself.
  expect(await review({ dir, ...game, date: "2025-01-22" })).toEqual(expected);
  expect(await review({ dir, ...game })).toEqual(await review({ dir, ...game, date: "2025-02-21" }));
  expect(await review({ dir, ...game })).not.toEqual(await review({ dir, ...game, date: "2025-04-01" }));

  const file = `${scratch({ games: `21/1/2025 crane ${PAST[20]}` })}/games`;
  const [{ luck }] = await rows(dir, ["review", "--file", file]);
  expect(luck).toBe(expected.turns[0].luck + expected.turns[1].luck);
});

test.each([
  ["simulate --from 2026-01-01", /Choose days from 2025-01-01 to 2025-03-02/],
  ["simulate --to 2025-01-05", /needs a first day/],
  ["simulate --from 2025-02-30", /must be a date as year, month and day/],
  ["pipeline --as-of 2024-01-01", /begins on 2025-01-01/],
  ["pipeline --repeat-rate 11", /from 0 to 1/],
])("%s is refused", async (call, message) => {
  expect(await refusal(dir, call)).toMatch(message);
});

test("its options need a history", async () => {
  const plain = await withSmallRankings();
  expect(await refusal(plain, "pipeline --as-of 2025-01-01")).toMatch(/Add --history/);
  expect(await refusal(plain, "simulate --from 2025-01-01")).toMatch(/pipeline with --history/);
});
