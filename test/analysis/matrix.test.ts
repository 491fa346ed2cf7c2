// The SIMD matrix and the SQL tiles, each against the plain rule.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { patternText, RULES } from "../../pipeline/game/colours.ts";
import { byCodePoint } from "../../pipeline/game/tiles.ts";
import { codeOf, games, HAN, turnOf, wordLists } from "../support/games.ts";
import { builtFrom, select } from "../support/project.ts";
import { withWorkspace } from "../support/workspaces.ts";

/** Each guess's code against each answer, guess by guess. */
function kernelCodes({ isGuessMajor, ...game }) {
  return withWorkspace(game, { isGuessMajor }, async (workspace) => {
    const codes = [];
    for (const guess of game.guesses.keys()) {
      for (const { pattern, answers } of await workspace.run("split", {
        guess,
        answers: [...game.pool.keys()],
      })) {
        for (const answer of answers) codes[guess * game.pool.length + answer] = pattern;
      }
    }
    return codes;
  });
}

describe.each([
  ["2 tiles", wordLists("abcdef", 2, 3, 20)],
  ["4 tiles", wordLists("abc", 4, 10, 40)],
  ["5 tiles", wordLists("abc", 5, 20, 70)],
  ["5 tiles, some of two code points", wordLists(["a", "ñ", "q\u0307", "𐐨"], 5, 20, 40)],
  ["5 tiles of 400 letters", wordLists(HAN, 5, 120, 130)],
  ["6 tiles", wordLists("abc", 6, 20, 50)],
  ["10 tiles", wordLists("abcd", 10, 20, 40)],
])("words of %s", (name, lists) => {
  test("the matrix follows the plain rule, in both layouts", () =>
    fc.assert(
      fc.asyncProperty(games(lists), fc.boolean(), async (spec, isGuessMajor) => {
        const plain = spec.guesses.flatMap((guess) =>
          spec.pool.map(({ word }) => codeOf(guess, word, spec.rule)),
        );
        expect(await kernelCodes({ ...spec, isGuessMajor })).toEqual(plain);
      }),
      { numRuns: 10 },
    ));

  // Each case takes a build, so the naive rule gets only the longest words of each size of cell.
  test.each(["5 tiles", "10 tiles"].includes(name) ? RULES : ["wordle"])(
    "the SQL follows the plain %s rule, and so the matrix",
    (rule) =>
      fc.assert(
        fc.asyncProperty(lists, lists, async (some, more) => {
          const words = [...new Set([...some, ...more])].slice(0, 120).sort(byCodePoint);
          const dir = await builtFrom(words, { rule, until: "pairs" });
          const plain = words.flatMap((guess) => words.map((answer) => turnOf(guess, answer, rule).colours));
          const tiles = await select(
            dir,
            "select columns('^t\\d') from pair_tiles order by guess_id, answer_id",
          );
          expect(tiles.map((row) => Object.values(row).join(""))).toEqual(
            plain.map((tiles) => tiles.join("")),
          );

          const pairs = await select(dir, "select pattern from pairs order by guess, answer");
          expect(pairs.map(({ pattern }) => pattern)).toEqual(plain.map(patternText));

          const stored = await select(
            dir,
            "select pattern_code from pair_tiles order by guess_id, answer_id",
          );
          const pool = words.map((word) => ({ word }));
          expect(await kernelCodes({ rule, guesses: words, pool })).toEqual(
            stored.map((row) => row.pattern_code),
          );
        }),
        { numRuns: 1, endOnFailure: true },
      ),
  );
});
