import { beforeAll, expect, test } from "vitest";
import { sum } from "../../pipeline/support/numbers.ts";
import { guesswork, rows } from "../support/cli.ts";
import { select, smallProject, withSmallBuild } from "../support/project.ts";

const dir = smallProject({ "targets.txt": "house\nwhelm\nzebra\n" });
beforeAll(() => withSmallBuild(dir));

test("strategies and openers compare side by side, and only a sampled mean has an interval", async () => {
  const runs = await rows(dir, "simulate --strategy random entropy --opener crane BLIMP --games 500");
  expect(Object.keys(runs[0]).join(" ")).toBe(
    "strategy opener mode games total_guesses mean ci_low ci_high median worst failures",
  );
  expect(runs.map((run) => [run.strategy, run.opener, run.games, run.ci_low !== null])).toEqual([
    ["random", "crane", 500, true],
    ["random", "blimp", 500, true],
    ["entropy", "crane", 50, false],
    ["entropy", "blimp", 50, false],
  ]);
});

test("the summary, the histogram and the games agree, and games run past six", async () => {
  const call = "simulate --strategy strength --opener jumbo --mode strict --show";
  const [[summary], histogram, games] = await Promise.all(
    ["summary", "histogram", "games"].map((view) => rows(dir, `${call} ${view}`)),
  );
  expect(sum(histogram.map((bar) => bar.guesses * bar.games))).toBe(summary.total_guesses);
  expect(games.flatMap(({ path }) => path.split(" "))).toHaveLength(summary.total_guesses);
  expect(games.filter(({ guesses }) => guesses > 6)).toHaveLength(summary.failures);
  expect(summary.failures).toBeGreaterThan(0);
});

test("an opener from outside the dictionary is played, with a note", async () => {
  const { stdout, stderr } = await guesswork(dir, "simulate --strategy minimax --opener xyzzy");
  expect([stdout, stderr]).toEqual([
    expect.stringContaining("xyzzy"),
    expect.stringMatching(/xyzzy is not in the dictionary/),
  ]);
});

test.each([
  ["answers", /zebra is not in the dictionary.*pool lacks 2 targets: whelm and zebra.*--pool words/s],
  ["words", /^zebra is not in the dictionary[^\n]*\n$/],
])("with --pool %s, targets out of reach are played and named, even under --quiet", async (pool, message) => {
  const { stdout, stderr } = await guesswork(
    dir,
    `simulate --strategy expected --targets targets.txt --pool ${pool} --quiet --format json`,
  );
  expect(JSON.parse(stdout)).toMatchObject([{ games: 3 }]);
  expect(stderr).toMatch(message);
});

test("the stage stores what the command prints, and every experiment", async () => {
  const stored = await select(dir, "from simulations where experiment = 'strategies' and mode = 'hard'");
  expect(stored).toMatchObject(await rows(dir, "simulate --mode hard"));
  expect(await select(dir, "select distinct experiment from simulations")).toHaveLength(7);
});
