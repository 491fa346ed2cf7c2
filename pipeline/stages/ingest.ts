import { commonestWords } from "../game/lexicon.ts";
import { FAMILIAR_LEVEL, isSlur, type Language, priorsOf } from "../game/prior.ts";
import { byCodePoint, tilerFor, tilesOf } from "../game/tiles.ts";
import { defaultSources } from "../sources/defaults.ts";
import { LIMITS } from "../sources/index.ts";
import { optionText, UserError } from "../support/errors.ts";
import { counted, grouped, listed } from "../support/text.ts";
import type { Facts } from "../warehouse/facts.ts";
import { macroVariables } from "../warehouse/macro-variables.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import { type English, isEnglish, readEnglish } from "./english.ts";
import type { Input } from "./inputs.ts";
import { answerChoice } from "./options.ts";
import type { Build } from "./stage.ts";
import { readVocabulary, type Vocabulary } from "./vocabulary.ts";

/** Counts for less than this share of the words are worth a warning. */
const LEAST_COVERAGE = 0.25;
/** Where more of the words have a capital, as German nouns do, a capital does not mark a name. */
const MOST_NAMES = 1 / 3;

interface Word {
  word: string;
  frequency: number | null;
  prior: number;
}

interface Traits {
  word: string;
  level: number | null;
  is_familiar: boolean;
  is_slur: boolean;
}

interface Exclusion {
  word: string;
  was_answer: boolean;
}

function wordsFor(role: Input["role"], { lists }: Vocabulary): Set<string> {
  return new Set(lists.flatMap(({ input, kept }) => (input.role === role ? kept : [])));
}

