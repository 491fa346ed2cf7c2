// The least total of guesses over the answers that fit: for the openers given, or for the best ones.

import { fitting } from "../game/candidates.ts";
import type { Turn } from "../game/colours.ts";
import { isLegal } from "../game/colours.ts";
import type { Candidate, Lexicon } from "../game/lexicon.ts";
import { refusePairsIn } from "../game/openers.ts";
import { MAX_GUESSES_OPTION, MODE_OPTION } from "../game/options.ts";
import { poolOf } from "../game/pools.ts";
import { noWordFits } from "../game/slips.ts";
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
import { USUAL_MEGABYTES } from "./effort.ts";
import { evaluate, type Wanted } from "./evaluator.ts";
import { restOfGame } from "./rest-of-game.ts";
import { type Solution, solutionOf } from "./score.ts";
import { noteQuestion, noteResuming, noteTraps, openersToExplain, warnOfGaps } from "./solve-notes.ts";
import { openersOf } from "./warnings.ts";

export const SOLVE_OPTIONS = {
  turns: TURNS_OPTION,
  opener: withDefault(several(LABEL), [], "Solve for these guesses, or fixed pairs such as soare+clint"),
  best: optional(wholeNumber(1), "Find the N best of all guesses", "1, without --opener"),
  pairs: withDefault(SWITCH, false, "Find the best fixed pairs of guesses instead"),
  all: withDefault(SWITCH, false, "Prove the exact score of every guess, which takes hours"),
  weights: optional(oneOf(WEIGHTINGS), "How much each answer counts", "the pipeline's"),
  mode: MODE_OPTION,
  maxGuesses: {
    ...MAX_GUESSES_OPTION,
    help: "Every answer must be found within this many, played turns included [the pipeline's]",
  },
  width: optional(wholeNumber(1), "Try only N guesses at each step: quick, but no proof", "all"),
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

function refuseMixedQuestions({ opener, best, pairs, all, mode }: SolveSettings): void {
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

async function solveOn(call: Call, given: SolveSettings): Promise<Solution[]> {
  const { lexicon, reporter } = call;
  const { mode, tree, fresh, maxGuesses = lexicon.maxGuesses, weights = weightingOf(lexicon) } = given;
  const settings = { ...given, maxGuesses, weights };
  const writeTree = tree === undefined ? undefined : await call.files.writerFor(tree, optionText("tree"));
  const turns = parseTurns(settings.turns, lexicon);
  const pool = answersLeft(lexicon, turns, maxGuesses);
  refuseMixedQuestions(settings);
  const { openers, words } = openersOf(settings.opener, mode, call);
  refuseIllegal(words, turns, settings, lexicon);
  const game = withWholeWeights(restOfGame(lexicon, { turns, pool, mode }, maxGuesses), weights);
  const width = settings.width !== undefined && settings.width < game.guesses.length ? settings.width : 0;
  const isMidGame = turns.length > 0;
  if (isMidGame) reporter.note(`${counted(pool.length, "answer")} left. Totals count the guesses from here.`);
  noteQuestion({ ...settings, isMidGame }, reporter);

  const effort = { width, isMidGame, megabytes: settings.memory };
  const scores = await evaluate(call, game, wantedBy(openers, settings), {
    ...effort,
    wantsStrategy: writeTree !== undefined,
    saves: { fresh, onResume: (known) => noteResuming(known, settings, game, reporter) },
  });
  const solutions = scores.map((score) => solutionOf(score, game));
  warnOfGaps(solutions, { ...settings, width }, reporter);
  const best = scores.find(({ paths }) => paths);
  if (writeTree && !best?.paths) reporter.warn(`There is no winning strategy, so ${tree} was not written.`);
  if (writeTree && best?.paths) {
    const paths = best.paths.map((path) => [...turns.map(({ word }) => word), ...path]);
    await writeTree(/\.json$/i.test(tree ?? "") ? treeJson(paths, lexicon) : treeText(paths));
    reporter.note(`Wrote the strategy for ${best.word} to ${tree}`);
  }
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

export function solve(call: Call, settings: SolveSettings): Promise<Solution[]> {
  const { queue, opener, best = 1, pairs, all, width } = settings;
  return onQueue(call, queue, { opener, best, pairs, all, width }, (served) => solveOn(served, settings));
}
