// The warehouse's macros, against the plain rule.
import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { COLOUR_SIGNS } from "../../pipeline/game/turns.ts";
import { colour, runPipeline } from "../../pipeline/index.ts";
import { quoteText } from "../../pipeline/warehouse/database.ts";
import { refusal } from "../support/cli.ts";
import { wordLists } from "../support/games.ts";
import { testNeeding } from "../support/programs.ts";
import {
  builtFrom,
  edit,
  scalar,
  select,
  smallProject,
  warehouseIn,
  withSmallRankings,
} from "../support/project.ts";

const coloursIn = async (dir, pairs) =>
  (
    await select(
      dir,
      `select colour(guess, answer) as pattern from (values ${pairs.map((pair, i) => `(${i}, ${pair.map(quoteText)})`)}) as pairs (i, guess, answer) order by i`,
    )
  ).map(({ pattern }) => pattern);
const everyPair = (words) => words.flatMap((guess) => words.map((answer) => [guess, answer]));

describe.each([
  ["wordle", 5, "equal"],
  ["naive", 3, "prior"],
  ["wordle", 7, "prior"],
])("by the %s rule, with %i tiles and %s weights", (rule, length, answerWeights) => {
  const [words, others] = fc.sample(wordLists("abcd", length, 30, 30), 2);
  const options = {
    rule,
    answerWeights,
    greenWeight: 1.7,
    prior: "frequency",
    answers: "top:20",
    until: "rank",
  };
  let [dir, answers] = ["", []];
  beforeAll(async () => {
    dir = await builtFrom(words, options);
    answers = await select(dir, "select word, prior from words where is_answer order by prior desc, word");
  });

  test("colour gives the plain rule's pattern, for words outside the dictionary too", async () => {
    const pairs = everyPair([...words.slice(0, 12), ...others.slice(0, 12)]);
    expect(await coloursIn(dir, pairs)).toEqual(pairs.map((pair) => colour(...pair, { rule })));
  });

  test("words_left and next_guesses follow from it", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...words, ...others), { maxLength: 2 }),
        fc.constantFrom(...words),
        fc.boolean(),
        async (played, hidden, shouts) => {
          const patternOf = (guess, answer) => colour(guess, answer, { rule });
          const text = played.map((guess) => `${guess}:${patternOf(guess, hidden)}`).join(" ");
          const turns = quoteText(shouts ? text.toUpperCase() : text.toLowerCase());
          const left = answers.filter(({ word }) =>
            played.every((guess) => patternOf(guess, word) === patternOf(guess, hidden)),
          );
          expect(await select(dir, `from words_left(${turns})`)).toEqual(left);

          const weightOf = ({ prior }) => (answerWeights === "prior" ? prior : 1);
          const meanOf = (figure) =>
            left.reduce((sum, one) => sum + weightOf(one) * figure(one.word), 0) /
            left.reduce((sum, one) => sum + weightOf(one), 0);
          const measured = await select(dir, `from next_guesses(${turns})`);
          expect(measured).toHaveLength(left.length > 0 ? words.length : 0);
          for (const row of measured) {
            const patterns = new Map(left.map(({ word }) => [word, patternOf(row.word, word)]));
            const sizeOf = (answer) =>
              [...patterns.values()].filter((one) => one === patterns.get(answer)).length;
            const count = (answer, tile) => patterns.get(answer).split(tile).length - 1;
            expect(row).toEqual({
              word: row.word,
              is_candidate: patterns.has(row.word),
              strength: expect.closeTo(
                meanOf((answer) => count(answer, "Y") + 1.7 * count(answer, "G")),
                8,
              ),
              entropy: expect.closeTo(
                meanOf(
                  (answer) =>
                    -Math.log2(meanOf((other) => Number(patterns.get(other) === patterns.get(answer)))),
                ),
                8,
              ),
              expected_remaining: expect.closeTo(meanOf(sizeOf), 8),
              worst_case: Math.max(...left.map(({ word }) => sizeOf(word))),
              group_count: new Set(patterns.values()).size,
            });
          }
          expect(measured.map(({ entropy }) => entropy)).toEqual(
            measured.map(({ entropy }) => entropy).sort((a, b) => b - a),
          );
        },
      ),
      { numRuns: 5 },
    ));

  test("strength_at gives the rankings of that green weight", async () => {
    expect(await select(dir, "from strength_at(1.7)")).toEqual(
      await select(dir, "select word, strength, weighted_strength from rankings order by strength_rank"),
    );
    const greensAlone =
      "select max(abs(s.strength - mean_yellows - 4 * mean_greens)) from strength_at(4) as s join rankings using (word)";
    expect(await scalar(dir, greensAlone)).toBeLessThan(1e-9);
  });
});

