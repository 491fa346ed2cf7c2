// The tables of `guesswork review`: the turns of one game, or the games of a file.

import { type ReviewedGame, reviewFile } from "../analysis/review/many.ts";
import { REVIEW_OPTIONS, reviewInDetail } from "../analysis/review/review.ts";
import type { ReviewedTurn } from "../analysis/review/summary.ts";
import type { Turn } from "../game/colours.ts";
import { ENCODING_OPTION } from "../game/options.ts";
import { turnAgainst } from "../game/turns.ts";
import { optionText, UserError } from "../support/errors.ts";
import { INPUT_FILE, optional, type Settings } from "../support/options.ts";
import type { Schema } from "../warehouse/database.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { rowsTable } from "../warehouse/results.ts";
import { withCall } from "./call.ts";
import type { ProjectSettings } from "./project.ts";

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

export const REVIEW_TABLE_OPTIONS = {
  ...REVIEW_OPTIONS,
  file: optional(INPUT_FILE, "Review the games in this file, which has one on each line"),
  encoding: ENCODING_OPTION,
};

/** A turn of a review, with the tiles that a screen can draw. */
export type ShownTurn = ReviewedTurn & { played: Turn; wins: boolean };

export function reviewTable(
  project: ProjectSettings,
  settings: Settings<typeof REVIEW_TABLE_OPTIONS>,
): Promise<{ table: OutputTable; game?: ShownTurn[]; summary: string }> {
  const { file, guesses, answer } = settings;
  if (file !== undefined && (guesses.length > 0 || answer !== undefined || settings.date))
    throw new UserError(
      `With ${optionText("file")}, each line has its own date, guesses and ${optionText("answer")}. Give none beside it.`,
    );
  return withCall(project, async (call) => {
    if (file !== undefined) {
      const { games, summary } = await reviewFile(call, file, settings);
      return { table: rowsTable(GAME_COLUMNS, games), summary };
    }
    const review = await reviewInDetail(call, settings);
    const game = review.turns.map((turn) => ({
      ...turn,
      played: turnAgainst(turn.guess, review.answer, call.lexicon),
      wins: turn.guess === review.answer,
    }));
    return { table: rowsTable(COLUMNS, review.turns), game, summary: review.verdict };
  });
}
