import type { Mode, Rule } from "./colours.ts";
import type { Candidate, Lexicon } from "./lexicon.ts";
import { poolOf } from "./pools.ts";
import type { Tiling } from "./tiles.ts";

/** All that the solver needs to know of a game, or of the rest of one. It is plain data, and can be sent anywhere. */
export interface GameSpec {
  /** The words that a player may choose, in code point order. */
  guesses: readonly string[];
  /** Words that may be forced on a player, whether or not they are among the guesses. */
  forced: readonly string[];
  /** The words that can be the answer, in code point order. */
  answers: readonly string[];
  /** Per answer: how much the player believes in it, relative to the others. */
  weights: readonly number[];
  /** Per answer: how plausible a word it is, which one strategy scores by. */
  priors: readonly number[];
  /** Words to choose only where no other does as well. They change no exact total. */
  avoided: readonly string[];
  tiling: Tiling;
  rule: Rule;
  mode: Mode;
  /** The guesses that are left before the game is lost. */
  maxGuesses: number;
}

type Chosen = Partial<Pick<GameSpec, "guesses" | "forced" | "rule" | "mode" | "maxGuesses">>;

export function specOf(
  { words, slurs, tiling, rule, maxGuesses }: Lexicon,
  pool: readonly Candidate[],
  chosen: Chosen = {},
): GameSpec {
  return {
    guesses: words,
    forced: [],
    answers: pool.map(({ word }) => word),
    weights: pool.map(({ weight }) => weight),
    priors: pool.map(({ prior }) => prior),
    avoided: slurs,
    tiling,
    rule,
    mode: "normal",
    maxGuesses,
    ...chosen,
  };
}

/** The answers' places, in the order in which the search keeps them. Of equal ones it plays the first, so slurs come last. */
export function heaviestFirst({ answers, weights, avoided }: GameSpec): number[] {
  const slurs = new Set(avoided);
  const isSlur = answers.map((word) => Number(slurs.has(word)));
  return [...weights.keys()].sort((a, b) => weights[b] - weights[a] || isSlur[a] - isSlur[b]);
}

export const totalWeight = ({ weights }: GameSpec): number =>
  weights.reduce((sum, weight) => sum + weight, 0);

export const isWeighted = ({ weights }: GameSpec): boolean => weights.some((weight) => weight !== 1);

export const WEIGHTINGS = ["equal", "prior"] as const;
export type Weighting = (typeof WEIGHTINGS)[number];

export const weightingOf = ({ weighsAnswers }: Lexicon): Weighting => (weighsAnswers ? "prior" : "equal");

/** Twenty guesses for each unit of this still fit in a total. */
const WHOLE_WEIGHT = 2 ** 40;

/** The spec with whole weights, so that totals are exact. Rounding moves a mean by less than 10⁻⁸ per 2,500 answers. */
export function withWholeWeights(spec: GameSpec, weighting: Weighting): GameSpec {
  const { priors } = spec;
  const sum = priors.reduce((total, prior) => total + prior, 0);
  const areEqual = weighting === "equal" || priors.every((prior) => prior === priors[0]);
  return {
    ...spec,
    weights: priors.map((prior) => (areEqual ? 1 : Math.max(Math.round((prior / sum) * WHOLE_WEIGHT), 1))),
  };
}

/** The game from its first turn, as the search takes it. */
export const wholeGame = (lexicon: Lexicon, mode: Mode): GameSpec =>
  withWholeWeights(specOf(lexicon, poolOf(lexicon, "answers"), { mode }), weightingOf(lexicon));
