// The pipeline's options. One that belongs to a stage reaches that stage alone, and makes it rerun when it changes.

import * as v from "valibot";
import { ENCODING_OPTION, GAME_OPTIONS, REFRESH_OPTION, TILING_OPTIONS } from "../game/options.ts";
import { PRIORS } from "../game/prior.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../game/tiles.ts";
import { DAY } from "../support/dates.ts";
import { optionText, UserError } from "../support/errors.ts";
import {
  INPUT_FILE,
  LABEL,
  type Option,
  oneOf,
  optional,
  type Settings,
  SWITCH,
  settingsOf,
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

/** A history has used up most of the likeliest words, so the answers must reach further down. */
const WITH_HISTORY = { answers: "top:3300", answerWeights: "prior" } as const;

const CHANCE = {
  schema: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  wanted: "a number from 0 to 1, such as 0.11",
  form: "number",
} as const;

export const PIPELINE_OPTIONS = {
  dictionary: of(
    "ingest",
    withDefault(several(INPUT_FILE), [], "Legal guesses; repeatable", "the Scrabble lists"),
    false,
  ),
  frequencies: of("ingest", optional(INPUT_FILE, "Word counts", "SUBTLEX-US"), false),
  answers: of(
    "ingest",
    withDefault(
      INPUT_FILE,
      "top:2500",
      "top:N (by prior), all, or a file",
      `top:2500; with --history, ${WITH_HISTORY.answers}`,
    ),
  ),
  excludeAnswers: of(
    "ingest",
    optional(INPUT_FILE, "A file of words that stay guessable but are not answers"),
    false,
  ),
  history: of("ingest", optional(INPUT_FILE, "The game's past answers, each with its date"), false),
  asOf: of("ingest", optional(DAY, "Use only the history before this day", "all of it")),
  repeatRate: of(
    "ingest",
    optional(
      CHANCE,
      "The chance that the next answer is an earlier one",
      "estimated from the recent answers",
    ),
  ),
  refresh: REFRESH_OPTION,
  prior: of("ingest", withDefault(oneOf(PRIORS), "likely", "How to tell which words are plausible answers")),
  answerWeights: of("rank", {
    ...GAME_OPTIONS.answerWeights,
    help: GAME_OPTIONS.answerWeights.help?.replace("]", "; with --history, prior]"),
  }),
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

/** The options with their defaults, some of which depend on whether there is a history. */
export function pipelineSettings(named: Partial<PipelineSettings>): PipelineSettings {
  const stray = (["asOf", "repeatRate"] as const).find((name) => named[name] !== undefined);
  if (stray && !named.history)
    throw new UserError(
      `${optionText(stray)} needs the past answers. Add ${optionText("history")}, or leave it out.`,
    );
  return settingsOf(PIPELINE_OPTIONS, { ...(named.history && WITH_HISTORY), ...named });
}

export type AnswerChoice = { top: number } | { file: string };

export function answerChoice(answers: string): AnswerChoice {
  if (answers === "all") return { top: Number.POSITIVE_INFINITY };
  if (!answers.startsWith("top:")) return { file: answers };
  if (/^top:0*[1-9]\d*$/.test(answers)) return { top: Number(answers.slice(4)) };
  throw new UserError(
    `${optionText("answers")} ${answers} needs a whole number of at least 1, as in top:2500.`,
  );
}
