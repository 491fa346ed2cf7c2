import type { AdviseOptions } from "../api/advise.ts";
import type { Suggestion } from "../engine/adviser.ts";
import type { StrategyName } from "../game/strategies/list.ts";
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

const SCORES: Record<StrategyName, string> = {
  random: "the word's chance of being drawn",
  strength: "Guess Strength against the words left; higher is better",
  "weighted-strength": "Guess Strength times the prior; higher is better",
  entropy: "the information in bits; higher is better",
  remaining: "the words left afterwards, on average; lower is better",
  minimax: "the most words left afterwards; lower is better",
  expected: "the guesses to go, plus a penalty for the risk of losing; lower is better",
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
    const showsCandidates = options.candidates || isSolved;
    const rows = showsCandidates ? candidates.slice(0, options.top) : suggestions;
    common.reporter.note(
      `The score is ${showsCandidates ? "the word's prior" : SCORES[options.strategy ?? "expected"]}.`,
    );
    await print(rowsTable(SUGGESTION_COLUMNS, rows));
  },
};
