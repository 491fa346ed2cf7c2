// Weights, fixed pairs, exact random play and proofs, as a user asks for them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { createGame, rank, runPipeline, simulate, solve } from "../../pipeline/index.ts";
import { guesswork, refusal, rows } from "../support/cli.ts";
import { wordLists } from "../support/games.ts";
import {
  built,
  listener,
  reportFile,
  scalar,
  select,
  smallProject,
  withDefaultWords,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const dir = smallProject();
beforeAll(() => built({ until: "rank", answers: "all", prior: "frequency" }, dir));

describe("weights", () => {
  test("give a mean that the tree bears out, and are saved apart from equal ones", async () => {
    const tree = join(dir, "weighted.txt");
    const [equal] = await solve({ dir });
    const [best] = await solve({ dir, weights: "prior", tree });
    expect(best).toMatchObject({ total_guesses: null, status: "proven" });
    const priors = new Map((await select(dir, "from words")).map(({ word, prior }) => [word, prior]));
    const [{ paths }] = await simulate({ dir, tree });
    const sum = (term) => paths.reduce((total, path) => total + priors.get(path.at(-1)) * term(path), 0);
    expect(best.mean).toBeCloseTo(sum((path) => path.length) / sum(() => 1), 9);
    expect(readdirSync(join(dir, "data/searches")).filter((name) => name.includes("weights"))).toHaveLength(
      1,
    );
    expect([await solve({ dir }), await solve({ dir, weights: "prior" })]).toEqual([[equal], [best]]);
  });

  test("after turns, put the likelier word first", async () => {
    const game = await createGame({ guesses: ["ab", "ac", "zz"], priors: { ab: 0.1, ac: 0.3, zz: 1 } });
    expect(await game.solve({ turns: ["zz:BB"], weights: "prior" })).toEqual([
      { guess: "ac", total_guesses: null, mean: expect.closeTo(1.25, 9), status: "proven" },
    ]);
  });
});

describe("a fixed pair", () => {
  test("is played whole by every strategy, unless its first word wins", async () => {
    const own = ({ candidates }) => candidates[0].word;
    const options = { dir, opener: "CATCH+blimp", games: 300, keepGames: true };
    for (const { opener, paths } of await simulate({ ...options, strategy: ["random", "entropy", own] })) {
      expect(opener).toBe("catch+blimp");
      for (const path of paths)
        expect(path.slice(0, 2)).toEqual(path.at(-1) === "catch" ? ["catch"] : ["catch", "blimp"]);
    }
  });

  test("is told from a word with a plus by its length", async () => {
    const game = await createGame({ guesses: ["1+1", "1+2", "2+1", "2+2"], alphabet: "12+" });
    const solutions = await game.solve({ opener: ["1+2", "1+2+2+1"] });
    expect(solutions.map(({ guess, total_guesses }) => [guess, total_guesses])).toEqual([
      ["1+2", 7],
      ["1+2+2+1", 9],
    ]);
  });

  test("can be the best of all, which resumes", async () => {
    const best = await rows(dir, "solve --pairs --best 2 --tree pair.txt");
    expect(await solve({ dir, opener: best.map(({ guess }) => guess), fresh: true })).toEqual(best);
    expect(await simulate({ dir, tree: join(dir, "pair.txt") })).toMatchObject([
      { total_guesses: best[0].total_guesses },
    ]);
    const { reporter, text } = listener();
    expect(await solve({ dir, pairs: true, best: 2, reporter })).toEqual(best);
    expect(text()).toMatch(/Resuming with the saved pairs of 62 words/);
  });

  test("is ranked among all pairs, a word's partners, or the words that meet a condition", async () => {
    const [best] = await rows(dir, "rank --pairs --by remaining --top 1");
    expect(Object.keys(best).join()).toBe(
      "rank,first,second,entropy,expected_remaining,worst_case,group_count",
    );
    const [partner] = await rank({ dir, pairs: true, by: "remaining", word: best.second });
    expect(partner).toMatchObject({
      rank: 1,
      first: best.second,
      expected_remaining: best.expected_remaining,
    });
    const chosen = await rank({ dir, pairs: true, where: "word like '%atch'" });
    expect(new Set(chosen.flatMap(({ first, second }) => [first.slice(1), second.slice(1)]))).toEqual(
      new Set(["atch"]),
    );
  });

  test("goes by code point order where a million pairs tie", { tags: ["slow"] }, async () => {
    const words = fc.sample(wordLists("abcdefghijklmnop", 5, 1500, 1500), 1)[0];
    const few = scratch({ "words.txt": words.join("\n"), "answers.txt": words.slice(0, 2).join("\n") });
    await built(
      { dictionary: join(few, "words.txt"), answers: join(few, "answers.txt"), until: "ingest" },
      few,
    );
    expect(await rank({ dir: few, pairs: true, top: 2 })).toMatchObject([
      { first: words[0], second: words[1], entropy: 1 },
      { first: words[0], second: words[2], entropy: 1 },
    ]);
  });

  test.each([
    [solve, { opener: "catch+blimp", mode: "hard" }, /fixed pair.*hard mode/],
    [solve, { pairs: true, mode: "strict" }, /fixed pair.*strict mode/],
    [simulate, { opener: "catch+blimp", mode: "hard" }, /fixed pair.*hard mode/],
    [solve, { opener: "catch+blim" }, /no fixed pair.*two words of 5 tiles/],
    [solve, { pairs: true, opener: "catch" }, /searches all pairs/],
    [solve, { all: true, best: 2 }, /every single word/],
    [rank, { pairs: true, by: "minimax" }, /entropy.*remaining/],
    [simulate, { exact: true, games: 5 }, /without playing any games/],
  ])("and other questions are refused where they make no sense: %#", (ask, options, message) =>
    expect(ask({ dir, ...options })).rejects.toThrow(message),
  );
});

test("--all values every opener, best first, and saves them", async () => {
  const all = await solve({ dir, all: true, mode: "hard", maxGuesses: 7 });
  expect(all).toHaveLength(62);
  expect(all.slice(0, 9)).toEqual(await solve({ dir, best: 9, mode: "hard", maxGuesses: 7, fresh: true }));
  const { reporter, text } = listener();
  expect(await solve({ dir, all: true, mode: "hard", maxGuesses: 7, reporter })).toEqual(all);
  expect(text()).toMatch(/Resuming with 62 saved openers/);
});

test("a row without a sure win gets a note with its trap, and its mean without the limit", async () => {
  const [{ mean }] = await solve({ dir, opener: "catch", mode: "hard", maxGuesses: 20 });
  const { stdout, stderr } = await guesswork(
    dir,
    "solve --opener catch --mode hard --max-guesses 5 --format json",
  );
  expect(JSON.parse(stdout)).toEqual([
    { guess: "catch", total_guesses: null, mean: null, status: "unsolvable" },
  ]);
  expect(stderr).toContain("the trap _atch (batch, hatch, latch, match, patch and watch)");
  expect(stderr).toContain(`its least mean is ${mean.toFixed(4)}`);
});

describe("exact random play", () => {
  test("has only a mean, which sampled games come close to", async () => {
    const [exact, entropy] = await rows(dir, "simulate --strategy random entropy --exact");
    const [sampled] = await simulate({ dir, strategy: "random" });
    expect(Object.keys(exact).filter((column) => exact[column] !== null)).toEqual([
      "strategy",
      "mode",
      "mean",
    ]);
    expect(Math.abs(exact.mean - sampled.mean)).toBeLessThan(sampled.ci_high - sampled.ci_low);
    expect(entropy).toMatchObject({ strategy: "entropy", games: 62 });
    expect(await refusal(dir, "simulate --exact --show histogram")).toMatch(/only the mean/);
  });

  test("says at the start if it would take days", async () => {
    const stopping = new AbortController();
    const reporter = { warn: (message) => stopping.abort(new Error(message)) };
    const options = { dir: await withDefaultWords(), strategy: "random", exact: true, pool: "words" };
    await expect(simulate({ ...options, reporter, signal: stopping.signal })).rejects.toThrow(
      /roughly [\d,]+ days? on/,
    );
  });
});

test("pipeline --prove proves the report's headlines, and has then nothing more to do", {
  tags: ["slow"],
}, async () => {
  // Over 10,000 pairs, so that the pipeline's own search is narrow.
  const words = fc.sample(wordLists("abcdefghij", 4, 110, 110), 1)[0];
  const project = scratch({ "words.txt": words.join("\n") });
  const options = { dir: project, dictionary: join(project, "words.txt"), prove: true };
  await runPipeline({ ...options, prove: false, until: "solve" });
  const ranStages = async (more) =>
    (await runPipeline({ ...options, ...more })).stages.filter(({ ran }) => ran).map(({ stage }) => stage);
  expect(await ranStages()).toEqual(["solve", "report"]);
  expect([await ranStages(), await ranStages({ prove: false })]).toEqual([[], []]);
  expect(await ranStages({ prove: false, seed: 2 })).toContain("solve");
  expect(await scalar(project, "select value from build_info where key = 'best_is_proven.three'")).toBe(
    "true",
  );
  const [pair] = await solve({ dir: options.dir, pairs: true, fresh: true });
  const report = reportFile(options.dir, "best-first-words.md");
  expect(report).toMatch(/This is proven.*is proven the best word that wins every game/s);
  expect(report).toContain(`**${pair.guess.toUpperCase().replace("+", "** and **")}** are proven the best`);
  await expect(ranStages({ until: "rank" })).rejects.toThrow(/belongs to the solve stage/);
});
