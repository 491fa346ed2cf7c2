// Advice during a game: next and play.

import { beforeAll, describe, expect, test } from "vitest";
import { STRATEGY_NAMES } from "../../pipeline/engine/strategies/list.ts";
import { advise, openGame, review, simulate } from "../../pipeline/index.ts";
import { guesswork, rows } from "../support/cli.ts";
import {
  built,
  builtCheaply,
  builtFrom,
  edit,
  select,
  smallProject,
  withDefaultWords,
} from "../support/project.ts";

const dir = smallProject();
beforeAll(() => built({ until: "ingest", prior: "frequency" }, dir));

const wordsOf = (suggestions) => suggestions.map(({ word }) => word);

describe("next", () => {
  test("--candidates lists the words left by probability", async () => {
    const { stdout, stderr } = await guesswork(dir, "next catch:BGGGG --candidates --format json");
    expect(wordsOf(JSON.parse(stdout))).toEqual(["watch", "match", "patch", "hatch", "batch", "latch"]);
    expect(JSON.parse(stdout)[0].probability).toBeCloseTo(330 / 441, 9);
    expect(stderr).toBe("6 words left.\nThe score is the word's prior.\n");
  });

  test.each(STRATEGY_NAMES)("%s offers only legal guesses in hard mode", async (strategy) => {
    const { suggestions } = await advise({ dir, turns: ["catch:BGGGG"], strategy, mode: "hard" });
    expect(suggestions.length).toBeGreaterThan(1);
    for (const word of wordsOf(suggestions)) expect(word).toMatch(/atch$/);
  });

  test("expected goes for the win early, and guards the sixth turn late", async () => {
    const best = async (...turns) => (await advise({ dir, turns: [...turns, "catch:BGGGG"] })).suggestions[0];
    expect(await best()).toMatchObject({ word: "watch" });
    expect(await best("fuzzy:BBBBB", "fuzzy:BBBBB", "fuzzy:BBBBB")).toMatchObject({ probability: 0 });
  });

  test("it falls back to all words where no listed answer fits, after any played word", async () => {
    const { stdout, stderr } = await guesswork(dir, "next whelk:GGGGB --pool answers --format json");
    expect(JSON.parse(stdout)).toMatchObject([{ word: "whelm", probability: 1 }]);
    expect(stderr).toMatch(/whelk is not in the dictionary.*falls back to all words/s);
  });

  test("the pool is the answer list only where that is the user's own", async () => {
    const own = smallProject({ "answers.txt": "match\npatch\n" });
    await guesswork(own, "pipeline --until ingest --answers answers.txt");
    expect([(await advise({ dir: own })).pool, (await advise({ dir })).pool]).toEqual(["answers", "words"]);
  });

  test("a long list is in order, and a shorter list of any measure is its start", {
    tags: ["slow"],
  }, async () => {
    const large = await openGame({ dir: await withDefaultWords() });
    for (const strategy of STRATEGY_NAMES) {
      const list = async (top) =>
        (await large.advise({ turns: ["crane:BBBBG"], pool: "answers", strategy, top })).suggestions;
      const longest = await list(60);
      expect(longest).toHaveLength(60);
      const scores = longest.map(({ score }) => Number(score.toFixed(8)));
      if (strategy === "expected") {
        expect(scores).toEqual(scores.toSorted((a, b) => a - b));
        continue;
      }
      // The search for a single guess adds its terms in another order, which can move the last digit.
      const expected = longest.map((one) => ({ ...one, score: one.score && expect.closeTo(one.score, 12) }));
      for (const top of [1, 10, 20]) expect(await list(top), strategy).toEqual(expected.slice(0, top));
    }
  });

  test.each([
    "catch bgggg",
    "catch .gggg",
    "catch -gggg",
    "CATCH:xGGGG",
    "catch ⬛🟩🟩🟩🟩 fuzzy ----- crane y-y.x",
  ])("reads %s", async (turns) => {
    expect(await rows(dir, `next ${turns} --candidates`)).toHaveLength(6);
  });

  test("takes Nerdle's purple for yellow, and says what a share grid lacks", async () => {
    expect(await advise({ dir, turns: ["crane", "🟪⬛🟪⬛⬛"] })).toEqual(
      await advise({ dir, turns: "crane:YBYBB" }),
    );
    await expect(advise({ dir, turns: "Wordle 1,010 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩" })).rejects.toThrow(
      /share grid.*guesswork play/,
    );
  });

  test("--familiar offers only familiar words, unless none of those can be the answer", async () => {
    const large = await withDefaultWords();
    const familiar = new Set(wordsOf(await select(large, "select word from word_traits where is_familiar")));
    const game = await openGame({ dir: large });
    const offered = async (options) =>
      wordsOf((await game.advise({ turns: ["crane:BBBBB"], ...options })).suggestions);
    expect((await offered({})).filter((word) => !familiar.has(word))).not.toEqual([]);
    for (const options of [...STRATEGY_NAMES.map((strategy) => ({ strategy })), { mode: "hard" }]) {
      expect(
        (await offered({ ...options, familiar: true })).filter((word) => familiar.has(word)),
      ).toHaveLength(10);
    }
    expect(await offered({ familiar: true, turns: ["xylol:GGGBG"] })).toEqual(["xylyl"]);
    const { turns } = await review({
      dir: large,
      guesses: ["crane", "soily", "fuzzy:GGGGG"],
      familiar: true,
      pool: "answers",
    });
    expect(
      turns.filter(({ best_guess, guess }) => !familiar.has(best_guess) && best_guess !== guess),
    ).toEqual([]);
  });

  test("the pipeline stores the first suggestions, which are those that it would work out", {
    tags: ["slow"],
  }, async () => {
    const stored = await builtCheaply({ prior: "frequency" }, smallProject());
    for (const options of [
      {},
      { mode: "hard", familiar: true, top: 3 },
      { top: 12 },
      { pool: "answers" },
      { maxGuesses: 3 },
    ]) {
      expect(await advise({ dir: stored, ...options })).toEqual(await advise({ dir, ...options }));
    }
    const game = { guesses: ["fuzzy", "house"], answer: "house" };
    expect(await review({ dir: stored, ...game })).toEqual(await review({ dir, ...game }));
    await edit(
      stored,
      `update build_info set value = regexp_replace(value, '"word":"\\w+"', '"word":"fuzzy"') where key = 'openings'`,
    );
    expect((await advise({ dir: stored })).suggestions[0].word).toBe("fuzzy");
  });

  test("the best guess is the one that simulate plays", async () => {
    const [{ opener }] = await simulate({ dir, strategy: "expected", pool: "words" });
    expect((await advise({ dir })).suggestions[0].word).toBe(opener);
  });
});

