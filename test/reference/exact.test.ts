// Weights, fixed pairs and random play, against a separate, plain implementation and the published pairs.
import { expect, test } from "vitest";
import { createGame, rank, simulate, solve } from "../../pipeline/index.ts";
import { listener } from "../support/project.ts";
import { describeWithData, shared } from "../support/shared.ts";
import { linesOf, NYT, NYT_2022, ORIGINAL, project } from "./lists.ts";

const totalsOf = (solutions) =>
  solutions.map(({ guess, total_guesses }) => `${guess} ${total_guesses ?? "unsolvable"}`);

describeWithData("the original lists, weighted by Norvig's counts", () => {
  const dir = project({
    ...ORIGINAL,
    frequencies: shared("frequencies/count_1w.txt.gz"),
    prior: "frequency",
  });

  test("three openers have their least means", async () => {
    const solutions = await solve({ dir, opener: ["salet", "trace", "slate"], weights: "prior" });
    expect(solutions.map(({ mean }) => mean.toFixed(6))).toEqual(["2.798536", "2.721940", "2.786069"]);
  });

  test("three pairs have their least totals", async () => {
    expect(totalsOf(await solve({ dir, opener: ["parse+clint", "crane+spilt", "adieu+story"] }))).toEqual([
      "parse+clint 8325",
      "crane+spilt 8336",
      "adieu+story 8902",
    ]);
  });

  test.each([
    ["entropy", "soare", { second: "clint", entropy: expect.closeTo(9.6329, 4) }],
    ["remaining", "carse", { second: "doilt", expected_remaining: expect.closeTo(9945 / 2315, 9) }],
  ])("by %s, %s has its best partner", async (by, word, row) => {
    expect(await rank({ dir, pairs: true, by, word, top: 1 })).toMatchObject([row]);
  });

  test("random play after slate and crane has its exact mean", async () => {
    const runs = await simulate({ dir, strategy: "random", exact: true, opener: ["slate", "crane"] });
    expect(runs.map(({ mean }) => mean.toFixed(10))).toEqual(["3.8213666501", "3.8760512260"]);
  });

  test("slate in hard mode has a trap, and takes 8,124 without the limit", async () => {
    const { reporter, text } = listener();
    await solve({ dir, opener: "slate", mode: "hard", reporter });
    expect(text()).toMatch(/trap _aste .*8,124 guesses in all/);
  });

  test.each([
    ["wordle", 3.457660760406],
    ["naive", 3.487570452099],
  ])("random play on the first 400 answers by the %s rule takes %d", async (rule, mean) => {
    const game = await createGame({ guesses: linesOf("wordle/original-answers.txt").slice(0, 400), rule });
    expect((await game.simulate({ strategy: "random", exact: true }))[0].mean).toBeCloseTo(mean, 11);
  });
});

// `npm run check:optimal` checks every hundredth opener.
describeWithData("the 2022 lists", () => {
  const dir = project(NYT_2022);

  test.each([
    ["normal", 6000],
    ["hard", 6000],
    ["pairs", 10],
  ])("the table of %s holds at every %ith line", async (table, step) => {
    const lines = linesOf(`wordle/nyt-2022-optimal-${table}.txt`).filter((_, i) => i % step === 0);
    const opener = lines.map((line) => line.split(" ")[0]);
    expect(totalsOf(await solve({ dir, opener, mode: table === "hard" ? table : "normal" }))).toEqual(lines);
  });
});

describeWithData("the 2023 lists", () => {
  const dir = project(NYT);

  test("salet has a trap in hard mode, and the note gives its least total where games run on", async () => {
    const { reporter, text } = listener();
    const [solution] = await solve({ dir, opener: "salet", mode: "hard", reporter });
    expect(solution.status).toBe("unsolvable");
    expect(text()).toMatch(/trap _ated .* least mean is 3\.6688 \(11,586 guesses/);
  });
});
