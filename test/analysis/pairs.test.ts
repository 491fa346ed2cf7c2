// Fixed pairs, against brute force.
import fc from "fast-check";
import { expect, test } from "vitest";
import { rankPairs } from "../../pipeline/analysis/fixed-pairs.ts";
import { bestPairs, provenBestPair } from "../../pipeline/analysis/search/best-pairs.ts";
import { reporterFrom } from "../../pipeline/support/reporter.ts";
import { bruteForce, NO_WIN } from "../support/brute-force.ts";
import { games, groupsOf, weighted, wordLists } from "../support/games.ts";
import { totals, withSolver } from "../support/solver.ts";
import { lexiconOfGame, withRunner } from "../support/workspaces.ts";

const either = (unweighted) => fc.oneof(unweighted, weighted(unweighted));
const tiny = either(
  games(
    fc.oneof(
      wordLists("abcdefg", 2, 2, 20),
      wordLists("abcdef", 3, 4, 14).map((words) => words.map((word) => `${word}aab`)),
    ),
  ),
);
const pairsOf = (words) => words.flatMap((first, i) => words.slice(0, i).map((second) => [first, second]));

test("a pair's total is brute force's, and its tree plays both words", () =>
  fc.assert(
    fc.asyncProperty(tiny, fc.integer({ min: 1, max: 6 }), fc.boolean(), async (game, depth, isMidGame) => {
      const pairs = game.guesses
        .slice(0, 5)
        .flatMap((first) => game.guesses.slice(-5).map((second) => `${first}+${second}`));
      await withSolver(game, { mode: "normal", depth, isMidGame }, async (solver) => {
        const results = await solver.totalsOf(pairs);
        expect(totals(results)).toEqual(pairs.map(bruteForce(game, "normal", depth)));
        const [best] = solver.ranked(results);
        for (const path of best.total === null ? [] : await solver.bestPlay(best))
          expect(path.slice(0, 2)).toEqual(best.guess.split("+").slice(0, path.length));
      });
    }),
    { numRuns: 60 },
  ));

test("the best pairs are brute force's, each in its better order", () =>
  fc.assert(
    fc.asyncProperty(
      tiny,
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 1, max: 8 }),
      async (game, depth, count) => {
        const totalOf = bruteForce(game, "normal", depth);
        const plain = pairsOf(game.guesses)
          .map(([a, b]) => Math.min(totalOf(`${a}+${b}`), totalOf(`${b}+${a}`)))
          .filter((total) => total < NO_WIN)
          .sort((a, b) => a - b);
        await withSolver(game, { mode: "normal", depth, kind: "pairs" }, async (solver) => {
          expect(await provenBestPair(solver)).toBeUndefined();
          // The second search resumes from the first, which asked for fewer.
          const [best] = await bestPairs(solver, 1);
          expect(await provenBestPair(solver)).toEqual(best);
          const found = await bestPairs(solver, count);
          expect(totals(found)).toEqual(plain.slice(0, count));
          expect(found.map(({ guess }) => totalOf(guess))).toEqual(totals(found));
          expect(found[0]).toEqual(best);
        });
      },
    ),
    { numRuns: 60 },
  ));

function plainMeasures([first, second], { pool, rule }) {
  const weights = new Map(pool.map(({ word, weight }) => [word, weight]));
  const weightOf = (words) => words.reduce((sum, word) => sum + weights.get(word), 0);
  const groups = groupsOf(first, [...weights.keys()], rule).flatMap((group) => groupsOf(second, group, rule));
  const shares = groups.map((group) => weightOf(group) / weightOf([...weights.keys()]));
  return {
    entropy: shares.reduce((sum, share) => sum - share * Math.log2(share), 0),
    expected_remaining: shares.reduce((sum, share, i) => sum + share * groups[i].length, 0),
    worst_case: Math.max(...groups.map((group) => group.length)),
    group_count: groups.length,
  };
}

test.each([
  ["entropy", (row) => -row.entropy],
  ["remaining", (row) => row.expected_remaining],
])("the pairs ranked by %s are the best of all, and so are a word's partners", (by, costOf) =>
  fc.assert(
    fc.asyncProperty(
      either(games(fc.oneof(wordLists("abcdefghijkl", 2, 66, 70), wordLists("abcde", 6, 2, 36)))),
      async (game) => {
        const rank = (firsts) =>
          withRunner(1, (runner) =>
            rankPairs(
              { lexicon: lexiconOfGame(game), runner, reporter: reporterFrom() },
              { by, top: 4, among: game.guesses, firsts },
            ),
          );
        const [word, ...others] = game.guesses;
        for (const [rows, pairs] of [
          [await rank([]), pairsOf(game.guesses)],
          [await rank([word]), others.map((other) => [word, other])],
        ]) {
          const costs = pairs.map((pair) => costOf(plainMeasures(pair, game))).sort((a, b) => a - b);
          expect(rows.map(costOf)).toEqual(costs.slice(0, 4).map((cost) => expect.closeTo(cost, 8)));
          for (const row of rows) {
            const { worst_case, group_count } = plainMeasures([row.first, row.second], game);
            expect(row).toMatchObject({ worst_case, group_count });
          }
        }
      },
    ),
    { numRuns: 8, endOnFailure: true },
  ),
);
