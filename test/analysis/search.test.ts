// The exact search, against brute force.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fits, isLegal, MODES } from "../../pipeline/game/colours.ts";
import { replayTree } from "../../pipeline/game/replay.ts";
import { treeText } from "../../pipeline/game/tree.ts";
import { bruteForce, NO_WIN } from "../support/brute-force.ts";
import { games, turnOf, weighted, wordLists } from "../support/games.ts";
import { totals, withSolver } from "../support/solver.ts";
import { lexiconFor, withWorkspace } from "../support/workspaces.ts";

const answersOf = ({ pool }) => pool.map(({ word }) => word);

async function expectSoundTree(solver, { guess, total }, spec, { mode, depth }) {
  const lines = treeText(await solver.bestPlay({ guess, total })).split("\n");
  const { paths } = replayTree("tree", lines, answersOf(spec), lexiconFor(spec), mode);
  expect(paths.reduce((sum, path, i) => sum + path.length * spec.pool[i].weight, 0)).toBe(total);
  expect(Math.max(...paths.map((path) => path.length))).toBeLessThanOrEqual(depth);
}

describe.each(MODES)("in %s mode", (mode) => {
  const tiny = fc.oneof(
    wordLists("abcdefg", 2, 4, 24),
    wordLists("abcd", 3, 4, 24),
    wordLists("abcdef", 3, 4, 18).map((words) => words.map((word) => `${word}aab`)),
  );

  test("every opener's total is brute force's, with weights or without, and the best one's tree reaches it", () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(games(tiny), weighted(games(tiny))),
        fc.integer({ min: 1, max: 5 }),
        fc.boolean(),
        async (spec, depth, isMidGame) => {
          const plain = spec.guesses.map(bruteForce(spec, mode, depth));
          const options = { mode, depth, isMidGame };
          const all = await withSolver(spec, options, (solver) => solver.totalsOf(spec.guesses));
          expect(totals(all)).toEqual(plain);
          await withSolver(spec, options, async (solver) => {
            const best = await solver.best(3);
            expect(best).toEqual(solver.ranked(all).slice(0, 3));
            if (best[0].total !== null) await expectSoundTree(solver, best[0], spec, options);
          });
        },
      ),
      { numRuns: 50 },
    ));

  // An opener that tells nothing leaves a set large enough for guesses to be pruned.
  test.each([
    ["two tiles", wordLists("abcdefgh", 2, 36, 44)],
    ["three tiles", wordLists("abcde", 3, 36, 44)],
    [
      "three tiles, one of them known",
      wordLists("abcdefg", 2, 30, 36).map((words) => words.map((word) => `a${word}`)),
    ],
    ["six tiles", wordLists("abcd", 6, 36, 44)],
    [
      "six tiles, with traps",
      wordLists("abcdefg", 2, 34, 44).map((words) => words.map((word) => `${word}aabh`)),
    ],
    [
      "seven tiles, with traps",
      wordLists("abcde", 3, 34, 44).map((words) => words.map((word) => `${word}aabh`)),
    ],
  ])("pruned guesses change no total, with %s", (_, lists) => {
    const large = lists.map((words) => [...words, "z".repeat(words[0].length)]);
    return fc.assert(
      fc.asyncProperty(
        fc.oneof(games(large, 22, 30), weighted(games(large, 22, 30))),
        fc.integer({ min: 4, max: 6 }),
        async (spec, depth) => {
          const openers = [spec.guesses.at(-1), spec.guesses[0]];
          const found = await withSolver(spec, { mode, depth }, (solver) => solver.totalsOf(openers));
          expect(totals(found)).toEqual(openers.map(bruteForce(spec, mode, depth)));
        },
      ),
      { numRuns: 4, endOnFailure: true },
    );
  });

  test("a tree plays an avoided word only where no other reaches the total", () =>
    fc.assert(
      fc.asyncProperty(games(wordLists("abcdefg", 2, 32, 40), 22, 26), async (game) => {
        const spec = {
          ...game,
          guesses: [...game.guesses, "zz"],
          slurs: game.guesses.filter((_, i) => i % 3 === 0),
        };
        const paths = await withSolver(spec, { mode, depth: 9 }, async (solver) => {
          const [result] = await solver.totalsOf(["zz"]);
          await expectSoundTree(solver, result, spec, { mode, depth: 9 });
          return solver.bestPlay(result);
        });
        const checked = new Set();
        for (const path of paths) {
          for (const [i, guess] of path.entries()) {
            const turns = path.slice(0, i).map((played) => turnOf(played, path.at(-1), spec.rule));
            if (!spec.slurs.includes(guess) || checked.size === checked.add(JSON.stringify(turns)).size)
              continue;
            const guesses = spec.guesses.filter((word) => isLegal([...word], turns, mode, spec.rule));
            const pool = spec.pool.filter(({ word }) =>
              turns.every((turn) => fits([...word], turn, spec.rule)),
            );
            const totalOf = bruteForce({ ...spec, guesses, pool }, mode, 9 - i);
            expect(
              guesses.filter((word) => !spec.slurs.includes(word) && totalOf(word) <= totalOf(guess)),
            ).toEqual([]);
          }
        }
      }),
      { numRuns: 3, endOnFailure: true },
    ));

  const middling = games(wordLists("abcdefghij", 3, 250, 300), 150);

  test("a narrow search's total is one that its tree reaches", () =>
    fc.assert(
      fc.asyncProperty(middling, fc.integer({ min: 1, max: 4 }), async (spec, width) => {
        const options = { mode, depth: 8 };
        const opener = [spec.guesses[7]];
        const [least] = totals(await withSolver(spec, options, (solver) => solver.totalsOf(opener)));
        await withSolver(spec, { ...options, width }, async (solver) => {
          const [narrow] = await solver.totalsOf(opener);
          expect(narrow.total ?? NO_WIN).toBeGreaterThanOrEqual(least);
          if (narrow.total !== null) await expectSoundTree(solver, narrow, spec, options);
        });
      }),
      { numRuns: 4, endOnFailure: true },
    ));

  test.each([0, 3])("the threads change nothing at width %i", async (width) => {
    const [spec] = fc.sample(middling, 1);
    const work = async (solver) => [await solver.totalsOf([spec.guesses[0]]), await solver.best(3)];
    const options = { mode, depth: 8, width };
    expect(await withSolver(spec, options, work, 3)).toEqual(await withSolver(spec, options, work));
  });
});

test("a kernel's assertion stops a job that is wrong", () => {
  const game = { guesses: ["ab", "ba"], pool: [{ word: "ab" }] };
  const emptyGroup = { width: 0, isMidGame: false, guess: 0, pattern: 0, answers: [] };
  return expect(
    withWorkspace(game, { cacheBytes: 1 }, (workspace) => workspace.run("searchGroup", emptyGroup)),
  ).rejects.toThrow(/assertion failed/);
});
