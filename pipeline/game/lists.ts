// Makes a lexicon from word lists in memory.
import * as v from "valibot";
import { UserError } from "../support/errors.ts";
import { LABEL, optional, programValue, type Settings, several } from "../support/options.ts";
import type { Reporter } from "../support/reporter.ts";
import { counted, listed } from "../support/text.ts";
import { commonestWords, type Lexicon, lexiconOf, wordsOf } from "./lexicon.ts";
import { GAME_OPTIONS, TILING_OPTIONS } from "./options.ts";
import { isSlur } from "./prior.ts";
import {
  byCodePoint,
  foldWord,
  isEnglishLocale,
  MAX_LENGTH,
  MIN_LENGTH,
  respeller,
  type Tiling,
  tilesOf,
} from "./tiles.ts";

const WORDS = {
  schema: v.pipe(v.array(LABEL.schema), v.nonEmpty()),
  wanted: "an array of one or more words",
  form: "list" as const,
};
const isPrior = (value: unknown): boolean => typeof value === "number" && value > 0 && value <= 1;
// Valibot's `record` would drop the words "prototype" and "constructor".
const PRIORS = programValue<Record<string, number>>(
  "a plain object that gives words a number above 0 and up to 1",
  (value) =>
    Object.prototype.toString.call(value) === "[object Object]" &&
    Object.values(value as object).every(isPrior),
);

export const LIST_OPTIONS = {
  /** The legal guesses. */
  guesses: WORDS,
  /** The words that can be the answer. Default: all guesses. */
  answers: optional(WORDS),
  /** How plausible each word is as an answer. A word that it lacks gets the least that it has. */
  priors: optional(PRIORS),
  /** Words that lose every tie. Default: the English slurs among the guesses, unless the locale is another language's. */
  slurs: optional(several(LABEL)),
  ...GAME_OPTIONS,
  ...TILING_OPTIONS,
};

function checkLengths(words: string[], tiling: Tiling): void {
  const { length } = tilesOf(words[0], tiling);
  const other = words.find((word) => tilesOf(word, tiling).length !== length);
  if (other !== undefined) {
    throw new UserError(
      `"${words[0]}" has ${counted(length, "tile")}, and "${other}" has ${tilesOf(other, tiling).length}. Give words of one length.`,
    );
  }
  if (length < MIN_LENGTH || length > MAX_LENGTH) {
    throw new UserError(
      `The words have ${counted(length, "tile")}. Give words of ${MIN_LENGTH} to ${MAX_LENGTH}.`,
    );
  }
}

export function lexiconFromLists(settings: Settings<typeof LIST_OPTIONS>, reporter: Reporter): Lexicon {
  const { rule, maxGuesses, greenWeight, seed, locale, alphabet, foldAccents, digraphs } = settings;
  const tiling: Tiling = { locale, alphabet, foldAccents, digraphs };
  const lowered = (word: string): string => foldWord(word.trim(), locale);
  const respelt = respeller([...(settings.answers ?? []), ...settings.guesses].map(lowered), tiling);
  const folded = (word: string): string => respelt(lowered(word));
  const guesses = new Set(settings.guesses.map(folded));
  const answers = settings.answers ? new Set(settings.answers.map(folded)) : guesses;
  const added = [...answers].filter((word) => !guesses.has(word));
  checkLengths([...guesses, ...added], tiling);
  if (added.length > 0)
    reporter.warn(`Added ${counted(added.length, "answer")} that the guesses lack: ${listed(added, 8)}`);

  const priors = new Map(Object.entries(settings.priors ?? {}).map(([word, prior]) => [folded(word), prior]));
  const leastPrior = [...priors.values()].reduce((least, prior) => Math.min(least, prior), 1);
  const entries = [...guesses, ...added].sort(byCodePoint).map((word) => ({
    word,
    prior: priors.get(word) ?? leastPrior,
    frequency: null,
    isAnswer: answers.has(word),
  }));
  const slurs =
    settings.slurs?.map(folded) ?? (isEnglishLocale(locale ?? "en") ? wordsOf(entries).filter(isSlur) : []);
  const polite = wordsOf(entries).filter((word) => !slurs.includes(word));
  const weighsAnswers = settings.answerWeights === "prior";
  const hasOwnAnswers = settings.answers !== undefined;
  return lexiconOf(entries, {
    tiling,
    rule,
    maxGuesses,
    greenWeight,
    seed,
    weighsAnswers,
    hasOwnAnswers,
    excluded: new Map(),
    slurs,
    familiar: commonestWords(polite.map((word) => [word, priors.get(word) ?? 0])),
  });
}
