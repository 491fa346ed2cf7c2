// The bounds through supersets start at nodes of 50 answers and groups of 20. Brute force needs a small alphabet to get that far.
import fc from "fast-check";
import { expect, test } from "vitest";
import { bruteForce, NO_WIN } from "../support/brute-force.ts";
import { games, weighted, wordLists } from "../support/games.ts";
import { totals, withSolver } from "../support/solver.ts";

/** Letters that tell nothing, so that words of two or three telling tiles leave large groups. */
const padded = (lists, padding) => lists.map((words) => words.map((word) => word + padding));

const BYTE_CELLS = games(wordLists("abcdefghi", 2, 54, 56), 52);
const WIDE_CELLS = games(padded(wordLists("abcdefghi", 2, 54, 56), "zzzz"), 52);

test.each([
  ["normal", "equal weights", BYTE_CELLS],
  ["hard", "equal weights", BYTE_CELLS],
  ["strict", "equal weights and wide cells", WIDE_CELLS],
  ["normal", "unequal weights and wide cells", weighted(WIDE_CELLS)],
  ["hard", "unequal weights", weighted(BYTE_CELLS)],
])("in %s mode with %s, every total and the best three are brute force's", async (mode, _, arbitrary) => {
  const [game] = fc.sample(arbitrary, 1);
  const options = { mode, depth: mode === "normal" ? 6 : 8 };
  const all = await withSolver(game, options, (solver) => solver.totalsOf(game.guesses));
  expect(totals(all)).toEqual(game.guesses.map(bruteForce(game, mode, options.depth)));
  expect(Math.min(...totals(all))).toBeLessThan(NO_WIN);
  await withSolver(game, options, async (solver) => {
    expect(await solver.best(3)).toEqual(solver.ranked(all).slice(0, 3));
  });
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
