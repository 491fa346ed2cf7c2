// Games on several boards.
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { colour, createGame, simulate } from "../../pipeline/index.ts";
import { expectSoundGames } from "../support/boards.ts";
import { guesswork, refusal, rows } from "../support/cli.ts";
import { games, wordLists } from "../support/games.ts";
import { smallProject, withSmallRankings } from "../support/project.ts";

const dir = smallProject();
beforeAll(() => withSmallRankings(dir));

test("every strategy's games hold by the plain rule, on any list", () =>
  fc.assert(
    fc.asyncProperty(
      games(fc.oneof(wordLists("abcd", 3, 8, 40), wordLists("abc", 6, 8, 40)), 8),
      fc.integer({ min: 2, max: 8 }),
      fc.constantFrom("equal", "prior"),
      async ({ guesses, pool, rule }, boards, answerWeights) => {
        const answers = pool.map(({ word }) => word);
        const priors = Object.fromEntries(answers.map((word, i) => [word, 2 ** -i]));
        const game = await createGame({ guesses, answers, rule, priors, answerWeights });
        for (const run of await game.simulate({ boards, games: 5, keepGames: true }))
          expectSoundGames(run, { boards, answers, rule });
      },
    ),
    { numRuns: 15 },
  ));

test("a seed gives the same answers to every opener, on any number of threads", async () => {
  const options = {
    dir,
    boards: 3,
    games: 200,
    strategy: "expected",
    opener: ["crane", "house+light"],
    keepGames: true,
  };
  const runs = await simulate({ ...options, threads: 1 });
  expect(await simulate({ ...options, threads: 3 })).toEqual(runs);
  expect(runs[1].answers).toEqual(runs[0].answers);
  expect(runs[1].paths.map((path) => path.slice(0, 2).join("+"))).toEqual(Array(200).fill("house+light"));
  expect(runs[0].ci_low).toBeLessThan(runs[0].mean);
  expect(new Set(runs[0].answers.flat()).size).toBe(50);
  expect((await simulate({ ...options, seed: 7 }))[0].answers).not.toEqual(runs[0].answers);
  const [game] = await rows(dir, "simulate --boards 3 --games 1 --strategy random --show games");
  expect(game.answer).toBe(runs[0].answers[0].join(" "));
});

test("advice has each board's words, and types a certain answer first", async () => {
  const guesses = ["batch", "blimp", "house", "match", "mouse", "patch", "rouse"];
  const game = await createGame({ guesses });
  const turns = ["batch:GGGGG/BBBBY/BBBBB"];
  const { suggestions, boards, isSolved } = await game.advise({ boards: 3, turns });
  expect(boards.map(({ candidates, isSolved }) => [isSolved, ...candidates.map(({ word }) => word)])).toEqual(
    [
      [true, "batch"],
      [false, "house"],
      [false, "mouse", "rouse"],
    ],
  );
  expect([isSolved, suggestions]).toEqual([false, [{ word: "house", probability: 1, score: 2.5 }]]);
  const lastChance = await game.advise({ boards: 2, maxGuesses: 2, turns: ["house:GGGGG/YBBBB"] });
  expect(lastChance.suggestions.map(({ word }) => word)).toEqual(["batch", "match", "patch"]);
  turns.push("house:/GGGGG/BGGGG", "rouse", "//GGGGG");
  expect(await game.advise({ boards: 3, turns })).toMatchObject({ isSolved: true, suggestions: [] });
});

test("`next` and `play` show the words on each board", async () => {
  const on = (word) => ["watch", "house"].map((answer) => colour(word, answer)).join("/");
  const { stderr } = await guesswork(dir, `next crane:${on("crane")} --boards 2`);
  expect(stderr).toMatch(/Board 1: \d+ words left\. Could be: .*atch.*\nBoard 2: .*ouse/);
  const listed = await rows(dir, `next crane:${on("crane")} --boards 2 --candidates`);
  expect(listed).toContainEqual(expect.objectContaining({ board: 2, word: "house" }));

  const lines = [
    `crane ${on("crane")}`,
    "house BBBBB",
    "light",
    "BBBBB BBBBB",
    on("light"),
    "undo",
    "list",
    `house:${on("house")}`,
    "watch GGGGG/",
  ];
  const { stdout } = await guesswork(dir, "play --boards 2", `${lines.join("\n")}\n`);
  for (const part of [
    "turn 2 (house), so board 2 has none",
    "turn 2 (light), so",
    `Took back light:${on("light")}`,
    "Board 2: Solved",
    "Solved in 3 guesses",
  ])
    expect(stdout).toContain(part);
});

test.each([
  ["next crane:BBBBB/BBBBB --boards 4", /2 patterns for 4 boards in turn 1 \(crane\), so board 3 has none/],
  ["next crane:BBBBB/BBBBB/BBBBB --boards 2", /board 3 is one too many/],
  ["next crane:BBBBB/GGGGY --boards 2", /Board 2: No word fits/],
  ["next crane:BBBB/BBBBB --boards 2", /Board 1: "BBBB" has 4 colours/],
  ["next crane:/BBBBB --boards 2", /Board 1: It is not solved yet/],
  ["next crane:GGGGG/BBBBB house:BBBBG/BBBBY --boards 2", /Board 1: It was solved by crane/],
  ["next crane:BBBBB/BBBBB", /their number as --boards/],
  ["next crane:GGGGG/BBBBG house:/GGGGG about:/ --boards 2", /Every board is solved/],
  ["next --boards 2 --mode hard", /no hard mode/],
  ["play --boards 2 --strategy minimax", /Only random, entropy and expected/],
  ["simulate --boards 2 --strategy casual", /Only random, entropy and expected/],
  ["simulate --boards 2 --exact", /--exact is for a single board/],
  ["simulate --boards 9", /from 2 to 8/],
])("%s is refused", async (call, message) => expect(await refusal(dir, call)).toMatch(message));
