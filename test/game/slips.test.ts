import { beforeAll, expect, test } from "vitest";
import { openCall } from "../../pipeline/api/call.ts";
import { chanceFor } from "../../pipeline/engine/strategies/random.ts";
import { fitting } from "../../pipeline/game/candidates.ts";
import { likelySlips } from "../../pipeline/game/slips.ts";
import { isWin, parseTurns, turnAgainst } from "../../pipeline/game/turns.ts";
import { withDefaultWords } from "../support/project.ts";

const game = {};
beforeAll(async () => Object.assign(game, await openCall({ dir: await withDefaultWords() })));

function suspects(typed) {
  const { lexicon } = game;
  const turns = parseTurns(typed.split(" "), lexicon);
  return likelySlips(lexicon, turns, fitting(lexicon.entries, turns, lexicon.rule)).map(
    ({ words }) => words[0],
  );
}

test("the true slip is among the suspects, also where only an unlikely word fits", () => {
  expect(suspects("stare:BBBBB cling:BBBBB dumpy:YGGBB")).toContain("humid");
  expect(suspects("stare:BYBBG tunic:YGBBB quote:GGBGG")).toContain("quite");
  expect(suspects("stare:BYBBG tunic:YGBYB")).toEqual([]);
});

test("over games with one wrong tile, the first suspect is mostly right, and one of three nearly always", () => {
  const { lexicon } = game;
  const answers = lexicon.entries.filter(({ isAnswer }) => isAnswer);
  let draws = 0;
  const below = (count) => Math.floor(chanceFor(1, draws++) * count);
  const places = [];
  while (places.length < 60) {
    const [answer, turn, position] = [answers[below(answers.length)].word, below(3), below(5)];
    // The player goes by the true colours, and enters the whole game.
    const turns = [];
    for (let left = answers; !turns.some(isWin); left = fitting(left, turns.slice(-1), lexicon.rule))
      turns.push(turnAgainst(left[below(left.length)].word, answer, lexicon));
    turns.pop();
    if (turn >= turns.length) continue;
    turns[turn].colours[position] = (turns[turn].colours[position] + 1 + below(2)) % 3;
    if (fitting(lexicon.entries, turns, lexicon.rule).length > 0) continue;
    places.push(
      likelySlips(lexicon, turns).findIndex((slip) => slip.turn === turn && slip.position === position),
    );
  }
  expect(places.filter((place) => place === 0).length).toBeGreaterThanOrEqual(53);
  expect(places.filter((place) => place >= 0).length).toBeGreaterThanOrEqual(59);
});
