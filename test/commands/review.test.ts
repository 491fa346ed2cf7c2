// review, of one game and of a file of games.

import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { review } from "../../pipeline/index.ts";
import { sum } from "../../pipeline/support/numbers.ts";
import { guesswork, launchAfter, refusal, rows } from "../support/cli.ts";
import { built, builtFrom, smallProject } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const dir = smallProject();
beforeAll(() => built({ until: "ingest", prior: "frequency" }, dir));

describe("review", () => {
  const accounted = (turns) =>
    turns[0].expected_before + sum(turns.map((turn) => turn.guesses_lost - turn.luck));

  test.each([
    ["crane moist patch watch --answer watch", /You found watch in 4 guesses/],
    ["crane moist patch watch --answer watch --exact", /first turn rests on the expected strategy/],
    ["house --answer house", /in 1 guess\./],
    ["catch blimp match --answer match --mode hard", /Turn 2: blimp is illegal in hard mode/],
    ["catch blimp match --answer match --mode strict --exact", /Turn 2: blimp is illegal in strict mode/],
    ["crane zebra --answer zebra", /zebra is not in the dictionary/],
    ["crane whelm --answer whelm --pool answers", /not on the answer list/],
    ["crane whelm --answer whelm --exact", /not on the answer list/],
    ["fight light might night right sight tight --answer tight --exact", /lost/],
  ])("%s says what it did", async (call, note) => {
    const { stdout, stderr } = await guesswork(dir, `review ${call} --format json`);
    const turns = JSON.parse(stdout);
    expect(accounted(turns)).toBeCloseTo(turns.length, 9);
    expect(Math.min(...turns.map((turn) => turn.guesses_lost))).toBeGreaterThanOrEqual(0);
    expect(stderr).toMatch(note);
  });

  test.each([
    ["--exact false house --answer house", "false house"],
    ["--answer house crane -- -ouse house", "crane -ouse house"],
  ])("%s plays every word", async (call, guesses) => {
    const { stdout } = await guesswork(dir, `review --format json ${call}`);
    expect(
      JSON.parse(stdout)
        .map(({ guess }) => guess)
        .join(" "),
    ).toBe(guesses);
  });

  test("a game without luck is not called unlucky", async () => {
    const one = await builtFrom(["kelp"], { until: "ingest" });
    const { stderr } = await guesswork(one, "review kelp --answer kelp");
    expect(stderr).toMatch(/Your choices cost nothing, and luck evened out\./);
  });

  test("the answer is the last word if that is all green, and colours must agree with it", async () => {
    const named = await review({ dir, guesses: ["catch", "match"], answer: "match" });
    expect(await review({ dir, guesses: ["catch", "bgggg", "match:GGGGG"] })).toEqual(named);
    await expect(review({ dir, guesses: ["catch", "match"] })).rejects.toThrow(/write it as match:GGGGG/);
    await expect(review({ dir, guesses: ["catch:YGGGG", "match:GGGGG"] })).rejects.toThrow(
      /catch would get BGGGG against match, not YGGGG/,
    );
  });

  test("a winning guess that cost something is explained", async () => {
    const { verdict } = await review({ dir, guesses: ["catch", "latch:GGGGG"] });
    expect(verdict).toMatch(
      /You won with latch, but .* its chance of being the answer was \d.*so the win counts as luck/,
    );
  });

  test("on a terminal it shows tiles, within 80 columns", async () => {
    const long = await builtFrom(["blackboard", "chalkboard", "strawberry"], { until: "ingest" });
    const terminal =
      "for (const out of [process.stdout, process.stderr]) Object.assign(out, { isTTY: true, hasColors: () => true })";
    for (const [project, call] of [
      [dir, "crane fuzzy --answer latch"],
      [long, "strawberry blackboard:GGGGGGGGGG"],
    ]) {
      const { stdout, stderr } = await launchAfter(terminal, project, `review ${call}`);
      expect(stdout).toContain("\x1b[1;30;43m");
      expect(
        Math.max(
          ...stripVTControlCharacters(stdout + stderr)
            .split("\n")
            .map((line) => line.length),
        ),
      ).toBeLessThanOrEqual(80);
    }
  });

  test("--file gives each game's totals, however the file was saved", async () => {
    const games = [
      { guesses: ["crane", "patch", "watch"], answer: "watch" },
      { guesses: ["fuzzy", "light"], answer: "night", mode: "hard" },
    ];
    const expected = [];
    for (const game of games) {
      const { turns } = await review({ dir, ...game });
      const total = (column) => sum(turns.map((turn) => turn[column]));
      expected.push({
        game: expected.length + 1,
        answer: game.answer,
        guesses: turns.length,
        guesses_lost: total("guesses_lost"),
        luck: total("luck"),
      });
    }
    const files = scratch({
      "plain.txt": "crane patch watch\nfuzzy light --answer night --mode hard",
      "sheet.csv":
        '\ufeff# date,words\r\n2026-01-30,"CRANE",Patch:bgggg,WATCH,,\r\n,,,\r\n#1011;fuzzy;light;--answer night;--mode Hard\r\n',
      "noted.txt":
        "sep=,\nWordle 1,010 crane patch watch # lucky\n1011: fuzzy light --answer=night --mode=hard",
      "column.txt": "crane\nhouse",
      "heading.txt": "crane guess\ncrane house",
      "slip.txt": "crane house\ncrane hose",
    });
    for (const file of ["plain.txt", "sheet.csv", "noted.txt"]) {
      const { stdout, stderr } = await guesswork(dir, [
        "review",
        "--format",
        "json",
        "--file",
        join(files, file),
      ]);
      expect(JSON.parse(stdout)).toMatchObject(expected);
      expect(stderr).toMatch(/You won 1 of 2 games, and played 2.50 guesses a game/);
    }
    expect(await refusal(dir, ["review", "--file", join(files, "heading.txt")])).toMatch(
      /line 1: The last word, guess, is not in the dictionary.*heading/,
    );
    expect(await refusal(dir, ["review", "--file", join(files, "column.txt")])).toMatch(
      /one word on each line/,
    );
    expect(await refusal(dir, ["review", "--file", join(files, "slip.txt")])).toMatch(
      /line 2: The guess "hose" has 4 tiles/,
    );
  });

  test("--file keeps each line's label and date, and stops at a word that may be a name", async () => {
    const reviewed = (text) => rows(dir, ["review", "--file", join(scratch({ text }), "text")]);
    const lines = {
      "house: crane watch": ["house", null],
      "2026-03-01 Mary Ann: crane watch": ["Mary Ann", "2026-03-01"],
      '"Bob:",1/3/2026,crane,watch': ["Bob", "1/3/2026"],
      "Wordle 1,010 crane watch": ["Wordle 1,010", null],
      "crane:YBYBB watch # so: lucky": [null, null],
      "me: tarse watch": ["me", null],
    };
    expect(await reviewed(Object.keys(lines).join("\n"))).toMatchObject(
      Object.values(lines).map(([label, date]) => ({ guesses: 2, label, date })),
    );
    for (const line of ["alice crane watch", "2026-03-01 House crane watch"])
      await expect(reviewed(line)).rejects.toThrow(/line 1: "\w+" could be a name or a guess/);
    await expect(reviewed("crane patch: watch")).rejects.toThrow(/could be a label or guesses/);
  });

  test("help is a word too", async () => {
    const four = await builtFrom(["help", "kelp"], { until: "ingest" });
    expect(await rows(four, "review kelp help --answer help")).toHaveLength(2);
  });

  test("a lost game adds up to its guesses plus the one still to come", async () => {
    const turns = await rows(
      dir,
      "review eight fight light might night right --answer sight --pool answers --mode strict",
    );
    expect(turns.map((turn) => turn.words_after)).toEqual([7, 6, 5, 4, 3, 2]);
    expect(accounted(turns)).toBeCloseTo(6 + 1.5, 9);
  });

  test("--exact agrees with solve", async () => {
    const [best] = await rows(dir, "solve catch:BGGGG");
    const [, second] = await rows(dir, "review catch patch watch --answer watch --exact");
    const [played] = await rows(dir, "solve catch:BGGGG --opener patch");
    expect(second.expected_before).toBe(best.mean);
    expect(second.guesses_lost).toBeCloseTo(played.mean - best.mean, 9);
  });
});
