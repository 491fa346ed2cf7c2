// The pipeline's options: their defaults, their checks, and guesswork.json.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import * as check from "../checks.ts";
import { messageOf, UserError } from "../errors.ts";
import { RULES, type Rule } from "../game/feedback.ts";
import { PRIORS, type PriorName } from "../game/prior.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../game/tiles.ts";
import type { ProjectPaths } from "../paths.ts";
import { readTextLines } from "../sources/text.ts";

export const STAGE_NAMES = ["ingest", "pairs", "rank", "simulate", "solve", "report"] as const;
export type StageName = (typeof STAGE_NAMES)[number];

export interface Settings {
  dictionary: string[];
  frequencies?: string;
  answers: string;
  excludeAnswers?: string;
  prior: PriorName;
  answerWeights: "equal" | "prior";
  greenWeight: number;
  rule: Rule;
  length?: number;
  alphabet?: string;
  locale?: string;
  lowercaseOnly: boolean;
  wordColumn?: string;
  frequencyColumn?: string;
  until: StageName;
  force: boolean;
  seed: number;
  maxPairs: number;
}

export const DEFAULTS: Settings = {
  dictionary: [],
  answers: "top:2500",
  prior: "likely",
  answerWeights: "equal",
  greenWeight: 2.5,
  rule: "wordle",
  lowercaseOnly: false,
  until: "report",
  force: false,
  seed: 1,
  maxPairs: 500_000_000,
};

export const CONFIG_VERSION = 1;

export const flagName = (option: string): string =>
  option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
export const optionName = (flag: string): string =>
  flag.replace(/[-_](\w)/g, (_, letter) => letter.toUpperCase());

export type AnswerChoice = { top: number } | { file: string };

export function answerChoice(answers: string): AnswerChoice {
  if (answers === "all") return { top: Number.POSITIVE_INFINITY };
  if (!answers.startsWith("top:")) return { file: answers };
  if (/^top:0*[1-9]\d*$/.test(answers)) return { top: Number(answers.slice(4)) };
  throw new UserError(`--answers ${answers} needs a whole number of at least 1, as in top:2500.`);
}

type Checks = { [Name in keyof Settings]-?: (flag: string, value: unknown) => Settings[Name] };

/** Paths are resolved against `base`. */
function checksFor(base: string): Checks {
  const file = (flag: string, value: unknown): string => resolve(base, check.path(flag, value));
  const column = (flag: string, value: unknown): string =>
    check.someText(flag, typeof value === "number" ? String(value) : value);
  return {
    dictionary: (flag, value) => [value].flat().map((path) => file(flag, path)),
    frequencies: file,
    answers: (flag, value) => {
      const answers = check.someText(flag, value);
      if (/^\d+$/.test(answers) && !existsSync(file(flag, answers))) {
        throw new UserError(
          `--answers ${answers} names no file. For a number of answers, write top:${answers}.`,
        );
      }
      return "file" in answerChoice(answers) ? file(flag, answers) : answers;
    },
    excludeAnswers: file,
    prior: (flag, value) => check.oneOf(flag, value, PRIORS),
    answerWeights: (flag, value) => check.oneOf(flag, value, ["equal", "prior"] as const),
    greenWeight: (_, value) => check.greenWeight(value),
    rule: (flag, value) => check.oneOf(flag, value, RULES),
    length: (flag, value) => check.wholeNumber(flag, value, MIN_LENGTH, MAX_LENGTH),
    alphabet: check.someText,
    locale: (_, value) => check.locale(value),
    lowercaseOnly: check.yesOrNo,
    wordColumn: column,
    frequencyColumn: column,
    until: (flag, value) => check.oneOf(flag, value, STAGE_NAMES),
    force: check.yesOrNo,
    seed: (_, value) => check.seed(value),
    maxPairs: (flag, value) => check.wholeNumber(flag, value, 1),
  };
}

function checked(given: object, base: string): Partial<Settings> {
  const checks = checksFor(base);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(
    entries.map(([key, value]) => {
      const name = optionName(key) as keyof Settings;
      if (!Object.hasOwn(checks, name)) {
        const known = Object.keys(checks).map(flagName).join(", ");
        throw new UserError(`"${key}" is not a pipeline option. The options are ${known}.`);
      }
      return [name, checks[name](flagName(name), value)];
    }),
  );
}

async function readConfig({ config, dir }: ProjectPaths): Promise<Partial<Settings>> {
  if (!existsSync(config)) return {};
  const text = (await readTextLines(config)).join("\n");
  try {
    const parsed: unknown = JSON.parse(text);
    if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) {
      throw new UserError('It must hold one object, such as {"green-weight": 3}.');
    }
    const { formatVersion = CONFIG_VERSION, ...options } = Object.fromEntries(
      Object.entries(parsed).map(([key, value]) => [
        optionName(key) === "formatVersion" ? optionName(key) : key,
        value,
      ]),
    );
    check.formatVersion("It", formatVersion, CONFIG_VERSION);
    return checked(options, dir);
  } catch (error) {
    const remedy = error instanceof SyntaxError ? ". Mend its JSON, or delete it." : "";
    throw new UserError(`${config}: ${messageOf(error)}${remedy}`);
  }
}

/** The input files that guesswork.json names; none if it does not read. */
export async function configuredFiles(paths: ProjectPaths): Promise<string[]> {
  const config = await readConfig(paths).catch((): Partial<Settings> => ({}));
  return [config.dictionary, config.frequencies, config.answers, config.excludeAnswers].flatMap(
    (files) => files ?? [],
  );
}

/** What the caller gave, over guesswork.json. */
export async function givenSettings(options: object, paths: ProjectPaths): Promise<Partial<Settings>> {
  const fromCaller = checked(options, ".");
  return { ...(await readConfig(paths)), ...fromCaller };
}