/** The default dictionary also takes the words that are newer than Scrabble's, such as "emoji". */
function legalGuesses(
  vocabulary: Vocabulary,
  english: English,
  { settings, reporter }: Build<"ingest">,
): { words: string[]; alphabet: Set<string> } {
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
  const words = [...dictionary, ...added].sort(byCodePoint);
  const alphabet = new Set(words.flatMap((word) => tilesOf(word, settings)));
  if (alphabet.size > LIMITS.alphabet) {
    throw new UserError(
      `The words use ${grouped(alphabet.size)} different tiles, and the limit is ${grouped(LIMITS.alphabet)}. ` +
        `Name the tiles that you want with ${optionText("alphabet")}.`,
    );
  }
  return { words, alphabet };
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

function traitsOf(words: Word[], { levels, isSlur, isDoubtful }: Language): Traits[] {
  const commonest = new Set(
    levels ? [] : commonestWords(words.map(({ word, frequency }) => [word, frequency ?? 0])),
  );
  return words.map(({ word }) => {
    const level = levels?.get(word) ?? null;
    const isKnown = commonest.has(word) || (level !== null && level <= FAMILIAR_LEVEL);
    return { word, level, is_familiar: isKnown && !isSlur(word) && !isDoubtful(word), is_slur: isSlur(word) };
  });
}

/** Refuses to choose `top` words where too few have a count, since the alphabet would then choose the rest. */
function checkChoice(top: number, words: Word[], { levels }: Language, { settings }: Build<"ingest">): void {
  const used = words.filter(({ frequency }) => frequency).length;
  if (top >= words.length || used >= top || (used > 0 && levels && settings.prior === "likely")) return;
  const [cause, remedy] =
    used === 0
      ? ["there are no word counts to choose by", `Give ${optionText("frequencies")}`]
      : [
          `only ${grouped(used)} of them have a count to choose by`,
          `Give fuller ${optionText("frequencies")}, or ${optionText("answers")} top:${used}`,
        ];
  throw new UserError(
    `The answers are to be the likeliest ${grouped(top)} of the ${counted(words.length, "word")}, but ${cause}. ` +
      `${remedy}, or ${optionText("answers")} all, or a file of answers.`,
  );
}

function chooseAnswers(
  words: Word[],
  vocabulary: Vocabulary,
  language: Language,
  build: Build<"ingest">,
): Set<string> {
  const { settings, reporter, named } = build;
  const choice = answerChoice(settings.answers);
  if ("file" in choice) return wordsFor("answers", vocabulary);
  const takesAll = language.counts.size === 0 && !named.includes("answers");
  if (takesAll)
    reporter.warn(
      `  There are no word counts, so every word is an answer. To choose some, give ${optionText("frequencies")} or ${optionText("answers")}.`,
    );
  // The most frequent words of the user's own list are taken as they are, as a study would take them.
  const takesSlurs =
    settings.answers === "all" || (settings.dictionary.length > 0 && settings.prior === "frequency");
  const polite = words.filter(({ word }) => takesSlurs || !language.isSlur(word));
  const eligible = polite.length > 0 ? polite : words;
  if (!takesAll) checkChoice(choice.top, eligible, language, build);
  const ranked = eligible.toSorted((a, b) => b.prior - a.prior || (b.frequency ?? -1) - (a.frequency ?? -1));
  return new Set(ranked.slice(0, takesAll ? undefined : choice.top).map(({ word }) => word));
}

/** Takes the excluded words out of `answers`, and returns them. */
function exclude(
  answers: Set<string>,
  guesses: string[],
  vocabulary: Vocabulary,
  build: Build<"ingest">,
): Exclusion[] {
  const { excludeAnswers } = build.settings;
  if (!excludeAnswers) return [];
  const named = wordsFor("exclude-answers", vocabulary);
  const exclusions = guesses
    .filter((word) => named.has(word))
    .map((word) => ({ word, was_answer: answers.delete(word) }));
  if (answers.size === 0) {
    throw new UserError(
      `${excludeAnswers} excludes every answer. Shorten it, or widen ${optionText("answers")}.`,
    );
  }
  build.reporter.note(
    `  Excluded ${counted(exclusions.filter(({ was_answer }) => was_answer).length, "answer")}`,
  );
  return exclusions;
}

async function stageRows(
  words: Word[],
  answers: Set<string>,
  vocabulary: Vocabulary,
  { settings }: Build<"ingest">,
  models: ModelBuilder,
): Promise<void> {
  const tileColumns = Array.from({ length: vocabulary.length }, (_, i) => `l${i + 1}`);
  await models.load<Word & { is_answer: boolean }>(
    "kept_words",
    {
      word: "varchar",
      frequency: "double",
      prior: "double",
      is_answer: "boolean",
      ...Object.fromEntries(tileColumns.map((column) => [column, "varchar"])),
    },
    words.map(({ word, frequency, prior }) => {
      const row = { word, frequency, prior, is_answer: answers.has(word) };
      for (const [i, tile] of tilesOf(word, settings).entries()) Reflect.set(row, tileColumns[i], tile);
      return row;
    }),
  );
}

export async function run(build: Build<"ingest">, models: ModelBuilder): Promise<void> {
  const vocabulary = await readVocabulary(build);
  const { count } = tilerFor(build.settings);
  const english = readEnglish((word) => count(word) === vocabulary.length);
  const { words: guesses, alphabet } = legalGuesses(vocabulary, english, build);
  const language = languageOf(guesses, vocabulary, english, build);
  const priors = priorsOf(guesses, build.settings.prior, language);
  const words = guesses.map((word, i) => ({
    word,
    frequency: language.counts.get(word) ?? null,
    prior: priors[i],
  }));
  const answers = chooseAnswers(words, vocabulary, language, build);
  const exclusions = exclude(answers, guesses, vocabulary, build);
  const usesCounts = language.counts.size > 0;
  const traits = traitsOf(words, language);

  await stageRows(words, answers, vocabulary, build, models);
  await models.load(
    "traits",
    { word: "varchar", level: "integer", is_familiar: "boolean", is_slur: "boolean" },
    traits,
  );
  await models.load("exclusions", { word: "varchar", was_answer: "boolean" }, exclusions);
  await models.load(
    "rejections",
    { source: "varchar", line: "integer", text: "varchar", reason: "varchar" },
    [...vocabulary.lists, ...(usesCounts ? [vocabulary.frequencies] : [])].flatMap(({ input, rejected }) =>
      rejected.map((rejection) => ({ source: input.name, ...rejection })),
    ),
  );

  build.reporter.note(
    `  ${counted(words.length, "word")} of ${vocabulary.length} tiles, ${counted(answers.size, "answer")}`,
  );
  const facts: Partial<Facts> = {
    length: vocabulary.length,
    guesses: words.length,
    answers: answers.size,
    "uses.frequencies": usesCounts,
    "uses.levels": language.levels !== undefined,
    answers_from: "file" in answerChoice(build.settings.answers) ? "file" : "prior",
  };
  Object.assign(models.facts, facts, macroVariables(guesses, alphabet, build.settings));
}
