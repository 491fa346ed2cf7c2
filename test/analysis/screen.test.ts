// The screened search lies between the least total and a strategy that is replayed by the plain rule.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { callOf } from "../../pipeline/analysis/call.ts";
import { EXACT, screened } from "../../pipeline/analysis/effort.ts";
import { evaluate, strategyOf } from "../../pipeline/analysis/evaluator.ts";
import { MODES } from "../../pipeline/game/colours.ts";
import { replayTree } from "../../pipeline/game/replay.ts";
import { specOf } from "../../pipeline/game/spec.ts";
import { treeText } from "../../pipeline/game/tree.ts";
import { bruteForce, NO_WIN } from "../support/brute-force.ts";
import { games, HAN, weighted, wordLists } from "../support/games.ts";
import { everyNthWord } from "../support/project.ts";
import { lexiconFor, withRunner } from "../support/workspaces.ts";

function withGame(game, { threads = 1, ...rules }, work) {
  const lexicon = lexiconFor(game);
  return withRunner(threads, (runner) =>
    work(callOf({ lexicon, runner }), specOf(lexicon, game.pool, rules)),
  );
}

async function expectReplayed(call, spec, score) {
  const lines = treeText(await strategyOf(call, spec, score)).split("\n");
  const { paths } = replayTree("tree", lines, spec.answers, call.lexicon, spec.mode);
  expect(paths.reduce((sum, path, i) => sum + path.length * spec.weights[i], 0)).toBe(score.total);
  expect(Math.max(...paths.map(({ length }) => length))).toBeLessThanOrEqual(spec.maxGuesses);
}

const eitherWeights = (unweighted) => fc.oneof(unweighted, weighted(unweighted));
const WIDTHS = fc.constantFrom(1, 2, 4, 16);

describe.each(MODES)("in %s mode", (mode) => {
  test("no total is below brute force's, and each is that of its own strategy", () =>
    fc.assert(
      fc.asyncProperty(
        eitherWeights(games(fc.oneof(wordLists("abcdefg", 2, 4, 30), wordLists("abcd", 3, 4, 24)))),
        fc.integer({ min: 1, max: 5 }),
        WIDTHS,
        (game, maxGuesses, width) =>
          withGame(game, { mode, maxGuesses }, async (call, spec) => {
            const least = bruteForce(game, mode, maxGuesses);
            const scores = await evaluate(call, spec, game.guesses, screened(width));
            for (const { word, total } of scores) expect(total ?? NO_WIN).toBeGreaterThanOrEqual(least(word));
            for (const score of scores.filter(({ total }) => total !== null).slice(0, 2))
              await expectReplayed(call, spec, score);
          }),
      ),
      { numRuns: 25 },
    ));

  // These have more guesses than a shortlist holds. The exact search stands in for brute force.
  test.each([
    ["three tiles of 12 letters", wordLists("abcdefghijkl", 3, 300, 400)],
    ["five tiles of 40 letters", wordLists(HAN.slice(0, 40), 5, 300, 400)],
    [
      "three tiles of 400 letters",
      wordLists([...HAN, ...Array(40).fill(HAN.slice(0, 12)).flat()], 3, 300, 400),
    ],
    ["six tiles of 4 letters", wordLists("abcd", 6, 300, 400)],
    ["eight tiles of 20 letters", wordLists("abcdefghijklmnopqrst", 8, 300, 400)],
  ])("it comes close to the exact total, with %s", (_, lists) =>
    fc.assert(
      fc.asyncProperty(eitherWeights(games(lists, 40, 60)), (game) =>
        withGame(game, { mode, maxGuesses: 20 }, async (call, spec) => {
          const openers = game.guesses.slice(0, 2);
          const exact = await evaluate(call, spec, openers, EXACT);
          for (const [i, score] of (await evaluate(call, spec, openers, screened(4))).entries()) {
            expect(score.total).toBeGreaterThanOrEqual(exact[i].total);
            expect(score.total / exact[i].total).toBeLessThan(1.1);
            await expectReplayed(call, spec, score);
          }
        }),
      ),
      { numRuns: 1, endOnFailure: true },
    ),
  );

  test("the totals depend neither on the threads, nor on the order, nor on the size of the cache", async () => {
    const guesses = everyNthWord(12);
    const game = {
      guesses,
      pool: guesses.filter((_, i) => i % 3 === 0).map((word) => ({ word, weight: 1 })),
    };
    const totalsOn = (threads, openers, more) =>
      withGame(game, { mode, maxGuesses: 6, threads }, async (call, spec) => {
        const scores = await evaluate(call, spec, openers, { ...screened(4), ...more });
        return Object.fromEntries(scores.map(({ word, total }) => [word, total]));
      });
    const openers = guesses.slice(0, 300);
    const alone = await totalsOn(1, openers);
    expect(new Set(Object.values(alone)).size).toBeGreaterThan(20);
    expect(await totalsOn(3, openers.toReversed())).toEqual(alone);
    expect(await totalsOn(1, openers, { megabytes: 2 ** -10 })).toEqual(alone);
  });
});

test("a fixed pair is scored where its first word makes thousands of groups", async () => {
  const [guesses] = fc.sample(wordLists("abcdefgh", 10, 4000, 4000), 1);
  const game = { guesses, pool: guesses.map((word) => ({ word, weight: 1 })) };
  await withGame(game, { maxGuesses: 6 }, async (call, spec) => {
    const [score] = await evaluate(call, spec, [`${guesses[0]}+${guesses[1]}`], screened(2));
    await expectReplayed(call, spec, score);
  });
});
