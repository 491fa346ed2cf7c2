// opener_scores and opening_pairs, beside Alex Selby's totals for every opener of the 2022 lists.
import { beforeAll, expect, test } from "vitest";
import { runPipeline, solve } from "../../pipeline/index.ts";
import { linesOf, NYT_2022, project } from "../reference/lists.ts";
import { select } from "../support/project.ts";
import { describeWithData } from "../support/shared.ts";

const ANSWERS = 2309;

describeWithData("the scores of the 2022 lists", () => {
  const dir = project(NYT_2022);
  beforeAll(async () => {
    for (const mode of ["normal", "hard"]) await solve({ dir, mode, opener: ["salet", "slate", "adieu"] });
    await runPipeline({ dir, ...NYT_2022, until: "solve" });
  });

  test.each(["normal", "hard"])(
    "in %s mode are the published ones where proven, and close above them elsewhere",
    async (mode) => {
      const published = new Map(
        linesOf(`wordle/nyt-2022-optimal-${mode}.txt`).map((line) => line.split(" ")),
      );
      const scores = await select(dir, `from opener_scores where mode = '${mode}'`);
      const excess = ({ word, mean }) => mean - published.get(word) / ANSWERS;
      const having = (wanted) => scores.filter(({ status }) => status === wanted);
      expect(scores.length).toBeGreaterThan(mode === "normal" ? published.size - 1 : 500);
      expect(scores.map(({ word }) => word)).toEqual(
        expect.arrayContaining([...[...published.keys()].slice(0, 10), "audio", "ouija"]),
      );
      expect(new Set(having("proven").map(excess))).toEqual(new Set([0]));
      const isLoser = ({ word }) => published.get(word) === "unsolvable";
      expect(having("unsolvable").filter((score) => !isLoser(score))).toEqual([]);
      const winners = scores.filter(({ failures }) => failures === 0);
      expect(winners.filter(isLoser)).toEqual([]);
      const excesses = winners.map(excess);
      expect(Math.min(...excesses)).toBe(0);
      expect(excesses.reduce((sum, one) => sum + one) / excesses.length).toBeLessThan(0.005);
    },
  );

  test("name slate's trap, and have the best pair first", async () => {
    expect(await select(dir, "select trap from opener_scores where word = 'slate'")).toEqual([
      { trap: null },
      { trap: "_aste" },
    ]);
    expect((await select(dir, "from opening_pairs"))[0]).toMatchObject({
      first: "parse",
      second: "clint",
      mean: 8302 / ANSWERS,
    });
  });
});
