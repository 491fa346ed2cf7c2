// The options that describe a game, which the pipeline, the commands and the library share.
import * as v from "valibot";
import { oneOf, optional, SWITCH, several, TEXT, wholeNumber, withDefault } from "../support/options.ts";
import { MODES, RULES } from "./colours.ts";
import { MOST_GUESSES, USUAL_GUESSES } from "./lexicon.ts";

function canonicalLocale(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.replace(/\..*/, "").replaceAll("_", "-"))[0];
  } catch {
    return "";
  }
}

const LOCALE = {
  ...TEXT,
  schema: v.pipe(
    v.string(),
    v.check((tag) => canonicalLocale(tag) !== ""),
    v.transform(canonicalLocale),
  ),
  wanted: "a language tag, such as en, de or tr",
};

const DIGRAPH = {
  ...TEXT,
  schema: v.pipe(v.string(), v.regex(/^[^\s,]{2,}$/u)),
  wanted: "two or more letters each, with spaces between one digraph and the next",
};

export const GREEN_WEIGHT = {
  schema: v.pipe(v.number(), v.minValue(0), v.maxValue(1000)),
  wanted: "a number from 0 to 1,000, such as 2.5",
  form: "number",
} as const;

export const SEED = wholeNumber(0, 2 ** 32 - 1);

const GUESS_LIMIT = wholeNumber(1, MOST_GUESSES);

export const TILING_OPTIONS = {
  alphabet: optional(TEXT, "The characters that are tiles", "any letter"),
  locale: optional(LOCALE, "How case folds, such as tr"),
  foldAccents: withDefault(SWITCH, false, "Drop every accent or mark that --alphabet does not list: é is e"),
  digraphs: withDefault(several(DIGRAPH), [], "Sequences of letters that are one tile, such as ij"),
};

export const GAME_OPTIONS = {
  rule: withDefault(oneOf(RULES), "wordle", "How tiles are coloured"),
  answerWeights: withDefault(oneOf(["equal", "prior"]), "equal", "How answers count in rankings and means"),
  greenWeight: withDefault(GREEN_WEIGHT, 2.5, "How many yellows a green is worth"),
  seed: withDefault(SEED, 1, "The seed of random play"),
  maxGuesses: withDefault(GUESS_LIMIT, USUAL_GUESSES, "How many guesses the game allows"),
};

export const MAX_GUESSES_OPTION = optional(GUESS_LIMIT, "How many guesses the game allows", "the pipeline's");

export const MODE_OPTION = withDefault(oneOf(MODES), "normal", "Which guesses are legal");

export const FAMILIAR_OPTION = withDefault(SWITCH, false, "Offer only words that most people know");

export const ENCODING_OPTION = optional(TEXT, "The encoding of your files, such as windows-1251", "detected");
export const REFRESH_OPTION = withDefault(SWITCH, false, "Download the lists that have an address again");
