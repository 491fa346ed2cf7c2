// The most wins within some guesses, against brute force.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { callOf } from "../../pipeline/analysis/call.ts";
import { mostWins } from "../../pipeline/analysis/wins.ts";
import { MODES } from "../../pipeline/game/colours.ts";
import { replayTree } from "../../pipeline/game/replay.ts";
import { specOf } from "../../pipeline/game/spec.ts";
import { treeText } from "../../pipeline/game/tree.ts";
import { bruteForce } from "../support/brute-force.ts";
import { guesswork, refusal, rows } from "../support/cli.ts";
import { games, weighted, wordLists } from "../support/games.ts";
import { builtCheaply, select, withSmallRankings } from "../support/project.ts";
import { lexiconFor, withRunner } from "../support/workspaces.ts";

const weightOf = (words) => words.reduce((sum, { weight }) => sum + weight, 0);

function winsOf(game, mode, wanted, request) {
  const lexicon = lexiconFor(game);
  return withRunner(1, (runner) =>
    mostWins(callOf({ lexicon, runner }), specOf(lexicon, game.pool, { mode, maxGuesses: 6 }), wanted, {
      width: 0,
      ...request,
    }),
  );
}

function plainShares(game, mode, within, openers) {
  const [missesOf, weight] = [bruteForce(game, mode, within, true), weightOf(game.pool)];
  return openers.map((opener) => (weight - missesOf(opener)) / weight);
}

/** The share of the games that a strategy wins in time, once the plain rule has checked its every turn. */
function replayedShare(game, mode, within, { paths }) {
  const answers = game.pool.map(({ word }) => word);
  const played = replayTree("tree", treeText(paths).split("\n"), answers, lexiconFor(game), mode).paths;
  return weightOf(game.pool.filter((_, i) => played[i].length <= within)) / weightOf(game.pool);
}

const sharesOf = ({ rows }) => rows.map(({ share }) => share);
const anyOf = (lists, ...sizes) => fc.oneof(games(lists, ...sizes), weighted(games(lists, ...sizes)));

describe.each(MODES)("in %s mode", (mode) => {
  test("every opener's wins are brute force's, and the best one's tree reaches them", () =>
    fc.assert(
      fc.asyncProperty(
        anyOf(
          fc.oneof(
            wordLists("abcdefg", 2, 4, 30),
            wordLists("abcdef", 3, 4, 18).map((words) => words.map((word) => `${word}aab`)),
          ),
        ),
        fc.integer({ min: 1, max: 5 }),
        fc.boolean(),
        async (game, within, isMidGame) => {
          const plain = plainShares(game, mode, within, game.guesses);
          expect(sharesOf(await winsOf(game, mode, game.guesses, { within, isMidGame }))).toEqual(plain);
          const found = await winsOf(game, mode, { best: 3 }, { within, isMidGame, wantsStrategy: true });
          expect(sharesOf(found)).toEqual(plain.sort((a, b) => b - a).slice(0, 3));
          expect(replayedShare(game, mode, within, found.best)).toBe(found.rows[0].share);
        },
      ),
      { numRuns: 30 },
    ));

  test(
    "pruned guesses and supersets change nothing, and a narrow search reaches what it says",
    { tags: ["slow"] },
    () =>
      fc.assert(
        fc.asyncProperty(anyOf(wordLists("abcdefghij", 2, 60, 66), 55), async (drawn) => {
          // An opener that tells nothing leaves all the answers together.
          const game = { ...drawn, guesses: [...drawn.guesses, "zz"] };
          const openers = ["zz", game.guesses[0]];
          const plain = plainShares(game, mode, 4, openers);
          expect(sharesOf(await winsOf(game, mode, openers, { within: 4 }))).toEqual(plain);
          expect(sharesOf(await winsOf(game, mode, { best: 1 }, { within: 3 }))).toEqual([
            Math.max(...plainShares(game, mode, 3, game.guesses)),
          ]);
          const narrow = await winsOf(game, mode, ["zz"], { within: 4, width: 2, wantsStrategy: true });
          expect(narrow.rows[0]).toMatchObject({
            status: "lower-bound",
            share: replayedShare(game, mode, 4, narrow.best),
          });
          expect(narrow.rows[0].share).toBeLessThanOrEqual(plain[0]);
        }),
        { numRuns: 2 },
      ),
  );
});

test("a fixed pair's wins are brute force's", () =>
  fc.assert(
    fc.asyncProperty(
      anyOf(wordLists("abcde", 2, 4, 20)),
      fc.integer({ min: 1, max: 4 }),
      async (game, within) => {
        const pair = [game.guesses.slice(1, 3).join("+")];
        const found = await winsOf(game, "normal", pair, { within, wantsStrategy: true });
        expect(sharesOf(found)).toEqual(plainShares(game, "normal", within, pair));
        expect(replayedShare(game, "normal", within, found.best)).toBe(found.rows[0].share);
      },
    ),
    { numRuns: 40 },
  ));

test("`solve --within` counts the played turns, writes a whole tree, and refuses what it cannot answer", async () => {
  const dir = await withSmallRankings();
  const [best] = await rows(dir, "solve --within 2 --tree two.json");
  const histogram = await rows(dir, "simulate --tree two.json --show histogram");
  expect(best).toEqual({
    guess: histogram[0].opener,
    wins: histogram[0].games + histogram[1].games,
    share: best.wins / 50,
    status: "proven",
  });
  expect(await rows(dir, "solve catch:BGGGG --within 2")).toMatchObject([{ wins: 1, status: "proven" }]);
  expect(await rows(dir, "solve --within 3 --weights prior")).toMatchObject([{ wins: null }]);
  expect((await guesswork(dir, "solve --within 2 --width 1")).stdout).toContain("lower-bound");
  expect(await refusal(dir, "solve catch:BGGGG --within 1")).toContain("counts the played turns too");
  expect(await refusal(dir, "solve --within 7")).toContain("raise --max-guesses");
  expect(await refusal(dir, "solve --within 3 --pairs")).toContain("--opener");
});

test("a full search for wins is saved apart from the means, and a build takes its proof in", async () => {
  const dir = await withSmallRankings();
  const three = async () => {
    // With this budget, a build tries only two words for a three.
    await builtCheaply({ until: "solve" }, dir, { smallPairs: 0, closeLooks: 1 });
    const facts = "select value from build_info where key like '%three' order by key";
    return (await select(dir, facts)).map(({ value }) => value);
  };
  await guesswork(dir, "solve --within 3 --opener crane");
  expect((await three())[1]).toBe("false");
  const [best] = await rows(dir, "solve --within 3");
  expect(await three()).toEqual([best.guess, "true"]);
  expect((await guesswork(dir, "solve --within 3")).stderr).toContain("Resuming");
  expect((await guesswork(dir, "solve --best 1")).stderr).not.toContain("Resuming");

  const folder = join(dir, "data/searches");
  const file = join(
    folder,
    readdirSync(folder).find((name) => name.includes("within3")),
  );
  writeFileSync(file, readFileSync(file, "utf8").replace('"total":', '"total":1'));
  expect(await refusal(dir, "solve --within 3")).toContain("is not what the run wrote");
  expect(await rows(dir, "solve --within 3 --fresh")).toEqual([best]);
});
