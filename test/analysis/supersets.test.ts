// The bound through supersets starts at nodes of 50 answers and groups of 20.
import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteForce, NO_WIN } from "../support/brute-force.ts";
import { games, weighted, wordLists } from "../support/games.ts";
import { totals, withSolver } from "../support/solver.ts";

const RARE_LETTERS = [..."mnopqrstuv"];

/**
 * A game in which a wrong ceiling would show. Each opener has one common letter and one that a single answer has,
 * so its large group is nearly all of a superset. Such a group splits almost perfectly, so its bound is its total.
 */
function sensitiveGame(tiles, seed) {
  const [words] = fc.sample(wordLists("abcdefghijkl", tiles, 80, 80), { numRuns: 1, seed });
  const shuffled = words.toSorted((a, b) => a.charCodeAt(3) - b.charCodeAt(3));
  const rare = RARE_LETTERS.map((letter, i) => shuffled[i * 8].slice(0, -1) + letter);
  const answers = [...rare, ...shuffled.filter((_, i) => i % 2)].sort();
  const openers = RARE_LETTERS.map((letter) => `ab${letter}`.padEnd(tiles, "z"));
  const guesses = [...words, ...rare, ...openers].sort();
  return {
    openers,
    game: { rule: "wordle", guesses, pool: answers.map((word) => ({ word, prior: 1, weight: 1 })) },
  };
}

test.each([
  ["normal", 5, "equal"],
  ["hard", 5, "equal"],
  ["normal", 6, "equal"],
  ["normal", 5, "unequal"],
  ["hard", 6, "unequal"],
])("in %s mode with %i tiles and %s weights, the totals are brute force's", async (mode, tiles, weights) => {
  for (const seed of [1, 2, 3]) {
    const { openers, game: equal } = sensitiveGame(tiles, seed);
    const pool = equal.pool.map((answer, i) => ({ ...answer, weight: 1000 + ((i * 37) % 100) }));
    const game = weights === "equal" ? equal : { ...equal, pool };
    const found = await withSolver(game, { mode, depth: 4 }, (solver) => solver.totalsOf(openers));
    expect(totals(found)).toEqual(openers.map(bruteForce(game, mode, 4)));
    expect(Math.min(...totals(found))).toBeLessThan(NO_WIN);
  }
});

test("weights that are all alike give the totals of the equal search, though they take another way", async () => {
  const [game] = fc.sample(games(wordLists("abcdefghijklmn", 4, 420, 440), 400), 1);
  const heavy = { ...game, pool: game.pool.map((answer) => ({ ...answer, weight: 1_000_003 })) };
  const best = (one) => withSolver(one, { mode: "normal", depth: 6 }, (solver) => solver.best(40));
  expect(await best(heavy)).toEqual(
    (await best(game)).map(({ guess, total }) => ({ guess, total: total * 1_000_003 })),
  );
});

// Too large for brute force. A search of one opener shares nothing between openers, and so checks one that does.
test.each(["equal", "unequal"])(
  "with %s weights, the best of a large game is the best of its openers, however small the cache",
  async (weights) => {
    const large = games(wordLists("abcdefghijklmn", 4, 420, 440), 400);
    const [game] = fc.sample(weights === "equal" ? large : weighted(large), 1);
    const options = { mode: "normal", depth: 6 };
    const best = await withSolver(game, { ...options, cacheBytes: 1 }, (solver) => solver.best(5));
    expect(
      await withSolver(game, { ...options, cacheBytes: 1 << 26 }, (solver) => solver.best(5), 2),
    ).toEqual(best);
    for (const result of best)
      expect(
        await withSolver(game, { ...options, kind: "named" }, (solver) => solver.totalsOf([result.guess])),
      ).toEqual([result]);
  },
);

test("the progress of one opener moves within its large groups, and ends whole", async () => {
  const [game] = fc.sample(games(wordLists("abcdefghijklmn", 4, 420, 440), 400), 1);
  const steps = [];
  const reporter = { progress: () => ({ advance: (step) => steps.push(step), stop() {} }) };
  const blind = { ...game, guesses: [...game.guesses, "zzzz"] };
  const [{ total }] = await withSolver(blind, { mode: "normal", depth: 7, reporter }, (solver) =>
    solver.totalsOf(["zzzz"]),
  );
  const [best] = await withSolver(game, { mode: "normal", depth: 6 }, (solver) => solver.best(1));
  expect(total).toBe(best.total + game.pool.length);
  expect(steps.filter((step) => step > 0).length).toBeGreaterThan(3);
  expect(steps.reduce((sum, step) => sum + step)).toBeCloseTo(1, 9);
});