describe("play", () => {
  const dialogue = async (...lines) => (await guesswork(dir, "play", lines.join("\n"))).stdout;

  test("takes a word and its colours on one line or two, and colours alone for the suggestion", async () => {
    expect(await dialogue("catch", "bgggg", "02222", "match 🟩🟩🟩🟩🟩")).toMatch(
      /6 words left.*Try watch.* {2}catch {2}BGGGG\n {2}watch {2}BGGGG\n {2}match {2}GGGGG\nSolved in 3 guesses\.\n$/s,
    );
  });

  test("a typing error asks again, and loses nothing", async () => {
    const screen = await dialogue(
      "catch bgggg",
      "cat",
      "match",
      "bgzgg",
      "ggggb",
      "bgggg",
      "quit",
      "house ggggg",
    );
    expect(screen).toMatch(/3 tiles.*not a colour.*No word fits.*match {2}BGGGG\n5 words left/s);
    expect(screen).not.toMatch(/house {2}G/);
  });

  test("a share grid's rows get their words, not the suggestions", async () => {
    const grid = ["Wordle 1,010 2/6*", "", "⬛🟩🟩🟩🟩", "🟩🟩🟩🟩🟩", "#wordle"];
    expect(await dialogue(...grid)).toMatch(/share grid.*Word of row 1 \(BGGGG\)> \n$/s);
    expect(await dialogue("crane ybybb", ...grid, "cat", "latch", "undo", "catch", "house", "match")).toMatch(
      /3 tiles.*Took back latch.*No word fits.*\n\n {2}catch {2}BGGGG\n {2}match {2}GGGGG\nSolved in 2/s,
    );
  });

  test("a line may have several turns, and lone squares are said to be the suggestion's", async () => {
    expect(await dialogue("catch bgggg watch bgggg", "match g g g g g")).toMatch(/Solved in 3/);
    expect(await dialogue("⬛⬛⬛⬛⬛")).toMatch(/taken as the colours of \w+\. If they begin a share grid/);
  });

  test("a colon can be a tile", async () => {
    const times = await builtFrom(["1:1", "1:2"], { alphabet: "12:", until: "ingest" });
    expect((await guesswork(times, "play", "1:1 GGB\n1:2:GGG")).stdout).toMatch(/Solved in 2/);
  });

  test("undo takes a turn back", async () => {
    expect(await dialogue("undo", "catch bgggg", "undo")).toMatch(
      /nothing to undo.*Took back catch:BGGGG\.\n\n62 words left/s,
    );
  });
});
