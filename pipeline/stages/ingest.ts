// The ingest stage: from the lists and the counts to the legal words, with their priors and traits.

import { repeatRateOf, weighedByHistory } from "../game/history.ts";
import { commonestWords, wordsOf } from "../game/lexicon.ts";
import { FAMILIAR_LEVEL, isSlur, type Language, priorsOf } from "../game/prior.ts";
import { byCodePoint, tilerFor, tilesOf } from "../game/tiles.ts";
import { defaultSources } from "../sources/defaults.ts";
import { LIMITS } from "../sources/index.ts";
import { optionText, UserError } from "../support/errors.ts";
import { counted, grouped, listed } from "../support/text.ts";
import type { Facts } from "../warehouse/facts.ts";
import { macroVariables } from "../warehouse/macro-variables.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import { chooseAnswers, exclude, type Word } from "./answers.ts";
import { type English, isEnglish, readEnglish } from "./english.ts";
import { answerChoice } from "./options.ts";
import { readPastAnswers } from "./past-answers.ts";
import type { Build } from "./stage.ts";
import { readVocabulary, type Vocabulary, wordsFor } from "./vocabulary.ts";

/** Counts for less than this share of the words are worth a warning. */
const LEAST_COVERAGE = 0.25;
/** Where more of the words have a capital, as German nouns do, a capital does not mark a name. */
const MOST_NAMES = 1 / 3;

interface Traits {
  word: string;
  level: number | null;
  is_familiar: boolean;
  is_slur: boolean;
  base_prior: number;
  base_role: "answer" | "guess" | null;
}

/** The default dictionary also takes the words that are newer than Scrabble's, such as "emoji". */
function legalGuesses(
  vocabulary: Vocabulary,
  english: English,
  { settings, reporter }: Build<"ingest">,
): string[] {
  const dictionary = wordsFor("dictionary", vocabulary);
  const { alphabet: allowed } = tilerFor(settings);
  for (const word of settings.dictionary.length > 0 ? [] : english.playable) {
    if (tilesOf(word, settings).every((tile) => allowed?.has(tile) ?? true)) dictionary.add(word);
  }
  const added = [...wordsFor("answers", vocabulary)].filter((word) => !dictionary.has(word));
  if (added.length > 0) {
    reporter.warn(
      `  Added ${counted(added.length, "answer")} that the dictionary lacks: ${listed(added, 8)}`,
    );
  }
  return [...dictionary, ...added].sort(byCodePoint);
}

function alphabetOf(words: readonly string[], { settings }: Build<"ingest">): Set<string> {
  const alphabet = new Set(words.flatMap((word) => tilesOf(word, settings)));
  if (alphabet.size > LIMITS.alphabet) {
    throw new UserError(
      `The words use ${grouped(alphabet.size)} different tiles, and the limit is ${grouped(LIMITS.alphabet)}. ` +
        `Name the tiles that you want with ${optionText("alphabet")}.`,
    );
  }
  return alphabet;
}

function usableCounts(
  words: string[],
  { frequencies }: Vocabulary,
  isEnglish: boolean,
  { reporter }: Build<"ingest">,
): Language["counts"] {
  const { counts, input } = frequencies;
  const covered = words.filter((word) => typeof counts.get(word) === "number").length;
  if (input.isDefault) return isEnglish && covered > 0 ? counts : new Map();
  const coverage = `${grouped(covered)} of the ${counted(words.length, "word")}`;
  if (covered === 0) {
    throw new UserError(
      `${input.path} has a count for ${coverage}. Check its language, or ${optionText("wordColumn")}.`,
    );
  }
  if (covered < words.length * LEAST_COVERAGE)
    reporter.warn(`  ${input.name} has a count for only ${coverage}. The others are taken to be rare.`);
  return counts;
}

function languageOf(
  words: string[],
  vocabulary: Vocabulary,
  english: English,
  build: Build<"ingest">,
): Language {
  const { settings, reporter } = build;
  const dictionaries = vocabulary.lists.filter(({ input }) => input.role === "dictionary");
  const carefulList = dictionaries.find(({ input }) => input.name === defaultSources().inoffensive.name);
  const vouchedFor = carefulList && new Set([...carefulList.kept, ...wordsFor("answers", vocabulary)]);
  // The default dictionary is English, but the answers that go with it may not be.
  const telling = settings.dictionary.length > 0 ? words : [...wordsFor("answers", vocabulary)];
  const inEnglish = telling.length === 0 || isEnglish(telling, english, settings.locale);
  if (!inEnglish) reporter.note("  The words are not English, so nothing that is known of English is used.");
  const counts = usableCounts(words, vocabulary, inEnglish, build);
  const { names } = vocabulary.frequencies;
  const used = words.filter((word) => counts.get(word));
  const marksNames = inEnglish || used.filter((word) => names.has(word)).length <= used.length * MOST_NAMES;
  const longest = words.reduce((most, word) => Math.max(most, word.length), 0);
  return {
    counts,
    names: marksNames ? names : new Set(),
    // A stem is never longer than its word.
    dictionary: new Set(dictionaries.flatMap((list) => list.words.filter((word) => word.length <= longest))),
    levels: inEnglish ? english.levels : undefined,
    isDoubtful: (word) => vouchedFor !== undefined && !vouchedFor.has(word),
    isSlur: (word) => inEnglish && isSlur(word),
  };
}

