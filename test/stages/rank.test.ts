import fc from "fast-check";
import { expect, test } from "vitest";
import { GREEN, YELLOW } from "../../pipeline/game/colours.ts";
import { sum } from "../../pipeline/support/numbers.ts";
import { groupsOf, turnOf, wordLists } from "../support/games.ts";
import { built, builtCheaply, builtFrom, select, smallProject } from "../support/project.ts";

function plainMeasures({ word, prior }, weights, rule) {
  const groups = groupsOf(word, [...weights.keys()], rule);
  const share = (group) => sum(group.map((answer) => weights.get(answer))) / sum([...weights.values()]);
  const average = (value) => sum(groups.map((group) => share(group) * value(group)));
  const tiles = (colour) =>
    average(([answer]) => turnOf(word, answer, rule).colours.filter((tile) => tile === colour).length);
  return {
    mean_greens: tiles(GREEN),
    mean_yellows: tiles(YELLOW),
    strength: tiles(YELLOW) + 3 * tiles(GREEN),
    weighted_strength: (tiles(YELLOW) + 3 * tiles(GREEN)) * prior,
    entropy: average((group) => -Math.log2(share(group))),
    expected_remaining: average((group) => group.length),
    worst_case: Math.max(...groups.map((group) => group.length)),
    group_count: groups.length,
  };
}

test.each([
  ["equal", "wordle", 4],
  ["prior", "naive", 7],
])("with %s weights and the %s rule, every measure is the plain one", async (answerWeights, rule, length) => {
  const [words] = fc.sample(wordLists("abcd", length, 40, 60), 1);
  const dir = await builtFrom(words, {
    answerWeights,
    rule,
    answers: "top:30",
    prior: "frequency",
    greenWeight: 3,
    until: "rank",
  });
  const rankings = await select(dir, "from rankings");
  const weights = new Map(
    rankings
      .filter((row) => row.is_answer)
      .map(({ word, prior }) => [word, answerWeights === "prior" ? prior : 1]),
  );
  expect(rankings).toHaveLength(words.length);
  for (const row of rankings) {
    for (const [name, value] of Object.entries(plainMeasures(row, weights, rule)))
      expect(row[name], name).toBeCloseTo(value, 8);
  }
});

test("ties go to an answer, then to code point order", async () => {
  const dir = await builtFrom(["ab", "ba", "cd", "dc"], {
    answers: "top:2",
    prior: "frequency",
    until: "rank",
  });
  const ranked = await select(dir, "select word from rankings order by entropy_rank");
  expect(ranked.map(({ word }) => word)).toEqual(["cd", "dc", "ab", "ba"]);
});

test("pattern_groups and letter_stats count the answers", async () => {
  const dir = await built({ until: "rank", answers: "all" }, smallProject());
  expect(
    await select(dir, "select size from pattern_groups where guess = 'catch' and pattern = 'BGGGG'"),
  ).toEqual([{ size: 6 }]);
  expect(await select(dir, "from letter_stats where letter = 'q' and position = 1")).toMatchObject([
    { answer_count: 1, answer_share: 1 / 62 },
  ]);
});

test("a slur loses every tie", async () => {
  const dir = await builtFrom(["darky", "house"], {}, builtCheaply);
  expect(await select(dir, "select word from rankings where group_count_rank = 1")).toEqual([
    { word: "house" },
  ]);
  expect(await select(dir, "select guess from openers where rank = 1")).toEqual([
    { guess: "house" },
    { guess: "house" },
  ]);
});
