// `simulate` plays every target that it is given.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { advise, colour, simulate } from "../../pipeline/index.ts";
import { root, rows } from "../support/cli.ts";
import { built, select, smallProject, withDefaultWords, withSmallBuild } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const sample = (name) => join(root, "test/fixtures/cases", name);
const dir = smallProject({ "twice.txt": "watch\nhouse\nwatch\n", "slip.txt": "watch\nsp1it\n" });
beforeAll(() => withSmallBuild(dir));

test("targets outside the pool, and outside the dictionary, are played", async () => {
  const call = ["simulate", "--strategy", "entropy", "--show", "games", "--targets", sample("targets.txt")];
  const games = await rows(await withDefaultWords(), call);
  expect(games.map(({ answer }) => answer).join(" ")).toBe("crane slate zymic xylyl fuzzy qajaq");
});

test.each(["normal", "hard"])(
  "in %s mode, such a target is played as next advises, and changes no other game",
  async (mode) => {
    const outside = (await select(dir, "select word from words where not is_answer")).map(({ word }) => word);
    const options = { dir, mode, strategy: "entropy" };
    const [{ paths, unreachable }] = await simulate({ ...options, targets: ["night", ...outside] });
    expect(unreachable).toEqual(outside);
    expect(paths[0]).toEqual((await simulate({ ...options, targets: ["night"] }))[0].paths[0]);
    for (const path of paths.slice(1, 4)) {
      const turns = path.map((word) => `${word}:${colour(word, path.at(-1))}`);
      for (const [i, word] of path.entries())
        expect(
          (await advise({ ...options, pool: "answers", turns: turns.slice(0, i) })).suggestions[0].word,
        ).toBe(word);
    }
  },
);

test("random play finds such a target, but does not open with it", async () => {
  const [{ word }] = await select(dir, "select word from words where not is_answer");
  const [run] = await simulate({ dir, strategy: "random", targets: [word], games: 300, keepGames: true });
  expect(new Set(run.paths.map((path) => path.at(-1)))).toEqual(new Set([word]));
  expect(run.histogram[1]).toBe(0);
  await expect(simulate({ dir, strategy: "random", targets: [word], exact: true })).rejects.toThrow(
    /`pool` words/,
  );
});

test("a repeated target counts each time", async () => {
  const games = await rows(dir, "simulate --strategy minimax --targets twice.txt --show games");
  expect(games.map(({ answer }) => answer)).toEqual(["watch", "house", "watch"]);
  const meanOf = async (...targets) =>
    (await simulate({ dir, strategy: "random", exact: true, targets }))[0].mean;
  expect(await meanOf("night", "house", "night")).toBeCloseTo(
    (2 * (await meanOf("night")) + (await meanOf("house"))) / 3,
    7,
  );
});

test("a target that is no word is refused", async () => {
  await expect(rows(dir, "simulate --targets slip.txt")).rejects.toThrow(/slip\.txt, line 2: "sp1it"/);
});

test("a tree in Selby's layout is replayed", async () => {
  const three = await built({ dictionary: sample("tree-words.txt"), until: "ingest" }, scratch());
  expect(await simulate({ dir: three, tree: sample("indented.tree") })).toMatchObject([
    { games: 3, total_guesses: 5 },
  ]);
});

test("a caller's strategy that draws at random gets its games, and an interval", async () => {
  let calls = 0;
  const drawing = ({ candidates }) => candidates[(calls++ * 7) % candidates.length].word;
  const first = ({ candidates }) => candidates[0].word;
  const sampled = { ci_low: expect.any(Number), ci_high: expect.any(Number) };
  expect(await simulate({ dir, strategy: drawing, games: 200 })).toMatchObject([{ games: 200, ...sampled }]);
  expect(await simulate({ dir, strategy: [drawing, first] })).toMatchObject([
    sampled,
    { games: 50, ci_low: null },
  ]);
});