function traitsOf(
  words: Word[],
  { levels, isSlur, isDoubtful }: Language,
  added: readonly string[] = [],
): Traits[] {
  const commonest = new Set(
    levels ? [] : commonestWords(words.map(({ word, frequency }) => [word, frequency ?? 0])),
  );
  return words.map(({ word, prior, isAnswer }) => {
    const level = levels?.get(word) ?? null;
    const isKnown = commonest.has(word) || (level !== null && level <= FAMILIAR_LEVEL);
    return {
      word,
      level,
      is_familiar: isKnown && !isSlur(word) && !isDoubtful(word),
      is_slur: isSlur(word),
      base_prior: prior,
      base_role: added.includes(word) ? null : isAnswer ? "answer" : "guess",
    };
  });
}

async function stageRows(
  words: Word[],
  vocabulary: Vocabulary,
  { settings }: Build<"ingest">,
  models: ModelBuilder,
): Promise<void> {
  const tileColumns = Array.from({ length: vocabulary.length }, (_, i) => `l${i + 1}`);
  await models.load<Omit<Word, "isAnswer"> & { is_answer: boolean }>(
    "kept_words",
    {
      word: "varchar",
      frequency: "double",
      prior: "double",
      is_answer: "boolean",
      ...Object.fromEntries(tileColumns.map((column) => [column, "varchar"])),
    },
    words.map(({ word, frequency, prior, isAnswer }) => {
      const row = { word, frequency, prior, is_answer: isAnswer };
      for (const [i, tile] of tilesOf(word, settings).entries()) Reflect.set(row, tileColumns[i], tile);
      return row;
    }),
  );
}

function ratedWords(words: readonly string[], language: Language, { settings }: Build<"ingest">): Word[] {
  const priors = priorsOf(words, settings.prior, language);
  return words.map((word, i) => ({
    word,
    frequency: language.counts.get(word) ?? null,
    prior: priors[i],
    isAnswer: false,
  }));
}

export async function run(build: Build<"ingest">, models: ModelBuilder): Promise<void> {
  const vocabulary = await readVocabulary(build);
  const { count } = tilerFor(build.settings);
  const english = readEnglish((word) => count(word) === vocabulary.length);
  const guesses = legalGuesses(vocabulary, english, build);
  const language = languageOf(guesses, vocabulary, english, build);
  const rated = ratedWords(guesses, language, build);
  const answers = chooseAnswers(rated, vocabulary, language, build);
  const exclusions = exclude(answers, guesses, vocabulary, build);

  // Nothing so far depends on the history, so that a backtest can go back to any day of it.
  const past = await readPastAnswers(guesses, vocabulary.length, build);
  const { history } = past ?? {};
  const added = history?.added.length ? ratedWords([...history.added, ...guesses], language, build) : [];
  const base = [...rated, ...added.slice(0, history?.added.length)]
    .map((entry) => ({ ...entry, isAnswer: answers.has(entry.word) }))
    .sort((a, b) => byCodePoint(a.word, b.word));
  const words = history ? weighedByHistory(base, history) : base;
  const alphabet = alphabetOf(wordsOf(words), build);

  const usesCounts = language.counts.size > 0;
  await stageRows(words, vocabulary, build, models);
  await models.load(
    "traits",
    {
      word: "varchar",
      level: "integer",
      is_familiar: "boolean",
      is_slur: "boolean",
      base_prior: "double",
      base_role: "varchar",
    },
    traitsOf(base, language, history?.added),
  );
  await models.load("exclusions", { word: "varchar", was_answer: "boolean" }, exclusions);
  await models.load("past_answers", { date: "varchar", answer: "varchar" }, history?.days ?? []);
  await models.load(
    "rejections",
    { source: "varchar", line: "integer", text: "varchar", reason: "varchar" },
    [...vocabulary.lists, ...(usesCounts ? [vocabulary.frequencies] : []), ...(past ? [past] : [])].flatMap(
      ({ input, rejected }) => rejected.map((rejection) => ({ source: input.name, ...rejection })),
    ),
  );
  const facts = {
    length: vocabulary.length,
    guesses: words.length,
    answers: words.filter(({ isAnswer }) => isAnswer).length,
    "uses.frequencies": usesCounts,
    "uses.levels": language.levels !== undefined,
    answers_from: "file" in answerChoice(build.settings.answers) ? "file" : "prior",
    ...(history && { as_of: history.asOf, repeat_rate: repeatRateOf(history) }),
  } satisfies Partial<Facts>;
  build.reporter.note(
    `  ${counted(facts.guesses, "word")} of ${facts.length} tiles, ${counted(facts.answers, "answer")}`,
  );
  Object.assign(models.facts, facts, macroVariables(wordsOf(words), alphabet, build.settings));
}
