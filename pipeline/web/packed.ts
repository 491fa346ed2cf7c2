// A lexicon as plain data, small enough to go inside a page. Word counts are left out.
import type { AnswerHistory } from "../game/history.ts";
import { lexiconKnowing } from "../game/history.ts";
import { familiarWords, type Lexicon, lexiconOf } from "../game/lexicon.ts";

const IS = { answer: 1, familiar: 2 };

export interface PackedLexicon {
  words: readonly string[];
  priors: number[];
  /** A digit per word, which is the sum of what it `IS`. */
  traits: string;
  excluded: [string, boolean][];
  settings: Omit<Lexicon, "entries" | "words" | "length" | "excluded" | "familiar" | "history">;
  /** The priors and the answers above are those before it. */
  history?: AnswerHistory;
}

export function packed(lexicon: Lexicon): PackedLexicon {
  const { entries: weighed, words, length: _, excluded, familiar: __, history: known, ...settings } = lexicon;
  const { baseEntries: entries = weighed, ...history } = known ?? {};
  const familiar = familiarWords(lexicon);
  const traits = entries.map(
    ({ word, isAnswer }) => (isAnswer ? IS.answer : 0) + (familiar.has(word) ? IS.familiar : 0),
  );
  return {
    words,
    priors: entries.map(({ prior }) => prior),
    traits: traits.join(""),
    excluded: [...excluded],
    settings,
    history: known && (history as AnswerHistory),
  };
}

export function unpacked({ words, priors, traits, excluded, settings, history }: PackedLexicon): Lexicon {
  const has = (i: number, trait: number): boolean => (Number(traits[i]) & trait) !== 0;
  const lexicon = lexiconOf(
    words.map((word, i) => ({ word, prior: priors[i], frequency: null, isAnswer: has(i, IS.answer) })),
    { ...settings, excluded: new Map(excluded), familiar: words.filter((_, i) => has(i, IS.familiar)) },
  );
  return lexiconKnowing(lexicon, history);
}