test.each([
  [
    { foldAccents: true, alphabet: "abcdefghijklmnñopqrstuvwxyz" },
    "país niño añil",
    "PAIS pàís NIÑO nino nin\u0303o",
  ],
  [{ locale: "tr" }, "ılık ilik", "ILIK İLİK"],
  [{ digraphs: ["ij"] }, "ijzer bijna", "IJZER ĳzer"],
  [{ alphabet: "0123456789+-*/=:" }, "4*7=28 9-1=08 6:2=03", "8/2=04"],
  [{}, "λόγος σοφός", "ΛΌΓΟΣ"],
  [{ alphabet: "ㄱㄴㄷㄹㅁㅂㅅㅇㅎㅏㅓㅗㅜㅡㅣ" }, "한글 사랑ㅇ 물건", "ㅎㅏㄴㄱㅡㄹ"],
])("with %j, words are cut into tiles as the commands cut them", async (tiling, listed, typed) => {
  const dir = await builtFrom(listed.split(" "), { ...tiling, until: "pairs" });
  const pairs = everyPair(`${listed} ${typed}`.split(" "));
  expect(await coloursIn(dir, pairs)).toEqual(pairs.map((pair) => colour(...pair, tiling)));
  const [, , last = pairs[0][0]] = listed.split(" ");
  expect(
    await scalar(
      dir,
      `select colour(word, '${last}') from words_left('${last}:${colour(last, last, tiling)}')`,
    ),
  ).toMatch(/^G+$/);
});

describe("on the small list", () => {
  const dir = smallProject();
  beforeAll(() => withSmallRankings(dir));
  const countLeft = (turns) => scalar(dir, `select count(*) from words_left(${quoteText(turns)})`);

  test("a turn takes every sign that the commands take", async () => {
    const [greens, , greys] = COLOUR_SIGNS.map(([, signs]) => [...signs]);
    const expected = await countLeft("catch:BGGGG");
    expect(expected).toBeGreaterThan(2);
    for (const [i, grey] of greys.entries())
      expect(await countLeft(` catch:${grey}\ufe0f${greens[i % greens.length].repeat(4)}\n`), grey).toBe(
        expected,
      );
  });

  test.each([
    "crane",
    "crane:BYBB",
    "cranes:BYBBG",
    "crane:BYBBZ",
    "crane BYBBG",
    "crane:BYBBG,moist:BBBBB",
    "catch:GGGGG oops",
  ])("the malformed turn %j raises an error", async (turns) => {
    for (const macro of ["words_left", "next_guesses"])
      await expect(select(dir, `select count(*) from ${macro}('${turns}')`)).rejects.toThrow(
        /is not a turn. Write a word of 5 tiles/,
      );
  });

  test("so do a word of the wrong length, a missing turn and a weight that is no number", async () => {
    expect(await refusal(dir, ["sql", "select colour('crane', 'cat')"])).toMatch(
      /two words of 5 tiles, not "crane" and "cat"/,
    );
    await expect(select(dir, "from words_left(null)")).rejects.toThrow(/"NULL" is not a turn/);
    await expect(select(dir, "from strength_at(-1)")).rejects.toThrow(/a number from 0 to 1,000/);
  });

  test("the user's own names do not get in the way", async () => {
    const query = `with words as (select 'catch:BGGGG' as turns, 'match' as word, 1 as played)
      select count(*) filter (colour(own.word, fit.word) like '_GGGG') from words as own, words_left(own.turns) as fit`;
    expect(await scalar(dir, query)).toBe(await countLeft("catch:BGGGG"));
  });

  test.each(["words_left", "next_guesses"])("%s takes its turns from a column", async (macro) => {
    const games = "(values ('batch'), ('crane')) as games (played)";
    const counts = await select(
      dir,
      `select count(*) as count from ${games}, ${macro}('catch:' || colour('catch', played)) group by played order by played`,
    );
    const countOf = (answer) =>
      scalar(dir, `select count(*) from ${macro}('catch:${colour("catch", answer)}')`);
    expect(counts).toEqual([{ count: await countOf("batch") }, { count: await countOf("crane") }]);
  });

  testNeeding("duckdb", "they work in the stock command line", async (duckdb) => {
    const input = `select colour('ERROR', 'elder'); select count(*) from words_left('CATCH:bgggg');
      select count(*) from next_guesses('catch:BGGGG'); select count(*) from strength_at(3); from words_left('catch');`;
    const { stdout, stderr } = spawnSync(duckdb, ["-readonly", "-csv", "-noheader", warehouseIn(dir)], {
      input,
    });
    const words = await scalar(dir, "select count(*) from words");
    expect(String(stdout)).toBe(`GBBBG\n${await countLeft("catch:BGGGG")}\n${words}\n${words}\n`);
    expect(String(stderr)).toContain('"catch" is not a turn');
  });

  test("a rebuild renews them, but never replaces a macro of the user's", async () => {
    await edit(dir, "create table colour as select 1 as mine; create macro rankings(x) as x");
    await runPipeline({ dir, until: "rank", rule: "naive" });
    expect(await scalar(dir, "select colour('geese', 'those') || rankings(mine) from colour")).toBe("BYYGG1");
    await edit(dir, "create or replace macro colour(a, b) as 'mine'");
    await expect(runPipeline({ dir, until: "rank" })).rejects.toThrow(
      /replace the macro colour.*drop macro colour;/s,
    );
  });
});
