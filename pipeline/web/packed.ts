// A lexicon as plain data, small enough to go inside a page. Word counts are left out.
import { familiarWords, type Lexicon, lexiconOf } from "../game/lexicon.ts";

const IS = { answer: 1, familiar: 2 };

export interface PackedLexicon {
  words: readonly string[];
  priors: number[];
  /** A digit per word, which is the sum of what it `IS`. */
  traits: string;
  excluded: [string, boolean][];
  settings: Omit<Lexicon, "entries" | "words" | "length" | "excluded" | "familiar">;
}

export function packed(lexicon: Lexicon): PackedLexicon {
  const { entries, words, length: _, excluded, familiar: __, ...settings } = lexicon;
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
  };
}

export function unpacked({ words, priors, traits, excluded, settings }: PackedLexicon): Lexicon {
  const has = (i: number, trait: number): boolean => (Number(traits[i]) & trait) !== 0;
  return lexiconOf(
    words.map((word, i) => ({ word, prior: priors[i], frequency: null, isAnswer: has(i, IS.answer) })),
    { ...settings, excluded: new Map(excluded), familiar: words.filter((_, i) => has(i, IS.familiar)) },
  );
}
