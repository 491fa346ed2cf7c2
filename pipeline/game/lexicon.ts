import { optionText, UserError } from "../support/errors.ts";
import { counted } from "../support/text.ts";
import type { Rule } from "./colours.ts";
import type { AnswerHistory } from "./history.ts";
import { byCodePoint, foldWord, type Tiling, tileKey, tilesOf } from "./tiles.ts";

/** Wordle's limit, and so the default. */
export const USUAL_GUESSES = 6;
/** The highest limit that can be set. The search's memory is sized for it. */
export const MOST_GUESSES = 20;

export interface Entry {
  word: string;
  tiles: readonly string[];
  prior: number;
  frequency: number | null;
  isAnswer: boolean;
}

/** A game's words, and the options that it is played by. */
export interface Lexicon {
  /** In code point order. */
  entries: readonly Entry[];
  /** The same, as text. */
  words: readonly string[];
  length: number;
  tiling: Tiling;
  rule: Rule;
  /** The guesses that the game allows. Simulated games run on, and count as failures. */
  maxGuesses: number;
  greenWeight: number;
  seed: number;
  weighsAnswers: boolean;
  hasOwnAnswers: boolean;
  /** The words of `--exclude-answers`, each with whether it was an answer until then. */
  excluded: ReadonlyMap<string, boolean>;
  /** The entries allow for it already. `baseEntries` are the same words with the priors and answers that they had before. */
  history?: AnswerHistory & { baseEntries: readonly Entry[] };
  /** They are legal, but are chosen only where no other word does as well. */
  slurs: readonly string[];
  /** The words that most people know. There are none where nothing says which those are. */
  familiar: readonly string[];
  /** What is known of the first turn, which takes the longest to work out, by `openingKey`. */
  openings?: Readonly<Record<string, readonly Opening[]>>;
}

/** A first guess as the `expected` strategy sees it. */
export interface Opening {
  word: string;
  /** The guesses to go, this one included: with the penalty for the risk of losing, and without. */
  score: number;
  toGo: number;
}

export interface Candidate extends Entry {
  /** How much the player believes in it, relative to the rest of the pool. */
  weight: number;
}

export const wordsOf = (entries: readonly { word: string }[]): string[] => entries.map(({ word }) => word);

/** The entries must come in code point order. */
export function lexiconOf(
  listed: readonly Omit<Entry, "tiles">[],
  settings: Omit<Lexicon, "entries" | "words" | "length">,
): Lexicon {
  const entries = listed.map(({ word, prior, frequency, isAnswer }) => ({
    word,
    tiles: tilesOf(word, settings.tiling),
    prior,
    frequency,
    isAnswer,
  }));
  return { ...settings, entries, words: wordsOf(entries), length: entries[0].tiles.length };
}

/** The same lexicon with these further words, which are as rare as its rarest. */
export function lexiconWith(lexicon: Lexicon, words: readonly string[]): Lexicon {
  const prior = lexicon.entries.reduce((least, entry) => Math.min(least, entry.prior), 1);
  const added = words.map((word) => ({ word, prior, frequency: null, isAnswer: false }));
  const entries = [...lexicon.entries, ...added].sort((a, b) => byCodePoint(a.word, b.word));
  return lexiconOf(entries, { ...lexicon, openings: undefined });
}

/** The same lexicon without these words. */
export function lexiconWithout(lexicon: Lexicon, words: readonly string[]): Lexicon {
  if (words.length === 0) return lexicon;
  const entries = lexicon.entries.filter(({ word }) => !words.includes(word));
  return { ...lexicon, entries, words: wordsOf(entries), openings: undefined };
}

const spellings = new WeakMap<readonly Entry[], Map<string, string>>();

/** The dictionary's word with the same tiles as a folded one, or else that word itself. */
export function spellingOf(word: string, { entries, tiling }: Lexicon): string {
  if (!spellings.has(entries)) {
    const unlike = entries.filter((entry) => /[^ -~]/.test(entry.word));
    spellings.set(entries, new Map(unlike.map((entry) => [entry.tiles.join(""), entry.word])));
  }
  const key = tileKey(word, tiling);
  return (
    spellings.get(entries)?.get(key) ??
    (key !== word && entries.some((entry) => entry.word === key) ? key : word)
  );
}

/** A word as the user typed it, as the dictionary spells it. It need not be there, but must have the game's length. */
export function playedWord(text: string, lexicon: Lexicon, role = "guess"): string {
  const { length, tiling } = lexicon;
  const word = foldWord(text.trim(), tiling.locale);
  const { length: tiles } = tilesOf(word, tiling);
  if (tiles === length) return spellingOf(word, lexicon);
  const isTurn = role === "opener" && word.includes(":");
  const hint = isTurn
    ? ` Put played turns before ${optionText("opener")}.`
    : word.includes(",")
      ? " Put spaces between words."
      : "";
  throw new UserError(
    `The ${role} "${text}" has ${counted(tiles, "tile")}, and this game's words have ${length}.${hint}`,
  );
}

// The familiar words are those that most people know.

/** Where no list says which words people know, this many of the commonest count as familiar. */
const FAMILIAR_WORDS = 2500;

/** The commonest words by their counts or priors, with any that tie. A word that was never used is not among them. */
export function commonestWords(uses: readonly [word: string, use: number][]): string[] {
  const least = uses.map(([, use]) => use).sort((a, b) => b - a)[FAMILIAR_WORDS - 1] ?? 0;
  return uses.flatMap(([word, use]) => (use > 0 && use >= least ? word : []));
}

const sets = new WeakMap<Lexicon["familiar"], ReadonlySet<string>>();

export function familiarWords({ familiar }: Lexicon): ReadonlySet<string> {
  if (!sets.has(familiar)) sets.set(familiar, new Set(familiar));
  return sets.get(familiar) as ReadonlySet<string>;
}

/** Refuses a call for familiar words in a game that has none. */
export function checkFamiliar({ familiar }: Lexicon, isWanted: boolean | undefined): void {
  if (!isWanted || familiar.length > 0) return;
  throw new UserError(
    `Nothing says which of this game's words are familiar. Leave out ${optionText("familiar")}, or give the game word counts: ` +
      `${optionText("frequencies")} in the pipeline, or \`priors\` in createGame.`,
  );
}
