// The players, against plain ones that filter lists of strings.

import fc from "fast-check";
import { expect, test } from "vitest";
import { callOf } from "../../pipeline/analysis/call.ts";
import { playRuns } from "../../pipeline/analysis/simulate/runs.ts";
import { STRATEGY_NAMES } from "../../pipeline/engine/strategies/list.ts";
import { GREEN, isLegal, MODES, YELLOW } from "../../pipeline/game/colours.ts";
import { sum } from "../../pipeline/support/numbers.ts";
import { codeOf, games, groupsOf, turnOf, wordLists } from "../support/games.ts";
import { lexiconFor, withRunner } from "../support/workspaces.ts";

const PLAN = { mode: "normal", games: 300, greenWeight: 2.5, seed: 1, keepsPaths: true };
const modes = fc.constantFrom(...MODES);
const weighted = (specs) =>
  fc.tuple(specs, fc.array(fc.constantFrom(0.05, 0.3, 1), { minLength: 1 })).map(([spec, priors]) => ({
    ...spec,
    pool: spec.pool.map(({ word }, i) => ({
      word,
      prior: priors[i % priors.length],
      weight: priors.at(-(i % priors.length)),
    })),
  }));
const anyGames = weighted(games(fc.oneof(wordLists("abcde", 3, 10, 60), wordLists("abc", 6, 10, 40)), 5));

function play(spec, plans, threads = 1) {
  const field = { ...spec, targets: spec.pool };
  const filled = plans.map((plan) => ({ ...PLAN, ...plan }));
  return withRunner(threads, (runner) =>
    playRuns(callOf({ lexicon: lexiconFor(spec), runner }), field, filled, { advance() {} }),
  );
}

/** Each strategy's cost of a guess, where the words `left` fit. */
function plainCosts({ rule, pool }, left, guess) {
  const entry = (word) => pool.find((candidate) => candidate.word === word);
  const share = (words) =>
    sum(words.map((word) => entry(word).weight)) / sum(left.map((word) => entry(word).weight));
  const groups = groupsOf(guess, left, rule);
  const worth = (colour) => (colour === GREEN ? PLAN.greenWeight : Number(colour === YELLOW));
  const strength = () =>
    sum(groups.map((group) => share(group) * sum(turnOf(guess, group[0], rule).colours.map(worth))));
  return {
    strength: () => (left.includes(guess) ? -strength() : Number.POSITIVE_INFINITY),
    "weighted-strength": () =>
      left.includes(guess) ? -strength() * entry(guess).prior : Number.POSITIVE_INFINITY,
    entropy: () => sum(groups.map((group) => share(group) * Math.log2(share(group)))),
    remaining: () => sum(groups.map((group) => share(group) * group.length)),
    minimax: () => Math.max(...groups.map((group) => group.length)),
  };
}

function plainPaths(spec, strategy, mode, left, played = []) {
  const turns = played.map((guess) => turnOf(guess, left[0], spec.rule));
  const legal = [...left, ...spec.guesses].filter((word) => isLegal([...word], turns, mode, spec.rule));
  const costs = legal.map((guess) => plainCosts(spec, left, guess)[strategy]());
  const guess = legal[costs.findIndex((cost) => cost <= Math.min(...costs) + 1e-9)];
  return groupsOf(guess, left, spec.rule).flatMap((group) =>
    group[0] === guess ? [[...played, guess]] : plainPaths(spec, strategy, mode, group, [...played, guess]),
  );
}

test.each(["strength", "weighted-strength", "entropy", "remaining", "minimax"])(
  "%s plays as the plain player does",
  (strategy) =>
    fc.assert(
      fc.asyncProperty(anyGames, modes, async (spec, mode) => {
        const [{ paths }] = await play(spec, [{ strategy, mode }]);
        const answers = spec.pool.map(({ word }) => word);
        expect(paths.toSorted()).toEqual(plainPaths(spec, strategy, mode, answers).sort());
      }),
      { numRuns: 30 },
    ),
);

test("every strategy keeps to the mode and the opener, and ends on its target", () =>
  fc.assert(
    fc.asyncProperty(anyGames, modes, async (spec, mode) => {
      const opener = "z".repeat(spec.guesses[0].length - 1).concat("a");
      for (const run of await play(
        spec,
        STRATEGY_NAMES.map((strategy) => ({ strategy, mode, opener })),
      )) {
        const isLegalGame = (path) =>
          path.every((guess, i) => {
            const turns = path.slice(0, i).map((earlier) => turnOf(earlier, path.at(-1), spec.rule));
            return i === 0
              ? guess === opener
              : spec.guesses.includes(guess) && isLegal([...guess], turns, mode, spec.rule);
          });
        expect(run.paths.filter((path) => !isLegalGame(path))).toEqual([]);
        expect(run.total_guesses).toBe(run.paths.flat().length);
        if (run.ci_low === null)
          expect(run.paths.map((path) => path.at(-1))).toEqual(spec.pool.map(({ word }) => word));
      }
    }),
    { numRuns: 20 },
  ));

test("random play's mean is the one that its chances give", () =>
  fc.assert(
    fc.asyncProperty(weighted(games(wordLists("abcd", 3, 8, 12), 8)), async (spec) => {
      const average = (words, value) =>
        sum(words.map((one) => one.weight * value(one.word))) / sum(words.map((one) => one.weight));
      const toGo = (left, target) =>
        average(left, (guess) => {
          const fitting = left.filter(
            ({ word }) => codeOf(guess, word, spec.rule) === codeOf(guess, target, spec.rule),
          );
          return guess === target ? 1 : 1 + toGo(fitting, target);
        });
      const [{ mean, ci_high }] = await play(spec, [
        { strategy: "random", games: 100_000, keepsPaths: false },
      ]);
      const exact = average(spec.pool, (target) => toGo(spec.pool, target));
      expect(Math.abs(mean - exact)).toBeLessThan(2 * (ci_high - mean));
    }),
    { numRuns: 10 },
  ));

test("games depend on the seed, and not on the threads", async () => {
  const [spec] = fc.sample(weighted(games(wordLists("abcdef", 4, 200, 300), 150)), 1);
  const plans = STRATEGY_NAMES.map((strategy) => ({ strategy, mode: "hard" }));
  const alone = await play(spec, plans);
  expect(await play(spec, plans, 3)).toEqual(alone);
  expect((await play(spec, [{ ...plans[0], seed: 2 }]))[0].paths).not.toEqual(alone[0].paths);
});
