import { withCall } from "../api/host.ts";
import { UserError } from "../errors.ts";
import { INPUT_FILE, optional } from "../options.ts";
import { SCREEN_COLUMNS } from "../output/terminal.ts";
import { ENCODING_OPTION } from "../rules/options.ts";
import { type ReviewedGame, reviewFile } from "../solver/review/many.ts";
import { REVIEW_OPTIONS, reviewInDetail } from "../solver/review/review.ts";
import type { ReviewedTurn } from "../solver/review/types.ts";
import { wrapped } from "../text.ts";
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

const GAME_COLUMNS: Schema<ReviewedGame> = {
  game: "integer",
  answer: "varchar",
  guesses: "integer",
  guesses_lost: "double",
  luck: "double",
  label: "varchar",
  date: "varchar",
};

/** A terminal would break a long line in the middle of a word. */
const fitted = (text: string): string =>
  process.stderr.isTTY ? wrapped(text, SCREEN_COLUMNS).join("\n") : text;

export default command({
  summary: "Split a played game, or a file of them, into skill and luck",
  options: {
    ...REVIEW_OPTIONS,
    file: optional(INPUT_FILE, "Review the games in this file, which has one on each line"),
    encoding: ENCODING_OPTION,
  },

  run({ settings, project, destination, print }) {
    const { file, guesses, answer } = settings;
    if (file !== undefined && (guesses.length > 0 || answer !== undefined))
      throw new UserError("With --file, each line has its own guesses and --answer. Give none beside it.");
    const { note, warn } = project.reporter;
    const reporter = { ...project.reporter, warn: (message: string) => warn(fitted(message)) };
    return withCall({ ...project, reporter }, async (call) => {
      if (file !== undefined) {
        const { games, summary } = await reviewFile(call, file, settings);
        await print(rowsTable(GAME_COLUMNS, games));
        return note(`\n${fitted(summary)}`);
      }
      const review = await reviewInDetail(call, settings);
      const { stdout } = process;
      const isOnScreen = stdout.isTTY && destination.format === "table" && !destination.file;
      const { reviewScreen } = isOnScreen ? await import("./review-screen.ts") : {};
      await print(
        reviewScreen?.(review, call.lexicon, stdout.hasColors()) ?? rowsTable(COLUMNS, review.turns),
      );
      note(`\n${fitted(review.verdict)}`);
    });
  },
});
