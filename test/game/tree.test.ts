import { expect, test } from "vitest";
import { replayTree } from "../../pipeline/game/tree.ts";

import { lexiconFor } from "../support/boards.ts";

const lexicon = lexiconFor({ guesses: ["batch", "blimp", "catch", "crane", "hatch", "match"] });
const TARGETS = ["batch", "catch", "match"];
const GOOD = ["catch", "catch,blimp,batch", "catch,blimp,match"];
const replay = (lines, mode = "normal") => replayTree("tree.txt", lines, TARGETS, lexicon, mode);

test.each([
  ["as written", GOOD],
  ["as a spreadsheet saves it", ["sep=;", '"CATCH";;', "", "catch; blimp; batch", "catch;blimp;match"]],
])("a tree replays %s", (_, lines) => {
  expect(replay(lines).paths.map((path) => path.join())).toEqual([GOOD[1], GOOD[0], GOOD[2]]);
});

test.each([
  ["a word that is not in the dictionary", GOOD.with(1, "catch,zzzzz,batch"), /line 2: zzzzz is an illegal/],
  ["a word of the wrong length", GOOD.with(1, "catch,bat,batch"), /line 2.*3 tiles/],
  [
    "two words from one position",
    GOOD.with(2, "catch,match"),
    /line 3.*after catch:BGGGG.*line 2 plays blimp/,
  ],
  ["a line that stops short", GOOD.with(2, "catch,blimp"), /line 3: It is incomplete/],
  ["a missing line", GOOD.slice(0, 2), /incomplete.*no line ends in match/],
  ["a repeated line", [...GOOD, GOOD[1]], /line 4.*as line 2 does/],
])("%s is named", (_, lines, message) => {
  expect(() => replay(lines)).toThrow(message);
});

test("a guess that hard mode forbids is named", () => {
  expect(() => replay(GOOD, "hard")).toThrow(/line 2: blimp is an illegal guess in hard mode/);
});
