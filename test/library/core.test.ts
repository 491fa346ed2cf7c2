// `guesswork/core`: a game from lists in memory, in Node and in a browser.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { createGame, UserError } from "../../pipeline/core.ts";
import { openGame } from "../../pipeline/index.ts";
import { withPage } from "../support/browser.ts";
import { root } from "../support/cli.ts";
import { testNeeding } from "../support/programs.ts";
import { select, withDefaultWords } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const CALLS = [
  ["advise", { turns: ["crane:BBBBB"], pool: "words" }],
  ["advise", { turns: ["crane:BYBBG"], pool: "answers", mode: "hard", strategy: "entropy" }],
  ["solve", { turns: ["crane:BYBBB"], best: 2 }],
  ["simulate", { strategy: ["strength", "random"], games: 500, targets: ["house", "watch"] }],
  ["review", { guesses: ["crane", "watch"], answer: "watch", pool: "answers" }],
];

const dir = scratch();
let [lists, expected] = [];
beforeAll(async () => {
  await withDefaultWords(dir);
  const words = await select(dir, "from words");
  lists = {
    guesses: words.map(({ word }) => word),
    answers: words.filter(({ is_answer }) => is_answer).map(({ word }) => word),
    priors: Object.fromEntries(words.map(({ word, prior }) => [word, prior])),
  };
  expected = await answersOf(await openGame({ dir }));
});

async function answersOf(game) {
  const answers = await Promise.all(CALLS.map(([name, options]) => game[name](options)));
  await game.close();
  return answers;
}

test("a game from lists answers as the warehouse's does, also when asked all at once", async () => {
  expect(await answersOf(await createGame(lists))).toEqual(expected);
});

testNeeding(
  "chromium",
  "bundled by esbuild and opened from a file, it answers as in Node",
  async (chromium) => {
    const site = scratch({
      "main.js": 'import { createGame } from "guesswork/core"; window.createGame = createGame;',
    });
    mkdirSync(join(site, "node_modules"));
    symlinkSync(root, join(site, "node_modules/guesswork"));
    const { outputFiles } = await build({ entryPoints: [join(site, "main.js")], bundle: true, write: false });
    writeFileSync(
      join(site, "index.html"),
      `<!doctype html><meta charset="utf-8"><script>${outputFiles[0].text}</script>`,
    );
    await withPage(chromium, join(site, "index.html"), {}, async (page) => {
      const ask = async ([lists, calls]) => {
        const game = await window.createGame(lists);
        return Promise.all(calls.map(([name, options]) => game[name](options)));
      };
      expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
      expect(await page.evaluate(ask, [lists, CALLS])).toEqual(expected);
    });
  },
);

test("words are folded, and an answer that the guesses lack is added with a warning", async () => {
  const warnings = [];
  const reporter = { warn: (message) => warnings.push(message) };
  const game = await createGame({
    guesses: ["SASSES", "sasses", " banana"],
    answers: ["Assess", "banana"],
    reporter,
  });
  expect((await game.advise()).candidates.map(({ word }) => word)).toEqual(["assess", "banana"]);
  expect(warnings).toEqual([expect.stringMatching(/Added 1 answer.*assess/)]);
});

test.each([
  [{}, /`guesses` must be an array of one or more words/],
  [{ guesses: [] }, /`guesses` must be/],
  [{ guesses: ["crane", "cat"] }, /"cat" has 3/],
  [{ guesses: ["crane", ""] }, /`guesses` must be/],
  [{ guesses: ["crane"], priors: { crane: 0 } }, /`priors` must be/],
  [{ guesses: ["crane"], words: [] }, /"words" is not an option/],
])("%j is refused", async (options, message) => {
  await expect(createGame(options)).rejects.toThrow(message);
});

test("it has no files", async () => {
  const game = await createGame({ guesses: ["crane"] });
  await expect(game.simulate({ targets: "mine.txt" })).rejects.toThrow(UserError);
});

test("a word that JavaScript's objects have too keeps its prior", async () => {
  const game = await createGame({
    guesses: ["prototype", "chocolate"],
    priors: { prototype: 0.9, chocolate: 0.1 },
  });
  expect((await game.advise({ candidates: true })).candidates[0]).toMatchObject({
    word: "prototype",
    score: 0.9,
  });
});
