// A sample of the scores, beside Alex Selby's totals for the 2022 lists. `npm run check:large` checks a whole build's.
import { expect, test } from "vitest";
import { scoringEffort } from "../../pipeline/analysis/effort.ts";
import { evaluate } from "../../pipeline/analysis/evaluator.ts";
import { withCall } from "../../pipeline/api/call.ts";
import { wholeGame } from "../../pipeline/game/spec.ts";
import { sum } from "../../pipeline/support/numbers.ts";
import { describeWithData } from "../support/shared.ts";
import { linesOf, NYT_2022, project } from "./lists.ts";

const ANSWERS = 2309;

describeWithData("the scores of the 2022 lists", () => {
  const dir = project(NYT_2022);

  test.each([
    ["normal", null],
    ["hard", "_aste"],
  ])("in %s mode are close above the published ones, and slate's trap is %s", async (mode, trap) => {
    const published = new Map(linesOf(`wordle/nyt-2022-optimal-${mode}.txt`).map((line) => line.split(" ")));
    const words = ["slate", ...[...published.keys()].filter((_, i) => i < 200 && i % 20 === 1)];
    const scores = await withCall({ dir }, (call) => {
      const game = wholeGame(call.lexicon, mode);
      return evaluate(call, game, words, { ...scoringEffort(game, call.budget), scoresLosers: true });
    });
    const having = (wanted) => scores.filter(({ status }) => status === wanted);
    expect(having("unsolvable")).toEqual(scores.filter(({ word }) => published.get(word) === "unsolvable"));
    const excesses = having("upper-bound").map(({ word, mean }) => mean - published.get(word) / ANSWERS);
    expect(Math.min(...excesses)).toBe(0);
    expect(sum(excesses) / excesses.length).toBeLessThan(0.001);
    expect(scores.find(({ word }) => word === "slate").trap).toBe(trap);
  });
});
