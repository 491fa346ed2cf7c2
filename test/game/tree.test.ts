import { expect, test } from "vitest";
import { replayTree } from "../../pipeline/game/replay.ts";
import { treeJson } from "../../pipeline/game/tree.ts";

import { lexiconFor } from "../support/workspaces.ts";

const lexicon = lexiconFor({ guesses: ["batch", "blimp", "catch", "crane", "hatch", "match"] });
const TARGETS = ["batch", "catch", "match"];
const GOOD = ["catch", "catch,blimp,batch", "catch,blimp,match"];
const replay = (lines, mode = "normal") => replayTree("tree.txt", lines, TARGETS, lexicon, mode);

const JSON_TREE = treeJson(
  GOOD.map((line) => line.split(",")),
  lexicon,
);
const SELBY = [
  "catch BGGGG1 blimp GBBBB2 batch GGGGG3",
  "                   BBBYB2 match GGGGG3",
  "      GGGGG1",
];

test("its JSON has a node for each pattern", () => {
  const won = (guess) => ({ guess, next: { GGGGG: {} } });
  expect(JSON.parse(JSON_TREE)).toEqual({
    formatVersion: 1,
    guess: "catch",
    next: { BGGGG: { guess: "blimp", next: { BBBYB: won("match"), GBBBB: won("batch") } }, GGGGG: {} },
  });
});

test.each([
  ["as JSON", JSON_TREE.split("\n")],
  ["in Selby's layout", SELBY],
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
  ["a missing line", GOOD.slice(0, 2), /incomplete.*no game ends in match/],
  ["a tree for other answers", ["catch", "catch,hatch"], /is for other answers. It has 1 .* such as hatch/],
  ["JSON that is cut off", [JSON_TREE.slice(0, -9)], /not valid JSON/],
  ["a node without its guess", [JSON_TREE.replace('"guess": "blimp",', "")], /at catch:BGGGG: A "guess"/],
  ["a newer format", ['{"formatVersion": 2}'], /newer format/],
  [
    "a wrong colour",
    SELBY.with(1, "BBBGB2 match GGGGG3"),
    /line 2: It gives blimp the colours BBBGB, but against match they are BBBYB/,
  ],
  ["a repeated line", [...GOOD, GOOD[1]], /line 4.*as line 2 does/],
])("%s is named", (_, lines, message) => {
  expect(() => replay(lines)).toThrow(message);
});

test("a guess that hard mode forbids is named", () => {
  expect(() => replay(GOOD, "hard")).toThrow(/line 2: blimp is an illegal guess in hard mode/);
});
