import { expect, test } from "vitest";
import { openCall } from "../../pipeline/api/call.ts";
import { legalGuesses } from "../../pipeline/game/candidates.ts";
import { parseTurn } from "../../pipeline/game/turns.ts";
import { advise, simulate, solve } from "../../pipeline/index.ts";
import { expectSoundGames } from "../support/boards.ts";
import { rows } from "../support/cli.ts";
import { built, scalar } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";
import { describeWithData, shared } from "../support/shared.ts";
import { EQUATION_TILES, linesOf, ORIGINAL, project } from "./lists.ts";

/** Both means are of a million games, and so each is within 0.003. */
async function expectRandomMean(dir, reference) {
  const [{ mean }] = await rows(dir, "simulate --strategy random --games 1000000");
  expect(Math.abs(mean - reference)).toBeLessThan(0.005);
}

describeWithData("play on the original lists", () => {
  const dir = project(ORIGINAL);

  test.each([
    ["strength", "slate", "normal", 8298, 8, 10],
    ["remaining", "roate", "normal", 8059, 5, 0],
    ["minimax", "raise", "normal", 8245, 5, 0],
    ["entropy", "salet", "normal", 7946, 6, 0],
    ["entropy", "salet", "hard", 8154, 8, 5],
  ])("%s from %s in %s mode", async (strategy, opener, mode, total_guesses, worst, failures) => {
    expect(await simulate({ dir, strategy, opener, mode })).toMatchObject([
      { total_guesses, worst, failures },
    ]);
  });

  test("random play", () => expectRandomMean(dir, 4.083));

  test("the most wins within two, three and four guesses", async () => {
    const winsOf = async (within, ...opener) =>
      (await solve({ dir, within, opener })).map(({ wins }) => wins);
    expect(await winsOf(2, "trace", "slate", "salet", "adieu")).toEqual([150, 147, 148, 80]);
    expect(await winsOf(3, "trace", "slate", "salet", "adieu")).toEqual([1388, 1387, 1369, 1074]);
    expect(await winsOf(4, "tenor")).toEqual([2298]);
  });

  test("in hard mode, the usual effort finds the sure wins within five and six", async () => {
    const proven = [{ wins: 2315, status: "proven" }];
    expect(await solve({ dir, mode: "hard", within: 5, opener: "palet" })).toMatchObject(proven);
    expect(await solve({ dir, mode: "hard", within: 6 })).toMatchObject(proven);
  });

  test("Quordle's games hold by the plain rule, and beat the published mean", async () => {
    const [run] = await simulate({
      dir,
      boards: 4,
      strategy: "expected",
      opener: "slate",
      games: 120,
      keepGames: true,
    });
    expectSoundGames(run, { boards: 4, answers: linesOf("wordle/original-answers.txt"), rule: "wordle" });
    expect(run.mean).toBeLessThan(7.089);
  });

  test("what salet:BYBBB leaves", async () => {
    const { lexicon } = await openCall({ dir });
    const legal = (mode) => legalGuesses(lexicon, [parseTurn("salet:BYBBB", lexicon)], mode).length;
    const { candidates } = await advise({ dir, turns: ["salet:BYBBB"], candidates: true });
    expect([legal("hard"), legal("strict"), candidates.length]).toEqual([5330, 583, 102]);
  });

  test.each([
    ["sease:YYYYB", "answers", ["asset", "essay"]],
    ["slate:BYBBB broil:BBYBY lolly:BGGGG", "answers", ["dolly", "folly", "golly", "holly", "jolly"]],
    ["geese:BBBGG", "answers", expect.objectContaining({ length: 37 })],
    ["crate:BYBBY opsin:YBGBB", "answers", ["loser"]],
    [
      "crate:BYBBY opsin:YBGBB",
      "words",
      expect.toSatisfy((words) => words.length === 7 && words.includes("roses")),
    ],
    ["slate:BBBYG chirp:BBBGB", "answers", ["metre", "outre"]],
  ])("words left after %s, with --pool %s", async (turns, pool, expected) => {
    const left = await rows(dir, `next ${turns} --pool ${pool} --candidates`);
    expect(left.map(({ word }) => word).sort()).toEqual(expected);
  });
});

describeWithData("the Monte Carlo study's lexicon", () => {
  const lexicon = shared("studies/english-lexicon-project.csv");

  test.each([
    ["all", { naive: 4.574, wordle: 4.521 }],
    ["top:2500", { naive: 4.167, wordle: 4.129 }],
  ])("random play on %s of it takes %j guesses", async (answers, means) => {
    const dir = scratch();
    const options = {
      dictionary: lexicon,
      frequencies: lexicon,
      lowercaseOnly: true,
      prior: "frequency",
      answers,
    };
    for (const [rule, mean] of Object.entries(means)) {
      await built({ ...options, rule, until: "ingest" }, dir);
      expect(await scalar(dir, "select count(*) from words")).toBe(4612);
      await expectRandomMean(dir, mean);
    }
  });
});

describeWithData("play without the answer list", () => {
  const dir = project({});

  test("expected finds the original answers in at most 3.495 guesses, and loses none", async () => {
    const [run] = await simulate({ dir, strategy: "expected", pool: "words", targets: ORIGINAL.answers });
    expect(run).toMatchObject({ games: 2315, failures: 0 });
    expect(run.mean).toBeLessThanOrEqual(3.495);
  });

  test("in hard mode it loses at most one", async () => {
    const [run] = await simulate({
      dir,
      strategy: "expected",
      mode: "hard",
      pool: "words",
      targets: ORIGINAL.answers,
    });
    expect(run.games).toBe(2315);
    expect(run.failures).toBeLessThanOrEqual(1);
    expect(run.mean).toBeLessThanOrEqual(3.62);
  });

  test("at least 2,130 of the original answers are default answers", async () => {
    const original = `from read_csv('${ORIGINAL.answers}', header = false)`;
    expect(
      await scalar(dir, `select count(*) from words where is_answer and word in (${original})`),
    ).toBeGreaterThanOrEqual(2130);
  });
});

describeWithData("play in other games", () => {
  test.each([
    ["es.txt", undefined, 3601],
    ["primel.txt", "0123456789", 8363],
    ["nerdle-mini.txt", EQUATION_TILES, 206],
  ])("every word of %s is found", async (file, alphabet, games) => {
    const dir = await built({ dictionary: shared(`languages/${file}`), alphabet, until: "ingest" });
    const [random, entropy] = await rows(dir, "simulate --strategy random entropy");
    expect(entropy).toMatchObject({ games });
    expect(entropy.mean).toBeLessThan(random.ci_low);
  });
});
