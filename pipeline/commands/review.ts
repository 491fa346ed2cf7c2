import type { ReviewedTurn, ReviewOptions } from "../api/review.ts";
import type { Schema } from "../warehouse/database.ts";
import { BOARD_POOL_FLAG, type Command, MODE_FLAG, switchFlag, textFlag } from "./command.ts";

export const REVIEW_COLUMNS: Schema<ReviewedTurn> = {
  turn: "integer",
  guess: "varchar",
  pattern: "varchar",
  words_before: "integer",
  words_after: "integer",
  best_guess: "varchar",
  expected_before: "double",
  guesses_lost: "double",
  luck: "double",
};

export const review: Command<ReviewOptions> = {
  usage: "review [guesses..]",
  summary: "Split a played game into skill and luck",
  positional: { name: "guesses", describe: "The words that you played, in order" },
  flags: {
    answer: textFlag("The game's answer"),
    mode: MODE_FLAG,
    pool: BOARD_POOL_FLAG,
    exact: switchFlag("Judge by the exact search over the answer list, from the second turn on"),
  },

  async run({ options, common, print }) {
    const { review } = await import("../api/review.ts");
    const { rowsTable } = await import("../warehouse/results.ts");
    const { turns, verdict } = await review({ ...options, ...common });
    await print(rowsTable(REVIEW_COLUMNS, turns));
    common.reporter.note(`\n${verdict}`);
  },
};
