// A quick sample of Alex Selby's totals. `npm run check:optimal` checks all that he published.
import { expect, test } from "vitest";
import { simulate, solve } from "../../pipeline/index.ts";
import { describeWithData, shared } from "../support/shared.ts";
import { NYT, ORIGINAL, project } from "./lists.ts";

describeWithData("optimal play on the original lists", () => {
  const dir = project(ORIGINAL);

  test.each([
    ["salet", "normal", 6, 7920],
    ["crane", "normal", 6, 7930],
    ["raise", "normal", 6, 8014],
    ["adieu", "normal", 6, 8370],
    ["salet", "hard", 6, 8122],
    ["salet", "strict", 6, 8125],
    ["palet", "hard", 5, 8206],
  ])(
    "%s in %s mode within %i takes %i, and so does its tree",
    async (opener, mode, maxGuesses, total_guesses) => {
      const tree = `${dir}/tree.txt`;
      expect(await solve({ dir, opener, mode, maxGuesses, tree })).toMatchObject([
        { total_guesses, status: "proven" },
      ]);
      const [replayed] = await simulate({ dir, tree, mode });
      expect(replayed.total_guesses).toBe(total_guesses);
      expect(replayed.worst).toBeLessThanOrEqual(maxGuesses);
    },
  );

  test.each([
    { opener: "slate", mode: "hard" },
    { opener: "salet", maxGuesses: 4 },
  ])("%j is unsolvable", async (options) => {
    expect(await solve({ dir, ...options })).toMatchObject([{ total_guesses: null, status: "unsolvable" }]);
  });

  test("the best play after crane:BBBBB takes 735", async () => {
    expect(await solve({ dir, turns: ["crane:BBBBB"] })).toMatchObject([
      { total_guesses: 735, mean: 735 / 263 },
    ]);
  });

  test("the least cache gives the same total", async () => {
    expect(await solve({ dir, opener: "crane", memory: 1, fresh: true })).toMatchObject([
      { total_guesses: 7930 },
    ]);
  });

  test("Selby's tree replays to 7,920", async () => {
    const tree = shared("wordle/original-salet-tree.csv");
    expect(await simulate({ dir, tree })).toMatchObject([
      { opener: "salet", games: 2315, total_guesses: 7920 },
    ]);
  });
});

describeWithData("optimal play on the 2023 lists", () => {
  const dir = project(NYT);

  test.each([
    ["normal", 11_219],
    ["hard", 11_627],
  ])("tarse in %s mode takes %i", async (mode, total_guesses) => {
    expect(await solve({ dir, opener: "tarse", mode })).toMatchObject([{ total_guesses, status: "proven" }]);
  });
});
