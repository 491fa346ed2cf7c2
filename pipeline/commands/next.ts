import type { AdviseOptions } from "../api/advise.ts";
import type { Suggestion } from "../engine/adviser.ts";
import type { Schema } from "../warehouse/database.ts";
import {
  BOARD_POOL_FLAG,
  type Command,
  MODE_FLAG,
  numberFlag,
  STRATEGY_CHOICES,
  switchFlag,
  TURNS,
  textFlag,
} from "./command.ts";

export const SUGGESTION_COLUMNS: Schema<Suggestion> = {
  word: "varchar",
  probability: "double",
  score: "double",
};

export const next: Command<AdviseOptions> = {
  usage: "next [turns..]",
  summary: "Suggest the next guess",
  positional: TURNS,
  flags: {
    strategy: textFlag(`${STRATEGY_CHOICES} [expected]`),
    mode: MODE_FLAG,
    pool: BOARD_POOL_FLAG,
    top: numberFlag("How many words to show [10; with --candidates, all]"),
    candidates: switchFlag("List the words that still fit, likeliest first"),
  },

  async run({ options, common, print }) {
    const { advise } = await import("../api/advise.ts");
    const { rowsTable } = await import("../warehouse/results.ts");
    const { suggestions, candidates, isSolved } = await advise({ ...options, ...common });
    const rows = options.candidates || isSolved ? candidates.slice(0, options.top) : suggestions;
    await print(rowsTable(SUGGESTION_COLUMNS, rows));
  },
};
