// The least total of guesses over the answers that fit, or the most wins in time: for the openers given, or for the best ones.

import { fitting } from "../game/candidates.ts";
import type { Turn } from "../game/colours.ts";
import { isLegal } from "../game/colours.ts";
import type { Candidate, Lexicon } from "../game/lexicon.ts";
import { wordsOf } from "../game/lexicon.ts";
import { refusePairsIn } from "../game/openers.ts";
import { MAX_GUESSES_OPTION, MODE_OPTION } from "../game/options.ts";
import { poolOf } from "../game/pools.ts";
import { noWordFits } from "../game/slips.ts";
import type { GameSpec, Weighting } from "../game/spec.ts";
import { WEIGHTINGS, weightingOf, withWholeWeights } from "../game/spec.ts";
import { tilesOf } from "../game/tiles.ts";
import { treeJson, treeText } from "../game/tree.ts";
import { isWin, parseTurns } from "../game/turns.ts";
import { optionText, UserError } from "../support/errors.ts";
import {
  LABEL,
  oneOf,
  optional,
  type Settings,
  SWITCH,
  several,
  TEXT,
  wholeNumber,
  withDefault,
} from "../support/options.ts";
import { counted, listed } from "../support/text.ts";
import { type Call, onQueue, QUEUE_OPTION, TURNS_OPTION } from "./call.ts";
import type { Effort } from "./effort.ts";
import { USUAL_MEGABYTES, winsWidth } from "./effort.ts";
import { evaluate, type Request, type Wanted } from "./evaluator.ts";
import { restOfGame } from "./rest-of-game.ts";
import { type Solution, solutionOf } from "./score.ts";
import { noteQuestion, noteResuming, noteTraps, openersToExplain, warnOfGaps } from "./solve-notes.ts";
import type { Finding } from "./store.ts";
import { openersOf } from "./warnings.ts";
import type { Wins } from "./wins.ts";
import { mostWins } from "./wins.ts";

export const SOLVE_OPTIONS = {
  turns: TURNS_OPTION,
  opener: withDefault(several(LABEL), [], "Solve for these guesses, or fixed pairs such as soare+clint"),
  best: optional(wholeNumber(1), "Find the N best of all guesses", "1, without --opener"),
  pairs: withDefault(SWITCH, false, "Find the best fixed pairs of guesses instead"),
  all: withDefault(SWITCH, false, "Prove the exact score of every guess, which takes hours"),
  within: optional(
    wholeNumber(1),
    "Seek the most wins within N guesses, played turns included, in place of the least mean",
  ),
  weights: optional(oneOf(WEIGHTINGS), "How much each answer counts", "the pipeline's"),
  mode: MODE_OPTION,
  maxGuesses: {
    ...MAX_GUESSES_OPTION,
    help: "Every answer must be found within this many, played turns included [the pipeline's]",
  },
  width: optional(
    wholeNumber(1),
    "Try only N guesses at each step: quick, but no proof",
    "all, unless --within is over 3",
  ),
  tree: optional(TEXT, "Write the best guess's strategy to this file; as nested JSON if it ends in .json"),
  fresh: withDefault(SWITCH, false, "Ignore saved searches"),
  memory: withDefault(wholeNumber(1), USUAL_MEGABYTES, "The cap on the search's caches, in MB"),
  queue: QUEUE_OPTION,
};
type SolveSettings = Settings<typeof SOLVE_OPTIONS>;

function answersLeft(lexicon: Lexicon, turns: Turn[], maxGuesses: number): Candidate[] {
  if (turns.some(isWin)) throw new UserError("The game is won already. Leave out the all-green turn.");
  if (turns.length >= maxGuesses) {
    throw new UserError(
      `All ${counted(maxGuesses, "guess", "guesses")} are played already. Raise ${optionText("maxGuesses")}.`,
    );
  }
  const answers = poolOf(lexicon, "answers", turns);
  if (answers.length > 0) return answers;
  if (fitting(lexicon.entries, turns, lexicon.rule).length === 0) throw noWordFits(lexicon, turns);
  throw new UserError("No word of the answer list fits these turns. `guesswork next` considers all words.");
}

function refuseMixedQuestions({ opener, best, pairs, all, within, mode }: SolveSettings): void {
  if (within !== undefined && (pairs || all)) {
    throw new UserError(
      `${optionText("within")} cannot be given with ${optionText(pairs ? "pairs" : "all")}. Name words or pairs with ${optionText("opener")}, or ask for the ${optionText("best")} N words.`,
    );
  }
  if (best !== undefined && opener.length > 0) {
    throw new UserError(
      `${optionText("best")} searches all words, and ${optionText("opener")} only those named. Give one of them.`,
    );
  }
  if (all && (best !== undefined || pairs || opener.length > 0)) {
    throw new UserError(
      `${optionText("all")} solves for every single word. Give it without ${optionText("best")}, ${optionText("pairs")} and ${optionText("opener")}.`,
    );
  }
  if (pairs && opener.length > 0) {
    throw new UserError(
      `${optionText("pairs")} searches all pairs. To solve for one, leave it out and give ${optionText("opener")} soare+clint.`,
    );
  }
  if (pairs) refusePairsIn(mode);
}

function refuseIllegal(
  words: string[],
  turns: Turn[],
  { mode }: SolveSettings,
  { tiling, rule }: Lexicon,
): void {
  const illegal = words.filter((word) => !isLegal(tilesOf(word, tiling), turns, mode, rule));
  if (illegal.length === 0) return;
  throw new UserError(
    `After these turns, ${mode} mode does not allow ${listed(illegal)}. Change ${optionText("opener")} or ${optionText("mode")}.`,
  );
}

