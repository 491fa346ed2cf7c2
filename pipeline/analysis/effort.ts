// The effort policy: how hard to search a game, and what to prove. It goes by an estimate of the cost, and never by
// the clock or by whose lists they are, so the same game gets the same figures on every machine.

import { familiesOf } from "../game/families.ts";
import { type GameSpec, isWeighted } from "../game/spec.ts";
import { power } from "../support/numbers.ts";

export interface Effort {
  /** How many guesses to try at each step. Zero tries all, and so proves the result. */
  width: number;
  /** A narrow search then takes a third less time, and may find other totals. */
  isHasty?: boolean;
  /** Whether turns have been played, so that many guesses are alike. */
  isMidGame?: boolean;
  /** The cap on the search's caches. */
  megabytes?: number;
}

/** What may be spent without being asked. Tests give a smaller one. */
export const USUAL_BUDGET = {
  /** Up to this many pairs of a guess and an answer, every opener is searched in full. */
  smallPairs: 10_000,
  /** Up to this many, nothing is cut. */
  fullPairs: 50_000_000,
  /** How many openers may be the best, by the measures of one turn. */
  leaders: { usual: 40, large: 6 },
  /** The highest `proofCost` of a build. It is about a minute on two cores. */
  proofCost: 1.2e11,
  /** The games in a sampled run of the simulate stage. */
  sampledGames: 100_000,
  /** The casual player's games against each answer in one batch, for a leading opener and for any other. */
  casualGames: { leader: 512, other: 24 },
};
export type Budget = typeof USUAL_BUDGET;

/** The cap on a search's caches, unless the user gives another. */
export const USUAL_MEGABYTES = 1024;
/** Enough for searches of named openers, which come back to little. */
const SCORING_MEGABYTES = 128;

export const EXACT: Effort = { width: 0 };
export const BUILD_PROOF: Effort = { width: 0, megabytes: 768 };
export const MID_GAME_PROOF: Effort = { width: 0, isMidGame: true, megabytes: 256 };

type Words = Pick<GameSpec, "guesses" | "answers">;
const pairsIn = ({ guesses, answers }: Words): number => guesses.length * answers.length;

/** A cache is cleared before each search, so a tiny game gets a tiny one. */
const PAIRS_PER_MEGABYTE = 200;

export const cacheBytesFor = (game: Words, { megabytes = SCORING_MEGABYTES }: Effort): number =>
  Math.min(megabytes, Math.ceil(pairsIn(game) / PAIRS_PER_MEGABYTE)) * 2 ** 20;

export function sizeOf(game: Words, budget: Budget): "small" | "usual" | "large" {
  if (pairsIn(game) <= budget.smallPairs) return "small";
  return pairsIn(game) <= budget.fullPairs ? "usual" : "large";
}

/** The share of the usual work that the game can afford. */
export const affordableShare = (game: Words, budget: Budget): number =>
  Math.min(budget.fullPairs / pairsIn(game), 1);

export const leaderCount = (game: Words, budget: Budget): number =>
  ({ small: Number.POSITIVE_INFINITY, ...budget.leaders })[sizeOf(game, budget)];

export const leaderEffort = (game: Words, budget: Budget): Effort => ({
  width: { small: 0, usual: 100, large: 8 }[sizeOf(game, budget)],
  isHasty: true,
});

/** For any other opener. Hard mode has few ways past each trap, so a search must be wider to find one. */
export const scoringEffort = (game: GameSpec, budget: Budget): Effort => ({
  width: { small: 0, usual: game.mode === "normal" ? 10 : 40, large: 8 }[sizeOf(game, budget)],
  isHasty: true,
});

/** For a few openers, or for fixed pairs, which leave small groups. */
export const closestEffort = (game: GameSpec, budget: Budget): Effort =>
  sizeOf(game, budget) === "large" ? scoringEffort(game, budget) : EXACT;

/** The cost grows tenfold with each quarter of a guess past this mean. These three are fitted: see docs/search.md. */
const EASY_MEAN = 3.45;
const GROWTH_PER_GUESS = 10_000;
const COST_OF_WEIGHTS = 3.5;

/** The cost of proving which opener is best, where a narrow search has reached `mean`. */
export function proofCost(game: GameSpec, mean: number): number {
  const depth = power(GROWTH_PER_GUESS, Math.max(mean - EASY_MEAN, 0));
  return pairsIn(game) * game.answers.length * depth * (isWeighted(game) ? COST_OF_WEIGHTS : 1);
}

/** Hard mode is a side result, so it gets this share of the budget. */
const HARD_MODE_SHARE = 0.1;

export const affordsProof = (game: GameSpec, mean: number, budget: Budget): boolean =>
  proofCost(game, mean) <= budget.proofCost * (game.mode === "normal" ? 1 : HARD_MODE_SHARE);

// What to spend on an opener for which a search has found no sure win.

/** With a larger family, as short words have, games run so long that a wide search of them would not end. */
const MOST_IN_FAMILY = 10;

export const isFullOfTraps = ({ answers, tiling }: GameSpec): boolean =>
  familiesOf(answers, tiling)[0]?.words.length > MOST_IN_FAMILY;

/** Past either, traps are everywhere, and looking into them all would take longer than the rest of a build. */
const SECOND_LOOKS = { mostOpeners: 40, mostAnswers: 4000 };

export const affordsSecondLooks = (game: GameSpec, openers: number, budget: Budget): boolean =>
  openers <= SECOND_LOOKS.mostOpeners &&
  sizeOf(game, budget) !== "large" &&
  game.answers.length <= SECOND_LOOKS.mostAnswers &&
  !isFullOfTraps(game);

/** The width at which to search games that run past the limit, where `width` is that of the search within it. */
export const runOnWidth = (game: GameSpec, width: number): number =>
  isFullOfTraps(game) ? (game.mode === "normal" ? 4 : 2) : width;

/** Past both of these, even a small game takes many seconds. */
const QUICK_TO_SETTLE = { mean: 5.5, answers: 50 };
/** One opener is quicker to settle than the best is to prove, so its game may cost this many budgets. */
const SETTLING_ALLOWANCE = 3;

/** Whether to find an opener's exact mean with games run on, where a narrow search has reached `mean`. */
export const affordsSettling = (game: GameSpec, mean: number, budget: Budget): boolean =>
  sizeOf(game, budget) === "small"
    ? mean <= QUICK_TO_SETTLE.mean || game.answers.length <= QUICK_TO_SETTLE.answers
    : proofCost(game, mean) <= SETTLING_ALLOWANCE * budget.proofCost && !isFullOfTraps(game);
