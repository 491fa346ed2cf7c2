// The least total of guesses over the answers that fit: for the openers given, or for the best ones.
import { UserError } from "../errors.ts";
import {
  LABEL,
  optional,
  type Settings,
  SWITCH,
  several,
  TEXT,
  wholeNumber,
  withDefault,
} from "../options.ts";
import { fitting, noWordFits } from "../rules/candidates.ts";
import type { Turn } from "../rules/colours.ts";
import { type Candidate, GUESS_LIMIT, type Lexicon } from "../rules/lexicon.ts";
import { isLegal } from "../rules/modes.ts";
import { MODE_OPTION } from "../rules/options.ts";
import { poolOf } from "../rules/pools.ts";
import { tilesOf } from "../rules/tiles.ts";
import { treeText } from "../rules/tree.ts";
import { isWin, parseTurn } from "../rules/turns.ts";
import { counted, listed } from "../text.ts";
import { MOST_GUESSES } from "./board/memory-map.ts";
import { type Call, TURNS_OPTION } from "./call.ts";
import { type Solution, solutionOf } from "./findings.ts";
import { restOfGame } from "./rest-of-game.ts";
import { Search } from "./search.ts";
import { openersOf, warnOfEqualWeights } from "./warnings.ts";

export const SOLVE_OPTIONS = {
  turns: TURNS_OPTION,
  opener: withDefault(several(LABEL), [], "Solve for these guesses"),
  best: optional(wholeNumber(1), "Find the N best of all guesses", "1, without --opener"),
  mode: MODE_OPTION,
  maxGuesses: withDefault(
    wholeNumber(1, MOST_GUESSES),
    GUESS_LIMIT,
    "Every answer must be found within this many, played turns included",
  ),
  width: optional(wholeNumber(1), "Try only N guesses at each step: quick, but no proof", "all"),
  tree: optional(TEXT, "Write the best guess's strategy to this file"),
  fresh: withDefault(SWITCH, false, "Ignore saved searches"),
  memory: withDefault(wholeNumber(1), 1024, "The cap on the search's caches, in MB"),
};
type SolveSettings = Settings<typeof SOLVE_OPTIONS>;

function answersLeft(lexicon: Lexicon, turns: Turn[], maxGuesses: number): Candidate[] {
  if (turns.some(isWin)) throw new UserError("The game is won already. Leave out the all-green turn.");
  if (turns.length >= maxGuesses) {
    throw new UserError(
      `All ${counted(maxGuesses, "guess", "guesses")} are played already. Raise --max-guesses.`,
    );
  }
  const answers = poolOf(lexicon, "answers", turns);
  if (answers.length > 0) return answers;
  if (fitting(lexicon.entries, turns, lexicon.rule).length === 0) throw noWordFits(lexicon, turns);
  throw new UserError("No word of the answer list fits these turns. `guesswork next` considers all words.");
}

function legalOpeners({ opener, best, mode }: SolveSettings, turns: Turn[], call: Call): string[] {
  if (best !== undefined && opener.length > 0) {
    throw new UserError("--best searches all words, and --opener only those named. Give one of them.");
  }
  const openers = openersOf(opener, call);
  const illegal = openers.filter(
    (word) => !isLegal(tilesOf(word, call.lexicon.tiling), turns, mode, call.lexicon.rule),
  );
  if (illegal.length === 0) return openers;
  throw new UserError(
    `After these turns, ${mode} mode does not allow ${listed(illegal)}. Change --opener or --mode.`,
  );
}

function warnOfGaps(
  solutions: Solution[],
  { opener, maxGuesses }: SolveSettings,
  width: number,
  { reporter }: Call,
): void {
  const winless = solutions
    .filter(({ status, mean }) => status === "upper-bound" && mean === null)
    .map(({ guess }) => guess);
  if (winless.length > 0) {
    reporter.warn(
      `The narrow search found no win within ${maxGuesses} guesses for ${listed(winless, 8)}. ` +
        "That is no proof: raise --width, or leave it out.",
    );
  }
  if (opener.length > 0) return;
  if (solutions[0].status === "unsolvable") {
    reporter.warn(
      `No guess always wins within ${counted(maxGuesses, "guess", "guesses")}. Raise --max-guesses.`,
    );
  }
  if (width > 0 && solutions.length > width) {
    reporter.warn(
      `At --width ${width}, the search ranks ${counted(width, "opener")} at a time, so a later row may have a lower total.`,
    );
  }
}

export async function solve(call: Call, settings: SolveSettings): Promise<Solution[]> {
  const { lexicon, reporter, signal } = call;
  const { mode, maxGuesses, tree, fresh } = settings;
  const writeTree = tree === undefined ? undefined : await call.files.writerFor(tree, "--tree");
  const turns = settings.turns.map((turn) => parseTurn(turn, lexicon));
  const pool = answersLeft(lexicon, turns, maxGuesses);
  const openers = legalOpeners(settings, turns, call);
  const spec = { ...restOfGame(lexicon, { turns, pool, mode }, maxGuesses), forced: openers };
  const width = settings.width !== undefined && settings.width < spec.guesses.length ? settings.width : 0;
  const isMidGame = turns.length > 0;
  if (isMidGame) reporter.note(`${counted(pool.length, "answer")} left. Totals count the guesses from here.`);
  warnOfEqualWeights(call);
  const store = isMidGame ? undefined : call.storeFor?.(spec, width, reporter);

  return call.runner.withBoard(spec, { cacheBytes: settings.memory * 2 ** 20, signal }, async (board) => {
    if (fresh) await store?.mend(board);
    const known = (!fresh && (await store?.read(board))) || [];
    if (known.length > 0) {
      const saved = new Set(known.map(({ guess }) => guess)).size;
      reporter.note(`Resuming with ${counted(saved, "saved opener")}; --fresh ignores what is saved.`);
    }
    const search = new Search(board, { width, isMidGame, reporter, known, store });
    const results = await (openers.length > 0 ? search.totalsOf(openers) : search.best(settings.best ?? 1));
    // The new totals may contradict old ones that looked possible.
    if (fresh) await store?.mend(board);
    const solutions = results.map((result) => solutionOf(result, pool.length, width));
    warnOfGaps(solutions, settings, width, call);

    const [best] = search.ranked(results);
    if (writeTree && best.total === null)
      reporter.warn(`There is no winning strategy, so ${tree} was not written.`);
    else if (writeTree) {
      const paths = await search.bestPlay(best);
      await writeTree(treeText(paths.map((path) => [...turns.map(({ word }) => word), ...path])));
      reporter.note(`Wrote the strategy for ${best.guess} to ${tree}`);
    }
    return solutions;
  });
}
