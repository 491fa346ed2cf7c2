import { describe, expect, test } from "vitest";
import { rows } from "../support/cli.ts";
import { built, scalar, select, warehouseIn } from "../support/project.ts";
import { describeWithData, shared } from "../support/shared.ts";
import { EQUATION_TILES, linesOf, ORIGINAL, project } from "./lists.ts";

const near = (value) => expect.closeTo(value, 6);
const top = async (dir, flags) => (await rows(dir, `rank --top 1 ${flags}`))[0];

describeWithData("rankings on the original lists", () => {
  const dir = project({ ...ORIGINAL, until: "rank" });

  test.each([
    ["soare", 2.758099, 5.88596, 62.30108, 183, 127],
    ["roate", 2.601728, 5.882779, 60.424622, 195, 126],
    ["raise", 2.579698, 5.87791, 61.000864, 168, 132],
    ["trace", 2.533693, 5.830549, 74.020302, 246, 150],
    ["sores", 2.14946, 4.829473, 142.662203, 361, 89],
  ])("%s", async (word, strength, entropy, remaining, worst_case, group_count) => {
    expect(await select(dir, `from rankings where word = '${word}'`)).toMatchObject([
      {
        strength: near(strength),
        entropy: near(entropy),
        expected_remaining: near(remaining),
        worst_case,
        group_count,
      },
    ]);
  });

  test("the leaders", async () => {
    const leaders = [];
    for (const by of ["strength", "entropy", "remaining", "groups"])
      leaders.push((await top(dir, `--by ${by}`)).word);
    expect(leaders).toEqual(["soare", "soare", "roate", "trace"]);
    expect(await scalar(dir, "select count(*) from rankings where worst_case <= 168")).toBe(5);
  });

  test("the two rules differ on 3,041,503 of the 30,030,180 pairs", async () => {
    const naive = await built({ ...ORIGINAL, rule: "naive", until: "pairs" });
    const differences = `
      attach '${warehouseIn(naive)}' as naive (read_only);
      select count(*) as pairs, count_if(ours.pattern_code <> theirs.pattern_code) as differing
      from pair_tiles as ours join naive.pair_tiles as theirs using (guess_id, answer_id)`;
    expect(await rows(dir, ["sql", differences])).toEqual([{ pairs: 30_030_180, differing: 3_041_503 }]);
  });
});

describeWithData("rankings on the Guess Strength study's two files, with all words as answers", () => {
  const STUDY = {
    dictionary: shared("studies/scrabble_dictionary.txt"),
    frequencies: shared("studies/word_freq.json"),
    answers: "all",
    until: "rank",
  };

  describe("by the game's rule", () => {
    const dir = project(STUDY);

    test("tares is strongest", async () => {
      expect(await top(dir, "--by strength")).toMatchObject({ word: "tares", strength: near(3.064639) });
      expect(await top(dir, "--by strength --word sores")).toMatchObject({ rank: 49 });
    });

    test("the words are the original guesses, among which tares has the best entropy", async () => {
      const words = (await select(dir, "select word from words")).map(({ word }) => word);
      expect(words).toEqual(linesOf("wordle/original-guesses.txt").sort());
      expect(await top(dir, "--by entropy")).toMatchObject({ word: "tares", entropy: near(6.194053) });
    });
  });

  // The strength player's first turn is the same ranking, and spares a second cross join of 168 million pairs.
  test.each([
    [2.5, "seres", 3.330635, 5],
    [5, "sanes", 5.396392, 2],
  ])(
    "by the naive rule, with a green worth %d, %s is strongest",
    async (greenWeight, word, strength, rankOfSores) => {
      const dir = await built({ ...STUDY, rule: "naive", greenWeight, until: "ingest" });
      const strongest = await rows(dir, "next --strategy strength --pool answers");
      expect(strongest[0]).toMatchObject({ word, score: near(strength) });
      expect(strongest[rankOfSores - 1].word).toBe("sores");
    },
  );
});

describeWithData("rankings of other games", () => {
  test.each([
    ["es.txt", "corea", 6.075694, undefined],
    ["de.txt", "raten", 5.870643, undefined],
    ["nerdle-mini.txt", "4*7=28", 5.820311, EQUATION_TILES],
  ])("the best entropy in %s is %s's", async (file, word, entropy, alphabet) => {
    const dir = await built({
      dictionary: shared(`languages/${file}`),
      alphabet,
      answers: "all",
      until: "rank",
    });
    expect(await top(dir, "--by entropy")).toMatchObject({ word, entropy: near(entropy) });
  });
});
