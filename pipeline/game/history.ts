// What a game's past answers say about its next one.

import { daysBetween } from "../support/dates.ts";
import { sum } from "../support/numbers.ts";
import type { Entry, Lexicon } from "./lexicon.ts";
import { wordsOf } from "./lexicon.ts";
import { roundedPrior } from "./prior.ts";

/** The repeat rate is estimated from at least this many of the latest answers. It was chosen with Wordle's history in view. */
const RECENT_ANSWERS = 90;
/** A date may be that of another time zone, or of the day on which a game was noted down. */
const DAYS_OF_SLACK = 7;

export interface PastAnswer {
  date: string;
  answer: string;
}

export interface AnswerHistory {
  /** The day that the priors are for. */
  asOf: string;
  /** The answers before that day, by date. */
  days: readonly PastAnswer[];
  /** The repeat rate, unless it is to be estimated. */
  givenRate?: number;
  /** The past answers that no other list has. */
  added: readonly string[];
}

export function repeatRateOf({ days, givenRate }: AnswerHistory): number {
  const seen = new Set<string>();
  const repeats = days.map(({ answer }) => seen.size === seen.add(answer).size);
  // A long time without a repeat is evidence too.
  const recent = repeats.slice(
    Math.max(Math.min(repeats.length - RECENT_ANSWERS, repeats.lastIndexOf(true)), 0),
  );
  // Half a repeat is added, so that a game which has had none yet is not taken to rule them out.
  return givenRate ?? (recent.filter(Boolean).length + 0.5) / (recent.length + 1);
}

/** The words as the history changes them. Each past answer is an answer, and they share the repeat rate equally. */
export function weighedByHistory<Word extends Pick<Entry, "word" | "prior" | "isAnswer">>(
  words: readonly Word[],
  history: AnswerHistory,
): Word[] {
  const past = new Set(history.days.map(({ answer }) => answer));
  const unused = sum(
    words.flatMap(({ word, prior, isAnswer }) => (isAnswer && !past.has(word) ? prior : [])),
  );
  const rate = unused > 0 ? repeatRateOf(history) : 1;
  const [ofPast, ofUnused] = past.size > 0 ? [(rate * (unused || 1)) / past.size, 1 - rate] : [0, 1];
  // No prior may pass 1.
  const scale = Math.max(ofPast, ofUnused);
  return words.map((entry) => {
    const prior = (past.has(entry.word) ? ofPast : entry.prior * ofUnused) / scale;
    return { ...entry, prior: roundedPrior(prior), isAnswer: entry.isAnswer || past.has(entry.word) };
  });
}

/** The lexicon, which must have had no history so far, with this one. */
export function lexiconKnowing(lexicon: Lexicon, history: AnswerHistory | undefined): Lexicon {
  if (!history) return lexicon;
  return {
    ...lexicon,
    entries: weighedByHistory(lexicon.entries, history),
    history: { ...history, baseEntries: lexicon.entries },
  };
}

/** The lexicon as a build would have made it that knew nothing of this day or a later one. */
export function lexiconBefore(lexicon: Lexicon, day: string): Lexicon {
  const { history } = lexicon;
  if (!history || history.days.every(({ date }) => date < day)) return lexicon;
  const days = history.days.filter(({ date }) => date < day);
  const added = history.added.filter((word) => days.some(({ answer }) => answer === word));
  const unknown = new Set(history.added.filter((word) => !added.includes(word)));
  const entries = history.baseEntries.filter(({ word }) => !unknown.has(word));
  return lexiconKnowing(
    { ...lexicon, entries, words: wordsOf(entries), openings: undefined },
    { ...history, asOf: day, days, added },
  );
}

/** The day of a game with this answer. Without a date, it is the last that had that answer, or else the next puzzle's. */
export function dayOfGame({ days, asOf }: AnswerHistory, answer: string, date?: string): string {
  const isNear = (day: string): boolean => !date || Math.abs(daysBetween(day, date)) <= DAYS_OF_SLACK;
  const own = days.filter((day) => day.answer === answer && isNear(day.date)).map((day) => day.date);
  return date && own.includes(date) ? date : (own.at(-1) ?? date ?? asOf);
}
