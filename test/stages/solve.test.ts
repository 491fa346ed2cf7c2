// What the solve stage scores and proves.
import { join } from "node:path";
import { expect, test } from "vitest";
import { affordsProof, USUAL_BUDGET } from "../../pipeline/analysis/effort.ts";
import { compare, rank, review, solve } from "../../pipeline/index.ts";
import {
  builtCheaply,
  builtFrom,
  everyNthWord,
  listener,
  reportFile,
  scalar,
  select,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const listsIn = (dir) => ({
  dictionary: join(dir, "words.json"),
  frequencies: join(dir, "words.json"),
  answers: "all",
});
const isProven = (dir, mode) =>
  scalar(dir, `select value = 'true' from build_info where key = 'best_is_proven.${mode}'`);

test("a proof goes by its estimated cost", () => {
  const gameOf = (guesses, answers, more = {}) => ({
    guesses: { length: guesses },
    answers: { length: answers },
    weights: [1],
    mode: "normal",
    ...more,
  });
  const affords = (game, mean) => affordsProof(game, mean, USUAL_BUDGET);
  expect([affords(gameOf(13_000, 2300), 3.42), affords(gameOf(1000, 1000, { mode: "hard" }), 3.3)]).toEqual([
    true,
    true,
  ]);
  expect([
    affords(gameOf(13_000, 4000), 3.42),
    affords(gameOf(1300, 300), 4.9),
    affords(gameOf(13_000, 2300, { mode: "hard" }), 3.42),
    affords(gameOf(13_000, 2300, { weights: [2] }), 3.42),
  ]).toEqual([false, false, false, false]);
});

test("a build proves the best word of any list that is cheap enough, and saves no search", {
  tags: ["slow"],
}, async () => {
  const dir = await builtFrom(everyNthWord(110), { until: "solve", locale: "en" }, builtCheaply);
  expect([await isProven(dir, "normal"), await isProven(dir, "hard")]).toEqual([true, true]);
  const { reporter, text } = listener();
  expect(
    await select(
      dir,
      "select guess, total_guesses, mean, status from openers where rank = 1 and mode = 'normal'",
    ),
  ).toEqual(await solve({ dir, reporter }));
  expect(text()).not.toMatch(/Resuming/);
});

test("weighted answers count in every score, and in what is called proven", async () => {
  const dir = scratch({ "counts.csv": "word,count\nbatch,1\nmatch,1000\npatch,1\nblimp,1\n" });
  const file = join(dir, "counts.csv");
  await builtCheaply(
    { dictionary: file, frequencies: file, answers: "all", prior: "frequency", answerWeights: "prior" },
    dir,
  );
  // After match, blimp is known at once, and batch and patch take two and three guesses.
  const mean = expect.closeTo((1000 + 2 + 2 + 3) / 1003, 8);
  expect(await solve({ dir })).toEqual([{ guess: "match", total_guesses: null, mean, status: "proven" }]);
  expect(await solve({ dir, weights: "equal" })).toMatchObject([{ guess: "blimp", total_guesses: 7 }]);
  expect((await rank({ dir, by: "guesses" }))[0]).toMatchObject({
    word: "match",
    mean,
    casual_mean: expect.closeTo(1.004, 3),
  });
  expect((await compare({ dirs: dir }))[0]).toMatchObject({ word: "match", mean });
  expect((await select(dir, "from openers"))[0]).toMatchObject({ guess: "match", total_guesses: null, mean });
  expect(reportFile(dir, "best-first-words.md")).toMatch(
    /^# Start with MATCH.*1\.004 guesses a game.*This is proven/s,
  );
  const inOne =
    "select distinct round(share, 3) as share from strategy_histograms where guesses = 1 and opener = 'match'";
  expect(await select(dir, inOne)).toEqual([{ share: 0.997 }]);
  expect(await scalar(dir, "select measured from claims where id = 'G9'")).toMatch(
    /Such a player takes 1\.004/,
  );
  const { turns } = await review({ dir, guesses: ["fuzzy", "blimp", "patch"], answer: "patch", exact: true });
  expect(turns[1]).toMatchObject({ best_guess: "match", expected_before: mean });
});

test("the mean of an opener that can lose is marked as a bound, until --prove settles it", {
  tags: ["slow"],
}, async () => {
  const words = [..."bcdfghjklmnp"].flatMap((first) => ["at", "ot"].map((ending) => first + ending));
  const narrow = (options, dir) => builtCheaply(options, dir, { smallPairs: 0 });
  const dir = await builtFrom(words, { until: "solve", maxGuesses: 4 }, narrow);
  const kinds = "select distinct status, failures > 0 as loses from opener_scores";
  expect([await select(dir, kinds), await isProven(dir, "normal")]).toEqual([
    [{ status: "upper-bound", loses: true }],
    false,
  ]);

  // With the usual budget the game is small, so compare settles its leaders.
  const [least] = await solve({ dir: await builtFrom(words, { until: "ingest" }), maxGuesses: 20 });
  expect(await compare({ dirs: dir, top: 1, mode: "normal" })).toMatchObject([
    { word: least.guess, mean: least.mean },
  ]);
  await narrow({ ...listsIn(dir), until: "solve", maxGuesses: 4, prove: true }, dir);
  expect([await select(dir, kinds), await isProven(dir, "normal")]).toEqual([
    [{ status: "unsolvable", loses: true }],
    true,
  ]);
  const scores = await select(dir, "select word as guess, mean from opener_scores where mode = 'normal'");
  expect(await solve({ dir, all: true, maxGuesses: 20, fresh: true })).toMatchObject(scores);

  await narrow({ ...listsIn(dir), until: "solve", maxGuesses: 4, force: true }, dir);
  expect(await select(dir, kinds)).toEqual([{ status: "unsolvable", loses: true }]);
});

test("after solve --all, a build takes every word in, and studies only the best", {
  tags: ["slow"],
}, async () => {
  const words = everyNthWord(24);
  const dir = await builtFrom(words, { until: "ingest", answers: "top:20" });
  const solved = await solve({ dir, all: true });
  await builtCheaply({ ...listsIn(dir), answers: "top:20" }, dir);
  expect(
    await select(dir, "select word as guess, mean, status from opener_scores where mode = 'normal'"),
  ).toEqual(solved.map(({ total_guesses, ...row }) => row));
  const unplayed = await select(dir, "select word from opener_scores where casual_mean is null");
  expect(await scalar(dir, "select count(*) from opener_scores where mode = 'hard'")).toBe(
    words.length - unplayed.length,
  );
  expect(unplayed.length).toBeGreaterThan(20);
  expect(await rank({ dir, by: "casual", top: 9999 })).toHaveLength(words.length - unplayed.length);
  expect((await rank({ dir, by: "guesses", word: unplayed[0].word }))[0].casual_mean).toBeGreaterThan(1);
  expect(reportFile(dir, "best-first-words.md")).toMatch(/We scored every word/);
  expect(reportFile(dir, "best-first-words.md")).not.toMatch(/NaN|undefined|null/);
});

test("the familiar word that is called proven is the best of all familiar words, answers or not", {
  tags: ["slow"],
}, async () => {
  const dir = await builtFrom(
    everyNthWord(90),
    { until: "solve", answers: "top:80", prior: "frequency" },
    builtCheaply,
  );
  const familiar = (await select(dir, "select word from word_traits where is_familiar")).map(
    ({ word }) => word,
  );
  const means = (await solve({ dir, opener: familiar })).map(({ mean }) => mean);
  expect([
    await isProven(dir, "familiar"),
    (await rank({ dir, by: "guesses", familiar: true }))[0],
  ]).toMatchObject([true, { mean: Math.min(...means), status: "proven" }]);
});
