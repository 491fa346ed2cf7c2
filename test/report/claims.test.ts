// Each verdict follows from the figures, by the rule that its method states.
import { expect, test } from "vitest";
import { MONTE_CARLO_CLAIMS } from "../../pipeline/report/claims/monte-carlo.ts";
import * as measure from "../../pipeline/report/claims/strength-measure.ts";
import * as player from "../../pipeline/report/claims/strength-player.ts";
import { pairedDifference } from "../../pipeline/report/statistics.ts";
import { builtFrom, select } from "../support/project.ts";

const [onAllWords, , smallerIsEasier] = MONTE_CARLO_CLAIMS;
const facts = { length: 5, answers: 1000, "option.rule": "wordle" };
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));

const sweep = (...means) => ({
  dictionary_sweep: means.flatMap((mean, i) =>
    ["naive", "wordle"].map((rule) => ({
      rule,
      dictionary_size: 4612 + i,
      mean,
      ci_low: mean - 0.01,
      ci_high: mean + 0.01,
    })),
  ),
});

function strengthOrder(...words) {
  return {
    words: words.map((word, i) => ({ word, ranks: [0, i + 1] })),
    study_strength: ["wordle", "naive"].flatMap((rule) => words.map((word) => ({ rule, word }))),
  };
}

/** Forty answers take four guesses at a green weight of 2.5; at 5, some take one fewer. */
const greenSweep = (savings) => ({
  green_weight_sweep: [2.5, 5].map((green_weight, i) => ({ green_weight, mean: 4 - (i * savings) / 40 })),
  answers: many(40, (i) => ({
    by_green_weight: [4, 4 - Math.sign(savings) * Number(i < Math.abs(savings))],
  })),
});

/** On forty answers, the better player saves a guess on some. */
const saving = (savings) => ({
  words: [{ prior: 1 }, { prior: 0.5 }],
  answers: many(40, (i) => ({
    strength: 4,
    study_unweighted: 4,
    best: 4 - (i < savings),
    study_weighted: 4 - (i < savings),
  })),
});

const medians = (...values) => ({
  runs: values.map((median) => ({ strategy: "weighted-strength", median })),
});

const bestPlay = (...paths) => ({
  words: [{ word: "aab" }],
  answers: paths.map((path) => ({ answer: path.slice(-3), best_path: path })),
});

const greens = (answers_left) => ({ threeGreens: { pairs: 9, answers_left } });

const openers = (spread) => ({
  words: many(10, () => ({})),
  opener_results: [3.5, 3.5 + spread, 9].map((mean, i) => ({ word: "w", mean, entropy_rank: 1 + 4 * i })),
});

/** A quarter of the answers have a rare letter, and another quarter are rare words of common letters. */
const rarity = (withRareLetter, ofCommonLetters) => ({
  answers: many(80, (i) => ({
    rarest_letter_uses: i,
    frequency: i < 60 ? 100 + (i < 39 ? 0 : i) : 1,
    study_weighted: i < 20 ? withRareLetter : i < 60 ? 4 : ofCommonLetters,
  })),
});

const OTHERS = [..."abcdefghij"];

test.each(
  [
    [onAllWords, sweep(4.55), sweep(4.45), sweep(4.3)],
    [smallerIsEasier, sweep(3, 4, 5), sweep(3, 5, 4), sweep(4, 4, 4)],
    [
      measure.bestFirstWord,
      strengthOrder("sores", "siree"),
      strengthOrder("tares", "sores"),
      strengthOrder(...OTHERS, "sores"),
    ],
    [measure.greenWorth, greenSweep(-9), greenSweep(1), greenSweep(20)],
    [player.frequencyHelps, saving(20), saving(1), saving(0)],
    [player.medianOfFour, medians(4, 4), medians(3, 4), medians(3, 5)],
    [
      measure.doubledLetters,
      bestPlay("aab", "aab abc", "aab cba"),
      bestPlay("xyz", "xyz aab", "xyz aab abc"),
      bestPlay("xyz", "xyz abc", "xyz abc aab"),
    ],
    [measure.threeGreens, greens(10), greens(50), greens(200)],
    [player.openerMattersLittle, openers(0.05), openers(0.2), openers(0.3)],
    [player.rareLetters, rarity(3, 5), rarity(3, 3), rarity(5, 3)],
    [player.searchDoesBetter, saving(20), saving(1), saving(0)],
  ].map(([claim, ...cases]) => [claim.id, claim, cases]),
)("%s can hold, hold partly or fail", (_, claim, cases) => {
  expect(cases.map((data) => claim.test({ facts, ...data }).verdict)).toEqual(["holds", "partly", "fails"]);
});

test("a figure on a rule's boundary is within it", () => {
  expect(player.openerMattersLittle.test({ facts, ...openers(0.1) }).verdict).toBe("holds");
  expect(onAllWords.test({ facts, ...sweep(4.429) }).verdict).toBe("partly");
  expect(measure.threeGreens.test({ facts, ...greens(15) }).verdict).toBe("holds");
});

test("a paired interval is that of the differences", () => {
  expect(pairedDifference([3, 9, 5, 20], [4, 9, 6, 22])).toEqual({
    estimate: -1,
    low: expect.closeTo(-1.8, 2),
    high: expect.closeTo(-0.2, 2),
  });
});

test.each(["wordle", "naive"])(
  "the closed form of strength is the cross join's, by the %s rule",
  async (rule) => {
    const dir = await builtFrom("added dread error elder geese those sease essay lolly dolly".split(" "), {
      rule,
    });
    const closedForm = `select word, round(strength, 10) as strength from '${dir}/reports/study_strength.parquet' where rule = '${rule}'`;
    expect(await select(dir, `${closedForm} order by word`)).toEqual(
      await select(dir, "select word, strength from rankings"),
    );
  },
);
