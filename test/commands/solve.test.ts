import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { solve } from "../../pipeline/index.ts";
import { hashText } from "../../pipeline/support/node/hash.ts";
import { guesswork, launch, refusal, rows } from "../support/cli.ts";
import { built, smallProject, withThreeWords } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const small = () => built({ until: "ingest", answers: "all" }, smallProject());
const savedFile = (dir) => join(dir, "data/searches", readdirSync(join(dir, "data/searches"))[0]);

test.each(["normal", "hard", "strict"])("a tree written in %s mode replays to its total", async (mode) => {
  const dir = await small();
  const [best] = await rows(dir, `solve --mode ${mode} --max-guesses 9 --tree best.txt`);
  expect(best).toMatchObject({ status: "proven", mean: best.total_guesses / 62 });
  expect(await rows(dir, `simulate --tree best.txt --mode ${mode}`)).toMatchObject([
    { opener: best.guess, total_guesses: best.total_guesses },
  ]);
});

test.each(['a,"', "[{#"])("a list and its tree can have the tiles %s", async (alphabet) => {
  const words = [...alphabet].flatMap((a) =>
    [...alphabet].flatMap((b) => [...alphabet].map((c) => a + b + c)),
  );
  const dir = scratch({ "words.txt": words.join("\n") });
  await built({ dictionary: join(dir, "words.txt"), alphabet, until: "ingest" }, dir);
  const [{ total_guesses }] = await rows(dir, "solve --tree best.txt");
  expect(await rows(dir, "simulate --tree best.txt")).toMatchObject([{ games: 27, total_guesses }]);
});

test("after turns, the total counts from there", async () => {
  // Six _ATCH words are left, and blimp tells all but hatch and watch apart.
  expect(await rows(await small(), "solve catch:BGGGG")).toEqual([
    { guess: "blimp", total_guesses: 13, mean: 13 / 6, status: "proven" },
  ]);
});

test("only a full search calls an opener unsolvable", async () => {
  const dir = await small();
  const call = "solve --opener jumbo --mode strict --max-guesses 4";
  expect(await rows(dir, call)).toEqual([
    { guess: "jumbo", total_guesses: null, mean: null, status: "unsolvable" },
  ]);
  const { stdout, stderr } = await guesswork(dir, `${call} --width 2 --tree none.txt --format json`);
  expect(JSON.parse(stdout)).toMatchObject([{ total_guesses: null, status: "upper-bound" }]);
  expect(stderr).toMatch(/narrow search found no win/);
  expect(existsSync(join(dir, "none.txt"))).toBe(false);
});

test("a narrow search lists its rows in order, also past its width", async () => {
  const dir = await built({ length: 3, answers: "top:200", until: "ingest" });
  const best = (count) => solve({ dir, best: count, width: 2, maxGuesses: 12, fresh: true });
  const totals = (await best(12)).map(({ total_guesses }) => total_guesses);
  expect(totals).toHaveLength(12);
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
});

describe("a saved search", () => {
  // The total is not the true one, which shows where a result came from.
  async function withFormatOneFile(formatVersion = 1, line = '{"guess":"ab","total":7}') {
    const dir = await withThreeWords();
    const lists = hashText("ab 1\nba 1\ncd 1\n");
    const header = { formatVersion, lists, rule: "wordle", mode: "normal", maxGuesses: 6, width: 0 };
    mkdirSync(join(dir, "data/searches"));
    writeFileSync(
      join(dir, `data/searches/${lists.slice(0, 20)}-wordle-normal-6-full.jsonl`),
      `${JSON.stringify(header)}\n${line}\n{"guess":"cd","atLeast":6}\n{"guess":"ba","tot`,
    );
    return dir;
  }
  const totals = async (options) =>
    (await solve({ opener: ["ab", "ba", "cd"], ...options })).map((row) => row.total_guesses);

  test("of format 1 is used, up to a line that was cut short", async () => {
    const dir = await withFormatOneFile();
    expect(await totals({ dir })).toEqual([7, 5, 6]);
    expect(readFileSync(savedFile(dir), "utf8")).toContain('\n{"guess":"ba","total":5');
  });

  test.each([{ fresh: true }, { mode: "hard" }, { maxGuesses: 5 }])(
    "is not used with %j",
    async (options) => {
      expect(await totals({ dir: await withFormatOneFile(), ...options })).toEqual([5, 5, 6]);
    },
  );

  test.each([
    ["below what its groups allow", '{"guess":"ab","total":4}'],
    ["above six guesses an answer", '{"guess":"ab","total":19}'],
    ["at odds with another", '{"guess":"ab","total":5}\n{"guess":"ab","total":null}'],
    ["below its own bound", '{"guess":"cd","total":6}\n{"guess":"cd","atLeast":7}'],
  ])("with a total %s is refused by name, and --fresh sets it aside", async (_, line) => {
    const dir = await withFormatOneFile(1, line);
    await expect(totals({ dir })).rejects.toThrow(/6-full\.jsonl was edited or damaged.*`fresh`/);
    await expect(
      built({ dictionary: join(dir, "words.json"), answers: "all", replace: true }, dir),
    ).rejects.toThrow(/`fresh`/);
    await solve({ dir, opener: "ba", fresh: true });
    expect(await totals({ dir })).toEqual([5, 5, 6]);
  });

  test("with a total that was edited to a possible one is refused too", async () => {
    const dir = await withThreeWords();
    await totals({ dir });
    writeFileSync(savedFile(dir), readFileSync(savedFile(dir), "utf8").replace('"total":6', '"total":7'));
    await expect(totals({ dir })).rejects.toThrow(/cd takes 7 guesses/);
  });

  test("with a possible total that its own tree does not reach is refused", async () => {
    const dir = await withFormatOneFile();
    await expect(solve({ dir, opener: "ab", tree: join(dir, "tree.txt") })).rejects.toThrow(
      /ab takes 7 guesses.*fresh/,
    );
    expect(existsSync(join(dir, "tree.txt"))).toBe(false);
  });

  test("of a later format is refused", async () => {
    expect(await refusal(await withFormatOneFile(3), "solve")).toMatch(/format version 3.*Upgrade/);
  });

  test("resumes after a kill, to the same result", { tags: ["slow"] }, async () => {
    const dir = await built({ length: 4, answers: "top:260", until: "ingest" });
    const { child, ended } = launch(dir, "solve --best 2 --threads 1");
    while (!existsSync(join(dir, "data/searches")) || readdirSync(join(dir, "data/searches")).length === 0)
      await setTimeout(5);
    await setTimeout(20);
    child.kill("SIGKILL");
    expect((await ended).signal).toBe("SIGKILL");
    appendFileSync(savedFile(dir), '\n{"gue');
    const resumed = await guesswork(dir, "solve --best 2");
    expect(resumed.stderr).toMatch(/Resuming with/);
    expect(resumed.stdout).toBe((await guesswork(dir, "solve --best 2 --fresh")).stdout);
  });
});
