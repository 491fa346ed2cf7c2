import { expect, test } from "vitest";
import { priorsOf } from "../../pipeline/game/prior.ts";
import { power } from "../../pipeline/support/numbers.ts";

const counts = new Map(
  Object.entries({
    the: 5e7,
    house: 9000,
    chair: 900,
    cake: 900,
    cakes: 900,
    bake: 900,
    baked: 900,
    james: 900,
    curse: 900,
  }),
);
const language = {
  counts,
  names: new Set(["james"]),
  dictionary: new Set(counts.keys()),
  levels: new Map(["house", "chair", "cakes", "baked", "curse"].map((word) => [word, 10])),
  isDoubtful: (word) => word === "curse",
  isSlur: () => false,
};
const WORDS = ["house", "chair", "cakes", "baked", "james", "curse", "whelm"];
const priors = (name) =>
  Object.fromEntries(priorsOf(WORDS, name, language).map((prior, i) => [WORDS[i], prior]));

test("likely levels off, and marks down plurals, past tenses, names, doubtful and unseen words", () => {
  const { house, chair, ...others } = priors("likely");
  expect(chair / house).toBeGreaterThan(0.95);
  expect(house).toBeLessThanOrEqual(1);
  for (const prior of Object.values(others)) expect(prior > 0 && prior < chair / 3).toBe(true);
});

test("frequency is the count over the largest, with a floor", () => {
  expect(priors("frequency")).toMatchObject({ house: 1, chair: 0.1, whelm: 1e-6 });
});

test("uniform is 1", () => {
  expect(new Set(Object.values(priors("uniform")))).toEqual(new Set([1]));
});

test("of two words with the same count, likely favours the one that more people know, and marks a slur far down", () => {
  const levels = new Map([
    ["chair", 20],
    ["cake", 60],
    ["house", 20],
  ]);
  const english = { ...language, levels, isSlur: (word) => word === "house" };
  const [chair, cake, unlisted, slur] = priorsOf(["chair", "cake", "bake", "house"], "likely", english);
  expect([chair > 3 * cake, cake > 3 * unlisted, unlisted > slur]).toEqual([true, true, true]);
});

test("endings mark down only English words", () => {
  const [chair, ...others] = priorsOf(["chair", "cakes", "baked"], "likely", {
    ...language,
    levels: undefined,
  });
  expect(others).toEqual([chair, chair]);
});

test("a fractional power is right, and has the same digits in every version of Node", () => {
  for (const base of [0, 1e-9, 0.3, 1, 7, 123_456])
    for (const exponent of [0.3, 0.6, 1.25]) expect(power(base, exponent)).toBeCloseTo(base ** exponent, 7);
  expect(power(1234.5, 0.3)).toBe(8.461499405745196);
});
