// The pipeline's options. One that belongs to a stage reaches that stage alone, and makes it rerun when it changes.

import { ENCODING_OPTION, GAME_OPTIONS, TILING_OPTIONS } from "../game/options.ts";
import { PRIORS } from "../game/prior.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../game/tiles.ts";
import { optionText, UserError } from "../support/errors.ts";
import {
  INPUT_FILE,
  LABEL,
  type Option,
  oneOf,
  optional,
  type Settings,
  SWITCH,
  several,
  wholeNumber,
  withDefault,
} from "../support/options.ts";

export const STAGE_NAMES = ["ingest", "pairs", "rank", "simulate", "solve", "report"] as const;
export type StageName = (typeof STAGE_NAMES)[number];

export interface StageOption extends Option {
  stage?: StageName;
  /** Whether its value shapes the stage's tables. A limit does not, and a file does so by its content. */
  isRecorded?: boolean;
}

function of<Stage extends StageName, Declared extends Option>(
  stage: Stage,
  option: Declared,
  isRecorded = true,
): Declared & { stage: Stage; isRecorded: boolean } {
  return { ...option, stage, isRecorded };
}

export const PIPELINE_OPTIONS = {
  dictionary: of(
    "ingest",
    withDefault(several(INPUT_FILE), [], "Legal guesses; repeatable", "the Scrabble lists"),
    false,
  ),
  frequencies: of("ingest", optional(INPUT_FILE, "Word counts", "SUBTLEX-US"), false),
  answers: of("ingest", withDefault(INPUT_FILE, "top:2500", "top:N (by prior), all, or a file")),
  excludeAnswers: of(
    "ingest",
    optional(INPUT_FILE, "A file of words that stay guessable but are not answers"),
    false,
  ),
  prior: of("ingest", withDefault(oneOf(PRIORS), "likely", "How to tell which words are plausible answers")),
  answerWeights: of("rank", GAME_OPTIONS.answerWeights),
  greenWeight: of("rank", GAME_OPTIONS.greenWeight),
  rule: of("pairs", GAME_OPTIONS.rule),
  length: of(
    "ingest",
    optional(wholeNumber(MIN_LENGTH, MAX_LENGTH), "Tiles per word, 2 to 10", "the list's one length, else 5"),
  ),
  alphabet: of("ingest", TILING_OPTIONS.alphabet),
  locale: of("ingest", TILING_OPTIONS.locale),
  foldAccents: of("ingest", TILING_OPTIONS.foldAccents),
  digraphs: of("ingest", TILING_OPTIONS.digraphs),
  lowercaseOnly: of("ingest", withDefault(SWITCH, false, "Drop dictionary entries that have a capital")),
  wordColumn: of(
    "ingest",
    optional(LABEL, "The words' column in a table: a name or number, or several between commas", "detected"),
  ),
  frequencyColumn: of("ingest", optional(LABEL, "The counts' column, by name or number", "detected")),
  encoding: of("ingest", ENCODING_OPTION),
  until: withDefault(oneOf(STAGE_NAMES), "report", "The last stage"),
  force: withDefault(SWITCH, false, "Rerun stages that are up to date"),
  replace: withDefault(
    SWITCH,
    false,
    "Go ahead although that drops the last build's lists, or your edits to its tables",
  ),
  prove: of(
    "solve",
    withDefault(SWITCH, false, "Prove the best first words and the best pair by exact search"),
    false,
  ),
  seed: of("simulate", GAME_OPTIONS.seed),
  maxGuesses: of("simulate", GAME_OPTIONS.maxGuesses),
  maxPairs: of(
    "pairs",
    withDefault(wholeNumber(1), 500_000_000, "Refuse a cross join larger than this"),
    false,
  ),
};

export type PipelineSettings = Settings<typeof PIPELINE_OPTIONS>;
export type OptionName = keyof PipelineSettings;

export type StageSettings<Stage extends StageName> = {
  [Name in OptionName as (typeof PIPELINE_OPTIONS)[Name] extends { stage: Stage }
    ? Name
    : never]: PipelineSettings[Name];
};

export const DECLARED_OPTIONS = Object.entries(PIPELINE_OPTIONS) as [OptionName, StageOption][];

export type AnswerChoice = { top: number } | { file: string };

export function answerChoice(answers: string): AnswerChoice {
  if (answers === "all") return { top: Number.POSITIVE_INFINITY };
  if (!answers.startsWith("top:")) return { file: answers };
  if (/^top:0*[1-9]\d*$/.test(answers)) return { top: Number(answers.slice(4)) };
  throw new UserError(
    `${optionText("answers")} ${answers} needs a whole number of at least 1, as in top:2500.`,
  );
}
