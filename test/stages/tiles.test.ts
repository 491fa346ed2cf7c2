// Tiles that are not just letters hold everywhere: in SQL, the kernels, turns, trees and reports.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { advise, colour, createGame, rank, review, simulate, solve } from "../../pipeline/index.ts";
import { capitals } from "../../pipeline/support/text.ts";
import { guesswork } from "../support/cli.ts";
import { built, builtCheaply, builtFrom, listener, reportFile, scalar, select } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

describe.each([
  {
    name: "final sigma",
    words: "ΣΤΟΜΑ ΛΟΓΟΣ ΣΟΦΟΣ",
    tiling: { locale: "el" },
    typed: ["ΣΤΟΜΑ", "λογοσ"],
    answer: "λογος",
    pattern: "YBYBB",
  },
  {
    name: "folded accents",
    words: "avião barão navio canal",
    tiling: { foldAccents: true },
    typed: ["cánal", "BARAO"],
    answer: "barão",
    pattern: "BGBGB",
  },
  {
    name: "a digraph",
    words: "blijft drijft jicht",
    tiling: { digraphs: ["ij"] },
    typed: ["jicht", "blĳft"],
    answer: "blijft",
    pattern: "BBBBG",
  },
  {
    name: "jamo",
    words: "가방 사람 바람",
    tiling: { alphabet: "ㄱㅂㅅㄹㅁㅇㅏ" },
    typed: ["가방", "ㅂㅏㄹㅏㅁ"],
    answer: "바람",
    pattern: "BGYGB",
  },
])("with $name", ({ words, tiling, typed, answer, pattern }) => {
  const building = builtFrom(words.split(" "), tiling, builtCheaply);

  test("the plain rule, the SQL and the turns agree, and words print as they are spelt", async () => {
    const dir = await building;
    const { turns } = await review({ dir, guesses: typed, answer: typed[1] });
    expect(turns).toMatchObject([{ pattern }, { guess: answer, pattern: "GGGGG" }]);
    expect(colour(...typed, tiling)).toBe(pattern);
    expect(
      await scalar(
        dir,
        `select pattern from pairs where guess = '${turns[0].guess}' and answer = '${answer}'`,
      ),
    ).toBe(pattern);
    const advice = await advise({ dir, turns: `${typed[0]}:${pattern}` });
    expect(advice.candidates.map(({ word }) => word)).toContain(answer);
    expect(
      await (await createGame({ guesses: words.split(" "), ...tiling })).review({ guesses: typed, answer }),
    ).toMatchObject({
      turns: [{ pattern }, { guess: answer }],
    });
    expect(await rank({ dir, word: typed[1] })).toMatchObject([{ word: answer }]);
    expect(reportFile(dir, "best-first-words.md")).toContain(capitals(answer, tiling.locale));
  });

  test("the kernels split as the SQL does, and a tree replays", async () => {
    const dir = await building;
    const { suggestions } = await advise({ dir, strategy: "entropy", pool: "answers" });
    const ranked = await select(dir, "select word, entropy from rankings order by entropy_rank");
    expect(suggestions).toMatchObject(
      ranked.map(({ word, entropy }) => ({ word, score: expect.closeTo(entropy, 9) })),
    );
    const tree = join(dir, "tree.txt");
    const [{ total_guesses }] = await solve({ dir, opener: typed[1], mode: "hard", tree });
    expect(await simulate({ dir, tree, mode: "hard" })).toMatchObject([{ opener: answer, total_guesses }]);
  });
});

test("--digraphs sets a word's length and its tiles", async () => {
  const dir = scratch({ "words.txt": "ijzer\nprijs\nblijft\n" });
  await guesswork(dir, "pipeline --dictionary words.txt --digraphs ij --length 5 --until ingest");
  expect(await select(dir, "select word, l3 from words")).toEqual([{ word: "blijft", l3: "ij" }]);
});

test("spellings with the same tiles become one word, which has all their counts, and the other is listed", async () => {
  const dir = scratch({ "words.txt": "país\npais\nmães\n", "counts.txt": "pais 1\npaís 5\nmaes 2\n" });
  const { reporter, text } = listener();
  const files = { dictionary: join(dir, "words.txt"), frequencies: join(dir, "counts.txt") };
  await built({ ...files, foldAccents: true, until: "ingest", reporter }, dir);
  expect(await select(dir, "select word, frequency from words")).toEqual([
    { word: "mães", frequency: 2 },
    { word: "país", frequency: 6 },
  ]);
  expect(await select(dir, "select line, text from rejected")).toEqual([{ line: 2, text: "pais" }]);
  expect(text()).toMatch(/pais and país have the same tiles/);
});

test("a saved search is not taken up once the tiles have changed", async () => {
  const dir = scratch({ "words.txt": "avião\nbarão\nnavio\n" });
  for (const foldAccents of [false, true]) {
    await built({ dictionary: join(dir, "words.txt"), foldAccents, until: "ingest" }, dir);
    await solve({ dir });
  }
  expect(readdirSync(join(dir, "data/searches"))).toHaveLength(2);
});
