// The effort policy: how hard to search a game, and what to prove. It goes by an estimate of the cost, and never by
// the clock or by whose lists they are, so the same game gets the same figures on every machine.

import { familiesOf } from "../game/families.ts";
import { type GameSpec, isWeighted } from "../game/spec.ts";
import { tilesOf } from "../game/tiles.ts";
import { power } from "../support/numbers.ts";

export interface Effort {
  /** How many guesses to try at each step. Zero tries all, and so proves the result. */
  width: number;
  /** Whether the guesses to try come from the screen, which is far quicker than counting the groups of all. */
  isScreened?: boolean;
  /** Whether no win within the limit is looked for, so that games simply run to their end. */
  runsOn?: boolean;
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
  /** The highest `scoringCost` of a first round of all words. It is about 15 seconds on two cores. */
  scoringCost: 4e7,
  /** How many of the best openers get a close look. The rounds before it take more. */
  closeLooks: 100,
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

/** Where games run long, searching them and playing them takes about this many times as much work. */
const COST_OF_LONG_GAMES = 2.5;

/** Below this share of the pairs that a game may have in full, even long games are soon done. */
const QUICK_SHARE = 0.1;

/** The share of the usual openers that get more than a quick look. */
function studiedShare(game: GameSpec, budget: Budget): number {
  const isSlow = pairsIn(game) > QUICK_SHARE * budget.fullPairs && isFullOfTraps(game);
  return affordableShare(game, budget) / (isSlow ? COST_OF_LONG_GAMES : 1);
}

/** In a large game, each word that is studied costs more too. */
export const shareOfWords = (game: GameSpec, budget: Budget): number =>
  studiedShare(game, budget) * affordableShare(game, budget);

// Scoring many openers, in rounds.

export const screened = (width: number): Effort => ({ width, isScreened: true });

const CLOSE_WIDTH = 48;

/** For the few openers that lead, or that a user names. */
export const closeLook = (game: Words, budget: Budget): Effort =>
  sizeOf(game, budget) === "small" ? EXACT : screened(CLOSE_WIDTH);

export const isCloseLook = ({ width }: Effort): boolean => width === 0 || width >= CLOSE_WIDTH;

/** Past this length, a pattern no longer fits in a byte. */
const LONGEST_SHORT_WORD = 5;

/** The time for one opener. The factors are fitted: see docs/search.md. */
function scoringCost(game: GameSpec, { width, runsOn }: Effort): number {
  const isLong = tilesOf(game.answers[0], game.tiling).length > LONGEST_SHORT_WORD;
  const factors = (isLong ? 1.7 : 1) * (runsOn ? COST_OF_LONG_GAMES : 1) * (isWeighted(game) ? 1.3 : 1);
  return ((game.answers.length * (4 + width)) / 8) * factors;
}

/** A game's first round takes the widest of these that it can afford. */
const FIRST_WIDTHS = [16, 4, 2];
/** Hard mode has few ways past each trap, so a search must be wider to find one. */
const FIRST_HARD_WIDTH = 8;
const MIDDLE = { width: 16, perCloseLook: 4 };
/** To score every word, the narrowest first round may cost this many budgets. */
const ALLOWANCE_FOR_ALL = 2.5;
/** A large game gets fewer openers in a round, but never fewer than this. */
const LEAST_IN_A_ROUND = 4;
const HARD_CLOSE_SHARE = 0.25;

export interface Round {
  effort: Effort;
  /** How many openers it takes. */
  count: number;
}

/** The rounds in which `count` openers are scored. Where most of them have no sure win, the game `runsOn`. */
export function roundsFor(game: GameSpec, count: number, runsOn: boolean, budget: Budget): Round[] {
  if (sizeOf(game, budget) === "small") return [{ effort: EXACT, count }];
  const early = (width: number): Effort => ({ ...screened(width), ...(runsOn && { runsOn }) });
  const close = budget.closeLooks * studiedShare(game, budget);
  const some = (share: number): number =>
    Math.max(Math.round(share * close), Math.min(LEAST_IN_A_ROUND, budget.closeLooks));
  if (game.mode !== "normal")
    return [
      { effort: early(FIRST_HARD_WIDTH), count },
      { effort: screened(CLOSE_WIDTH), count: some(HARD_CLOSE_SHARE) },
    ];
  const affordable = (width: number): number => budget.scoringCost / scoringCost(game, early(width));
  const width = FIRST_WIDTHS.find((one) => affordable(one) >= count) ?? Math.min(...FIRST_WIDTHS);
  const first =
    ALLOWANCE_FOR_ALL * affordable(width) >= count
      ? count
      : Math.max(Math.ceil(affordable(width)), LEAST_IN_A_ROUND);
  return [
    { effort: early(width), count: first },
    ...(width < MIDDLE.width ? [{ effort: early(MIDDLE.width), count: some(MIDDLE.perCloseLook) }] : []),
    { effort: screened(CLOSE_WIDTH), count: some(1) },
  ];
}

/** For a few openers that are compared. */
export const closestLook = (game: Words, budget: Budget): Effort =>
  sizeOf(game, budget) === "large" ? screened(CLOSE_WIDTH) : EXACT;

/** For some hundreds of fixed pairs. They leave small groups, which are quick to settle unless they hold traps. */
export const lookAtPairs = (game: GameSpec, budget: Budget): Effort =>
  isFullOfTraps(game) ? closeLook(game, budget) : closestLook(game, budget);

/** For finding the leaders among the most promising openers, where there are no scores to go by. */
export const narrowSearch = (game: Words, budget: Budget): Effort => ({
  width: { small: 0, usual: 100, large: 8 }[sizeOf(game, budget)],
});

/** The same, where games may run on. */
export const narrowRunOn = (game: GameSpec, budget: Budget): Effort =>
  isFullOfTraps(game) ? { width: game.mode === "normal" ? 4 : 2 } : narrowSearch(game, budget);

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

const MOST_MADE_EXACT = { normal: 8, hard: 3 };

/** How many of the best openers get their exact totals. They are fewer where a proof is out of reach. */
export const exactCount = (game: GameSpec, mean: number, budget: Budget): number =>
  Math.floor(
    MOST_MADE_EXACT[game.mode === "normal" ? "normal" : "hard"] *
      Math.min(budget.proofCost / proofCost(game, mean), 1),
  );

// What to spend on an opener for which a search has found no sure win.

/** With a larger family, as short words have, games run so long that a wide search of them would not end. */
const MOST_IN_FAMILY = 10;

const largestFamily = ({ answers, tiling }: GameSpec): number =>
  familiesOf(answers, tiling)[0]?.words.length ?? 0;

export const isFullOfTraps = (game: GameSpec): boolean => largestFamily(game) > MOST_IN_FAMILY;

/** For games that run past the limit, where `effort` is that of the search within it. */
export const runOnEffort = ({ width }: Effort): Effort => screened(width || CLOSE_WIDTH);

/** Past this mean, even a small game takes many seconds, unless it has few answers and no larger family. */
const QUICK_TO_SETTLE = { mean: 5.5, answers: 50, family: 14 };
/** One opener is quicker to settle than the best is to prove, so its game may cost this many budgets. */
const SETTLING_ALLOWANCE = 3;

/** Whether to find an opener's exact mean with games run on, where a narrow search has reached `mean`. */
export const affordsExact = (game: GameSpec, mean: number, budget: Budget): boolean =>
  sizeOf(game, budget) === "small"
    ? mean <= QUICK_TO_SETTLE.mean ||
      (game.answers.length <= QUICK_TO_SETTLE.answers && largestFamily(game) <= QUICK_TO_SETTLE.family)
    : proofCost(game, mean) <= SETTLING_ALLOWANCE * budget.proofCost && !isFullOfTraps(game);

// The most wins within some guesses.

/** Each guess past the third multiplies the work of a full search by about this share of the guesses. */
const SHARE_TRIED = 0.01;
/** A narrow search for four tries this many guesses at each step. With more turns to fill, it tries fewer. */
const WINS_WIDTHS = [1000, 200, 30, 8];

/** Up to three, it is always a full search. `openers` is how many are to be searched. */
export function winsWidth(game: GameSpec, within: number, openers: number, budget: Budget): number {
  const turnsPastThree = Math.min(within, game.answers.length) - 3;
  if (turnsPastThree <= 0 || sizeOf(game, budget) === "small") return 0;
  const cost = openers * pairsIn(game) * power(SHARE_TRIED * game.guesses.length, turnsPastThree);
  if (cost <= budget.proofCost) return 0;
  const width = WINS_WIDTHS[Math.min(turnsPastThree, WINS_WIDTHS.length) - 1];
  const share = shareOfWords(game, budget) / (isWeighted(game) ? 2 : 1);
  return Math.max(Math.ceil(width * share), Math.min(...WINS_WIDTHS));
}

/** A build seeks the best word for a three among this many of the most promising, unless it is to prove it. */
export const lookForThree = (game: Words, budget: Budget): Effort =>
  sizeOf(game, budget) === "small"
    ? EXACT
    : { width: Math.ceil(2 * budget.closeLooks * affordableShare(game, budget)) };
