import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import {
  advise,
  colour,
  openGame,
  query,
  rank,
  review,
  runPipeline,
  simulate,
  solve,
} from "../../pipeline/index.ts";
import { root, rows, start } from "../support/cli.ts";
import {
  built,
  listener,
  smallProject,
  warehouseIn,
  withDefaultWords,
  withSmallRankings,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const dir = smallProject({ "targets.txt": "watch\nHOUSE\n" });
beforeAll(() => withSmallRankings(dir));

test("rank and review return what their commands print", async () => {
  expect(await rank({ dir, by: "groups", word: ["crane", "queen"] })).toEqual(
    await rows(dir, "rank --by groups --word crane queen"),
  );
  const { turns, verdict } = await review({ dir, guesses: ["crane", "watch"], answer: "watch" });
  expect([turns, verdict]).toEqual([
    await rows(dir, "review crane watch --answer watch"),
    expect.stringMatching(/^You found watch/),
  ]);
});

test("an open game answers without its warehouse, until it is closed", async () => {
  const own = await built({ until: "ingest" }, smallProject());
  const [game, expected] = [await openGame({ dir: own }), await advise({ dir: own, turns: "catch:BGGGG" })];
  rmSync(warehouseIn(own));
  expect(await game.advise({ turns: "catch:BGGGG" })).toEqual(expected);
  const solving = game.solve({ turns: "catch:BGGGG" });
  await game.close();
  expect(await solving).toMatchObject([{ status: "proven" }]);
  await expect(game.advise()).rejects.toThrow(/closed/);
});

test("targets may be an array", async () => {
  const play = (targets) => simulate({ dir, strategy: "entropy", targets });
  expect(await play(["watch", "HOUSE"])).toEqual(await play(join(dir, "targets.txt")));
});

describe("a strategy of the caller's own", () => {
  test("is shown the game, and its games are counted like any other's", async () => {
    const seen = [];
    async function likeliest({ turns, candidates, guesses }) {
      seen.push({ turns, candidates, guesses });
      return candidates[0].word.toUpperCase();
    }
    const options = { dir, opener: "catch", mode: "hard", targets: ["hatch", "catch"] };
    const [own, builtIn] = await simulate({ ...options, strategy: [likeliest, "minimax"] });
    expect(own).toMatchObject({
      strategy: "likeliest",
      total_guesses: 4,
      paths: [["catch", "batch", "hatch"], ["catch"]],
    });
    expect(builtIn.strategy).toBe("minimax");
    expect(seen.map(({ turns }) => turns)).toEqual([["catch:BGGGG"], ["catch:BGGGG", "batch:BGGGG"]]);
    expect(seen[0].candidates[0]).toEqual({ word: "batch", probability: 1 / seen[0].candidates.length });
    expect(seen[0].guesses).toEqual(["batch", "catch", "hatch", "latch", "match", "patch", "watch"]);
  });

  test.each([
    [() => "zzzzz", /returned "zzzzz" at the first turn/],
    [() => undefined, /returned undefined/],
    [() => "catch", /never wins/],
  ])("is stopped where it cannot play on: %s", (strategy, message) =>
    expect(simulate({ dir, strategy })).rejects.toThrow(message),
  );
});

test.each([
  ["select ? as word, ? + 1 as n", ["it's'; drop table words; --", 2]],
  [
    "select 1; select $word as word, len($list)::integer as n",
    { word: "it's'; drop table words; --", list: ["a", "b", "c"] },
  ],
])("a query takes parameters: %s", async (sql, params) => {
  expect((await query(sql, { dir, params })).get(0).toJSON()).toEqual({
    word: "it's'; drop table words; --",
    n: 3,
  });
});

test("errors and warnings name options, not flags", async () => {
  await expect(solve({ dir, maxGuesses: 0 })).rejects.toThrow(
    "`maxGuesses` must be a whole number from 1 to 20, not 0.",
  );
  await expect(runPipeline({ dir, force: true, maxPairs: 9 })).rejects.toThrow(
    /with `answers`, or raise `maxPairs`\.$/,
  );
  expect(() => colour("ab", "ba", { rule: "loose" })).toThrow(/^`rule` must be one of/);
  const { reporter, text } = listener();
  await solve({ dir, reporter, maxGuesses: 1 });
  expect(text()).toMatch(/Raise `maxGuesses`\./);
});

test("the user's own text stays as it is, even where it looks like a flag", async () => {
  await expect(advise({ dir, turns: "--tops:BBBBB" })).rejects.toThrow('"--tops');
  await expect(simulate({ dir, targets: "my --max-guesses list" })).rejects.toThrow("my --max-guesses list");
});

describe("a signal", () => {
  const large = scratch();
  beforeAll(() => withDefaultWords(large));
  const reason = new Error("enough");

  /** Aborts a call once it has reported progress, and so is well under way. */
  function abortedMidway(call) {
    const stop = new AbortController();
    const progress = () => {
      setTimeout(() => stop.abort(reason), 50);
      return { advance() {}, stop() {} };
    };
    return expect(call({ signal: stop.signal, reporter: { progress } })).rejects.toBe(reason);
  }

  test.each([1, 2])(
    "stops a search and a simulation on %i threads, and the game plays on",
    async (threads) => {
      const game = await openGame({ dir: large, threads });
      await abortedMidway((options) => game.solve({ ...options, opener: "xylyl" }));
      await abortedMidway((options) => game.simulate({ ...options, strategy: "random", games: 2e9 }));
      expect(await game.solve({ turns: "crane:BYBBG" })).toMatchObject([{ status: "proven" }]);
      await game.close();
    },
  );

  test("stops a strategy of the caller's own", () =>
    abortedMidway((options) =>
      simulate({
        ...options,
        dir: large,
        pool: "words",
        mode: "hard",
        strategy: ({ candidates, guesses }) => guesses && candidates[0].word,
      }),
    ));

  test("stops a build, which changes nothing", { tags: ["slow"] }, async () => {
    await abortedMidway((options) => runPipeline({ ...options, dir: large }));
    expect(existsSync(join(large, "data/.build"))).toBe(false);
    await expect(rank({ dir: large })).rejects.toThrow(/no rankings yet/);
  });

  test("stops a query", () =>
    expect(
      query("select sum(hash(range)) from range(1000000000000)", { dir, signal: AbortSignal.timeout(200) }),
    ).rejects.toThrow(/timeout/));
});

test("a program that handles Ctrl-C itself is not ended by a build", async () => {
  const script = `import { runPipeline } from ${JSON.stringify(pathToFileURL(join(root, "dist/index.js")))};
    const stop = new AbortController();
    process.once("SIGINT", () => stop.abort());
    const reporter = { note: (text) => text.startsWith("pairs") && process.kill(process.pid, "SIGINT") };
    await runPipeline({ reporter, signal: stop.signal }).catch(({ name }) => console.log(name));`;
  const ended = start(smallProject(), process.execPath, ["--input-type=module"], script).ended;
  expect(await ended).toMatchObject({ status: 0, stdout: "AbortError\n" });
});
