// What several calls must tell the user, because it changes what their figures mean.

import type { Mode } from "../game/colours.ts";
import { lexiconWith, wordsOf } from "../game/lexicon.ts";
import { playedOpener, refusePairsIn, wordsOfOpener } from "../game/openers.ts";
import { EXCLUDED_MARKDOWN } from "../game/pools.ts";
import { optionText } from "../support/errors.ts";
import { listed } from "../support/text.ts";
import type { Call } from "./call.ts";

export function warnIfUnlisted(word: string, { lexicon, reporter }: Call): void {
  if (lexicon.words.includes(word)) return;
  reporter.warn(`${word} is not in the dictionary that is used here. It is played all the same.`);
}

/** A game must accept its own answer. So the dictionary gets any of these that it lacks, among its rarest words. */
export function withAnswersAdded(answers: readonly string[], call: Call): Call {
  const { lexicon, reporter } = call;
  const dictionary = new Set(lexicon.words);
  const added = [...new Set(answers)].filter((word) => !dictionary.has(word));
  if (added.length === 0) return call;
  const [is, it] = added.length > 1 ? ["are", "each is"] : ["is", "it is"];
  reporter.warn(
    `${listed(added, 20)} ${is} not in the dictionary, so ${it} added this once, as a rare word.`,
  );
  return { ...call, lexicon: lexiconWith(lexicon, added) };
}

/** The distinct openers of `--opener`, and all the words in them. */
export function openersOf(
  given: readonly string[],
  mode: Mode,
  call: Call,
): { openers: string[]; words: string[] } {
  const openers = [...new Set(given.map((text) => playedOpener(text, call.lexicon)))];
  const played = openers.flatMap((opener) => wordsOfOpener(opener, call.lexicon));
  if (played.length > openers.length) refusePairsIn(mode);
  const words = [...new Set(played)];
  for (const word of words) warnIfUnlisted(word, call);
  return { openers, words };
}

export function warnOfExcluded(words: readonly { word: string }[], { lexicon, reporter }: Call): void {
  const past = new Set(lexicon.history?.days.map(({ answer }) => answer));
  const marked = wordsOf(words).filter((word) => lexicon.excluded.has(word) && !past.has(word));
  if (marked.length === 0) return;
  reporter.warn(
    `Words that ${optionText("excludeAnswers")} took out count as ${EXCLUDED_MARKDOWN} times less likely, not as impossible, ` +
      `since a game may reuse an answer: ${listed(marked, 5)}. For past answers, the pipeline's ${optionText("history")} does better.`,
  );
}
