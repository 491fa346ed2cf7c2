import { expect, test } from "vitest";
import { summarise } from "../../pipeline/analysis/simulate/summary.ts";

// Games of 2, 3, 4 and 7 guesses.
const HISTOGRAM = [0, 0, 1, 1, 1, 0, 0, 1];

test("exact figures have no interval", () => {
  expect(summarise(HISTOGRAM, false, 6)).toEqual({
    games: 4,
    total_guesses: 16,
    mean: 4,
    ci_low: null,
    ci_high: null,
    median: 3.5,
    worst: 7,
    failures: 1,
  });
});

test("a sampled mean is 1.96 standard errors from the ends of its interval", () => {
  const { ci_low, ci_high } = summarise(HISTOGRAM, true, 6);
  expect(ci_low).toBeCloseTo(4 - 1.96 * Math.sqrt(14 / 3 / 4), 3);
  expect(ci_high).toBeCloseTo(4 + 1.96 * Math.sqrt(14 / 3 / 4), 3);
});