function wantedBy(openers: string[], { best = 1, pairs, all }: SolveSettings): Wanted[] {
  if (openers.length > 0) return openers;
  if (all) return [{ everyWord: true }];
  return [pairs ? { bestPairs: best } : { best }];
}

/** The game that is left to search, and what is asked of it. */
interface Task {
  settings: SolveSettings & { maxGuesses: number; weights: Weighting };
  game: GameSpec;
  openers: string[];
  effort: Effort;
  saves: Request["saves"];
  /** Writes the strategy's games, if a tree is asked for. */
  writeTree?(opener: string, paths: string[][]): Promise<void>;
}

async function taskOf(call: Call, given: SolveSettings): Promise<Task> {
  const { lexicon, reporter } = call;
  const { mode, tree, maxGuesses = lexicon.maxGuesses, weights = weightingOf(lexicon) } = given;
  const settings = { ...given, maxGuesses, weights };
  const write = tree === undefined ? undefined : await call.files.writerFor(tree, optionText("tree"));
  const turns = parseTurns(settings.turns, lexicon);
  const pool = answersLeft(lexicon, turns, maxGuesses);
  refuseMixedQuestions(settings);
  const { openers, words } = openersOf(settings.opener, mode, call);
  refuseIllegal(words, turns, settings, lexicon);
  const game = withWholeWeights(restOfGame(lexicon, { turns, pool, mode }, maxGuesses), weights);
  const width = settings.width !== undefined && settings.width < game.guesses.length ? settings.width : 0;
  const isMidGame = turns.length > 0;
  if (isMidGame)
    reporter.note(
      `${counted(pool.length, "answer")} left.${given.within ? "" : " Totals count the guesses from here."}`,
    );
  const writeTree = async (opener: string, rest: string[][]): Promise<void> => {
    const paths = rest.map((path) => [...wordsOf(turns), ...path]);
    await write?.(/\.json$/i.test(tree ?? "") ? treeJson(paths, lexicon) : treeText(paths));
    reporter.note(`Wrote the strategy for ${opener} to ${tree}`);
  };
  const effort = { width, isMidGame, megabytes: settings.memory };
  const onResume = (known: Finding[]): void => noteResuming(known, settings, game, reporter);
  const saves = { fresh: settings.fresh, onResume };
  return { settings, game, openers, effort, saves, writeTree: write && writeTree };
}

async function solveForMean(call: Call, given: SolveSettings): Promise<Solution[]> {
  const { reporter } = call;
  const { settings, game, openers, effort, saves, writeTree } = await taskOf(call, given);
  const { tree, weights } = settings;
  noteQuestion({ ...settings, ...effort }, reporter);
  const scores = await evaluate(call, game, wantedBy(openers, settings), {
    ...effort,
    wantsStrategy: writeTree !== undefined,
    saves,
  });
  const solutions = scores.map((score) => solutionOf(score, game));
  warnOfGaps(solutions, { ...settings, ...effort }, reporter);
  const best = scores.find(({ paths }) => paths);
  if (best?.paths) await writeTree?.(best.word, best.paths);
  else if (writeTree) reporter.warn(`There is no winning strategy, so ${tree} was not written.`);
  const trapped = openersToExplain(solutions, settings, game, reporter);
  if (trapped.length > 0)
    noteTraps(
      await evaluate(call, game, trapped, { ...effort, scoresLosers: true, settlesLosers: true }),
      settings,
      reporter,
    );
  return weights === "equal"
    ? solutions
    : solutions.map((solution) => ({ ...solution, total_guesses: null }));
}

async function solveForWins(call: Call, given: SolveSettings, limit: number): Promise<Wins[]> {
  const { reporter, budget } = call;
  const { settings, game, openers, effort, saves, writeTree } = await taskOf(call, given);
  const { best = 1, maxGuesses, weights } = settings;
  const within = limit - (maxGuesses - game.maxGuesses);
  if (limit > maxGuesses)
    throw new UserError(
      `The game ends after ${counted(maxGuesses, "guess", "guesses")}. Lower ${optionText("within")}, or raise ${optionText("maxGuesses")}.`,
    );
  if (within < 1)
    throw new UserError(
      `${optionText("within")} counts the played turns too, so no guess is left. Raise it.`,
    );
  noteQuestion({ ...settings, ...effort }, reporter);
  const width =
    settings.width === undefined
      ? winsWidth(game, within, openers.length || game.guesses.length, budget)
      : effort.width;
  const request = { ...effort, width, within, saves, wantsStrategy: writeTree !== undefined };
  const found = await mostWins(call, game, openers.length > 0 ? openers : { best }, request);
  if (found.rows.some(({ status }) => status !== "proven"))
    reporter.note(
      `The search tried only ${counted(width, "guess", "guesses")} at each step, so a lower-bound is reached but not proven to be the most. Raise ${optionText("width")} to try more.`,
    );
  if (found.best) await writeTree?.(found.best.word, found.best.paths);
  return weights === "equal" ? found.rows : found.rows.map((row) => ({ ...row, wins: null }));
}

export function solve(call: Call, settings: SolveSettings): Promise<Solution[] | Wins[]> {
  const { queue, opener, best = 1, pairs, all, width, within } = settings;
  return onQueue<Solution[] | Wins[]>(call, queue, { opener, best, pairs, all, width, within }, (served) =>
    within === undefined ? solveForMean(served, settings) : solveForWins(served, settings, within),
  );
}
