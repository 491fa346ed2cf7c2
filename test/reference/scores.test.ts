// A sample of the scores, beside Alex Selby's totals for the 2022 lists. `npm run bench -- scores` checks them all.
import { expect, test } from "vitest";
import { closeLook, roundsFor } from "../../pipeline/analysis/effort.ts";
import { evaluate } from "../../pipeline/analysis/evaluator.ts";
import { withCall } from "../../pipeline/api/call.ts";
import { wholeGame } from "../../pipeline/game/spec.ts";
import { mean } from "../../pipeline/support/numbers.ts";
import { describeWithData } from "../support/shared.ts";
import { linesOf, NYT_2022, project } from "./lists.ts";

const ANSWERS = 2309;

const publishedIn = (mode) =>
  new Map(linesOf(`wordle/nyt-2022-optimal-${mode}.txt`).map((line) => line.split(" ")));

const excessesOf = (scores, published) =>
  scores.map(({ word, total }) => (total - published.get(word)) / ANSWERS);

describeWithData("the scores of the 2022 lists", () => {
  const dir = project(NYT_2022);
  const scoresOf = (mode, words, effortFor) =>
    withCall({ dir }, (call) => {
      const game = wholeGame(call.lexicon, mode);
      return evaluate(call, game, words, { ...effortFor(game, call.budget), scoresLosers: true });
    });

  test("from the first round are never below the published ones, and close above them", async () => {
    const published = publishedIn("normal");
    const words = [...published.keys()].filter((_, i) => i % 40 === 7);
    const firstRound = (game, budget) => roundsFor(game, published.size, false, budget)[0].effort;
    const excesses = excessesOf(await scoresOf("normal", words, firstRound), published);
    expect(Math.min(...excesses)).toBeGreaterThanOrEqual(0);
    expect(mean(excesses)).toBeLessThan(0.005);
    expect(Math.max(...excesses)).toBeLessThan(0.03);
  });

  test.each([
    ["normal", null],
    ["hard", "_aste"],
  ])("from a close look in %s mode are closer still, and slate's trap is %s", async (mode, trap) => {
    const published = publishedIn(mode);
    const words = ["slate", ...[...published.keys()].filter((_, i) => i < 200 && i % 20 === 1)];
    const scores = await scoresOf(mode, words, closeLook);
    const having = (wanted) => scores.filter(({ status }) => status === wanted);
    expect(having("unsolvable")).toEqual(scores.filter(({ word }) => published.get(word) === "unsolvable"));
    const excesses = excessesOf(having("upper-bound"), published);
    expect(Math.min(...excesses)).toBe(0);
    expect(mean(excesses)).toBeLessThan(0.001);
    expect(scores.find(({ word }) => word === "slate").trap).toBe(trap);
  });
});
