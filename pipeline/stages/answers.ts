// Which of the legal words are the answers, before any history is taken in.

import type { Language } from "../game/prior.ts";
import { optionText, UserError } from "../support/errors.ts";
import { withoutSecrets } from "../support/node/paths.ts";
import { counted, grouped } from "../support/text.ts";
import { answerChoice } from "./options.ts";
import type { Build } from "./stage.ts";
import { type Vocabulary, wordsFor } from "./vocabulary.ts";

export interface Word {
  word: string;
  frequency: number | null;
  prior: number;
  isAnswer: boolean;
}

interface Exclusion {
  word: string;
  was_answer: boolean;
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

export function chooseAnswers(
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
export function exclude(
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
      `${withoutSecrets(excludeAnswers)} excludes every answer. Shorten it, or widen ${optionText("answers")}.`,
    );
  }
  build.reporter.note(
    `  Excluded ${counted(exclusions.filter(({ was_answer }) => was_answer).length, "answer")}`,
  );
  return exclusions;
}
