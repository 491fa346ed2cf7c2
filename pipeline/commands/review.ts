import { withCall } from "../api/host.ts";
import { REVIEW_OPTIONS, type ReviewedTurn, review } from "../solver/review.ts";
import type { Schema } from "../warehouse/database.ts";
import { rowsTable } from "../warehouse/results.ts";
import { command } from "./command.ts";

const COLUMNS: Schema<ReviewedTurn> = {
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

export default command({
  summary: "Split a played game into skill and luck",
  options: REVIEW_OPTIONS,

  async run({ settings, project, print }) {
    const { turns, verdict } = await withCall(project, (call) => review(call, settings));
    await print(rowsTable(COLUMNS, turns));
    project.reporter.note(`\n${verdict}`);
  },
});
