// The scores of many openers, and the casual player, against plain versions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { callOf } from "../../pipeline/analysis/call.ts";
import { CasualPlayer } from "../../pipeline/analysis/casual.ts";
import { evaluate, strategyOf } from "../../pipeline/analysis/evaluator.ts";
import { familiesOf, outlineOf } from "../../pipeline/game/families.ts";
import { casualPool } from "../../pipeline/game/pools.ts";
import { wholeGame } from "../../pipeline/game/spec.ts";
import { bruteForce, bruteRandomMean, NO_WIN } from "../support/brute-force.ts";
import { games, weighted, wordLists } from "../support/games.ts";
import { lexiconOfGame, withRunner, withWorkspace } from "../support/workspaces.ts";

const SMALL_GAMES = games(wordLists("abcd", 3, 6, 16), 4, 11);

test("an opener's score is its least mean, with games run to their end where it has no sure win", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      SMALL_GAMES,
      fc.constantFrom("normal", "hard"),
      fc.integer({ min: 1, max: 4 }),
      fc.constantFrom(0, 1, 48),
      async (game, mode, limit, width) => {
        const [inTime, runOn] = [bruteForce(game, mode, limit), bruteForce(game, mode, game.pool.length + 1)];
        const lexicon = lexiconOfGame(game, limit);
        const [call, spec] = [
          await withRunner(1, (runner) => callOf({ lexicon, runner })),
          wholeGame(lexicon, mode),
        ];
        const scores = await evaluate(call, spec, game.guesses, {
          width,
          isScreened: width > 0,
          scoresLosers: true,
        });
        expect(scores.map(({ word }) => word)).toEqual(game.guesses);
        for (const score of scores) {
          const { word, total, mean, status, failures, trap } = score;
          const isSure = inTime(word) !== NO_WIN;
          const least = (isSure ? inTime(word) : runOn(word)) / game.pool.length;
          expect(trap !== null).toBe(failures > 0);
          if (width === 0 || !isSure) expect(failures > 0).toBe(!isSure);
          if (width === 0) expect(status).not.toBe("upper-bound");
          if (status === "upper-bound")
            expect(total).toBeGreaterThanOrEqual((failures ? runOn : inTime)(word));
          else expect([status, mean]).toEqual([isSure ? "proven" : "unsolvable", least]);
          const paths = await strategyOf(call, spec, score);
          expect([paths.flat().length, paths.filter(({ length }) => length > limit).length]).toEqual([
            total,
            failures,
          ]);
          seen.add(status);
        }
      },
    ),
    { numRuns: 30 },
  );
  expect([...seen].sort()).toEqual(["proven", "unsolvable", "upper-bound"]);
});

test("a batch of games comes to the mean of following every draw, for each target", () =>
  fc.assert(
    fc.asyncProperty(weighted(SMALL_GAMES), fc.boolean(), (game, isPair) =>
      withWorkspace(game, { maxGuesses: 2, wantsColumns: true }, async (workspace) => {
        const opener = game.guesses.slice(0, isPair ? 2 : 1);
        const targets = [...game.pool.keys()].filter((place) => place % 3 !== 0);
        const job = {
          seed: 1,
          batch: 0,
          games: 1e6,
          targets,
          opener: opener.map((word) => workspace.numbering.numberOf(word)),
        };
        const { means, lossRates } = await workspace.run("playBatch", job);
        for (const [i, target] of targets.entries()) {
          expect(means[i]).toBeCloseTo(bruteRandomMean(game, opener, [game.pool[target]]), 4);
          // A game that is lost takes at least three guesses, and any other at most two.
          expect(lossRates[i]).toBeLessThanOrEqual(Math.max(means[i] - 2, 0) + 1e-9);
          expect(lossRates[i] > 1e-9 || means[i] <= 2 + 1e-6).toBe(true);
        }
      }),
    ),
    { numRuns: 40 },
  ));

test("the casual player's leaders are within the margin that it gives of their exact means", async () => {
  const [guesses] = fc.sample(wordLists("abcde", 3, 30, 30), 1);
  const game = { guesses, rule: "wordle", pool: guesses.map((word) => ({ word, weight: 1 })) };
  const lexicon = lexiconOfGame(game);
  const { scores, margins } = await withRunner(1, (runner) =>
    CasualPlayer.with(callOf({ lexicon, runner }), guesses, (player) => player.byOpener(guesses)),
  );
  const errors = scores.map(({ word, casual_mean }) =>
    Math.abs(
      casual_mean - bruteRandomMean({ ...game, pool: casualPool(lexicon, guesses) }, [word], game.pool),
    ),
  );
  expect(margins.leader).toBeLessThan(margins.other);
  expect(Math.max(...errors.slice(0, 20))).toBeLessThan(1.5 * margins.leader);
  expect(Math.max(...errors)).toBeLessThan(1.5 * margins.other);
});

test("common words come to the casual player's mind more readily, and words that repeat a letter less so", () => {
  const entry = (word, frequency, prior = 1) => ({ word, tiles: [...word], frequency, prior });
  const entries = [
    entry("abc", 2),
    entry("abd", 2000),
    entry("abb", 2),
    entry("abe", null),
    entry("abf", 2, 0.1),
  ];
  expect(casualPool({ entries }, []).map(({ weight }) => weight)).toEqual([
    1,
    expect.closeTo(1000 ** 0.3, 12),
    0.25,
    1,
    0.1,
  ]);
});

test("a family is three or more words that differ in one tile", () => {
  expect(familiesOf("batch catch hatch watch witch pitch".split(" "), {})).toEqual([
    { name: "_atch", words: ["batch", "catch", "hatch", "watch"] },
  ]);
  expect(outlineOf(["boxer", "cater", "mover"], {})).toBe("___er");
});
