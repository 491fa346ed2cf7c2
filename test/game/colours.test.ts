import { describe, expect, test } from "vitest";
import { isLegal } from "../../pipeline/game/colours.ts";
import { parseTurn, turnText } from "../../pipeline/game/turns.ts";
import { colour } from "../../pipeline/index.ts";
import { lexiconFor } from "../support/workspaces.ts";

const FIVE = lexiconFor({ guesses: ["crane"] });

test.each([
  ["alpha", "gamma", "YBBBG", "YBBBG"],
  ["error", "elder", "GBBBG", "GYYBG"],
  ["geese", "those", "BBBGG", "BYYGG"],
  ["added", "dread", "YYBYG", "YYYYG"],
  ["sease", "essay", "YYYYB", "YYYYY"],
  ["adapt", "chara", "YBGBB", "YBGBB"],
  ["lolly", "dolly", "BGGGG", "YGGGG"],
  ["señor", "sueño", "GYYYB", "GYYYB"],
  ["assess", "sasses", "YYGYYG", "YYGYYG"],
])("%s against %s is %s, and %s by the naive rule", (guess, answer, wordle, naive) => {
  expect([colour(guess, answer), colour(guess, answer, { rule: "naive" })]).toEqual([wordle, naive]);
});

test("colour folds case and Unicode forms, and refuses unequal lengths", () => {
  expect(colour("SEN\u0303OR", "señor")).toBe("GGGGG");
  expect(() => colour("crane", "cranes")).toThrow(/5 tiles.*6/);
});

test.each([
  ["tarse:BGBBY", "pagle", true, false],
  ["tarse:BGBBY", "beach", false, false],
  ["alley:BYYBB", "falls", true, false],
  ["alley:BYYBB", "slows", false, false],
  ["cacti:GGYYB", "caput", false, false],
  ["cacti:GGYYB", "catch", true, true],
])("after %s, %s is legal in hard mode: %s; in strict mode: %s", (turn, word, hard, strict) => {
  const legalIn = (mode) => isLegal([...word], [parseTurn(turn, FIVE)], mode, "wordle");
  expect(["normal", "hard", "strict"].map(legalIn)).toEqual([true, hard, strict]);
});

describe("a played turn", () => {
  test.each([
    "crane:YBGBG",
    "CRANE:ybgbg",
    "crane:10202",
    "crane:🟨⬛🟩⬜🟩",
    "crane:🟦⬛🟧⬜🟧",
    "crane:🟨⬛\ufe0f🟩⬜\ufe0f🟩",
    "crane::yellow_square::black_large_square::green_square::white_large_square::large_green_square:",
    "crane:large_blue_square::black_large_square::orange_square::white_large_square::orange_square:",
  ])("reads as %s", (text) => {
    expect(turnText(parseTurn(text, FIVE))).toBe("crane:YBGBG");
  });

  test.each([
    ["crane", /not a turn/],
    ["crane:YBGB", /4 colours/],
    ["crane:YBGBZ", /"z".*not a colour/],
    ["cranes:YBGBG", /6 tiles/],
  ])("is refused as %s", (text, message) => {
    expect(() => parseTurn(text, FIVE)).toThrow(message);
  });
});
