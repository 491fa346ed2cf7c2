// The exact mean of random play, against brute force.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { callOf } from "../../pipeline/analysis/call.ts";
import { exactRandomMean } from "../../pipeline/analysis/simulate/random-mean.ts";
import { bruteRandomMean } from "../support/brute-force.ts";
import { games, weighted, wordLists } from "../support/games.ts";
import { lexiconOfGame, withRunner } from "../support/workspaces.ts";

function meanOf(
  game,
  { opener = [], targets = game.pool, threads = 1, memory = 1, savedSearch = () => undefined } = {},
) {
  return withRunner(threads, (runner) =>
    exactRandomMean(
      callOf({ lexicon: lexiconOfGame(game), runner, store: { savedSearch } }),
      { rule: game.rule, pool: game.pool, targets },
      { opener: opener.join("+") || undefined, memory },
    ),
  );
}

test("the mean is brute force's, after any opener, with any weights and targets", () => {
  const small = games(fc.oneof(wordLists("abcdefg", 2, 1, 22), wordLists("abc", 6, 1, 22)));
  const questions = fc.oneof(small, weighted(small)).chain((game) =>
    fc.record({
      game: fc.constant(game),
      opener: fc.array(fc.constantFrom(...game.guesses), { maxLength: 2 }),
      targets: fc.oneof(fc.constant(game.pool), fc.subarray(game.pool, { minLength: 1 })),
    }),
  );
  return fc.assert(
    fc.asyncProperty(questions, async ({ game, opener, targets }) => {
      expect(await meanOf(game, { opener, targets })).toBeCloseTo(bruteRandomMean(game, opener, targets), 8);
    }),
    { numRuns: 80 },
  );
});

// Sets of over 64 words take another way. Four words with letters of their own leave such sets, and few others.
const large = games(
  wordLists("abcd", 4, 76, 80).map((words) => [...words, "wwww", "xxxx", "yyya", "zzbz"]),
  78,
);

test.each(["equal", "unequal"])(
  "so it is for large sets with %s weights, whatever the threads and the cache",
  async (weights) => {
    const [game] = fc.sample(weights === "equal" ? large : weighted(large), 1);
    const mean = await meanOf(game);
    expect(mean).toBeCloseTo(bruteRandomMean(game), 8);
    expect(await meanOf(game, { threads: 3, memory: 64 })).toBe(mean);
  },
);

test("a run that takes a while saves what it has, and resumes from it to the same mean", async () => {
  const [game] = fc.sample(large, 1);
  const saved = [];
  const savedSearch = () => ({ read: async () => saved.slice(), add: (findings) => saved.push(...findings) });
  const mean = await meanOf(game, { savedSearch });
  expect(saved).toEqual([]);

  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 3000));
  onTestFinished(() => clock.mockRestore());
  await meanOf(game, { savedSearch });
  expect(saved.splice(30)).toHaveLength(game.pool.length - 30);
  expect(await meanOf(game, { savedSearch })).toBe(mean);
  expect(saved).toHaveLength(game.pool.length);
});
