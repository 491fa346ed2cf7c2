import { writeFile } from "node:fs/promises";
import { replaceFile } from "../build/files.ts";
import * as check from "../checks.ts";
import { type Game, withEngine } from "../engine/engine.ts";
import { type Finding, listsHash, SavedSearch } from "../engine/saved-searches.ts";
import { type Solution, solutionOf } from "../engine/solution.ts";
import { Solver, type SolverOptions } from "../engine/solver.ts";
import { messageOf, UserError } from "../errors.ts";
import { MOST_GUESSES } from "../game/board.ts";
import { fitting, legalGuesses, noWordFits } from "../game/candidates.ts";
import type { Turn } from "../game/feedback.ts";
import { type Candidate, GUESS_LIMIT, type Lexicon, poolOf } from "../game/lexicon.ts";
import { isLegal, MODES, type Mode } from "../game/modes.ts";
import { tilesOf } from "../game/tiles.ts";
import { treeText } from "../game/tree.ts";
import { isWin, parseTurn, wordOf } from "../game/turns.ts";
import { projectPaths } from "../paths.ts";
import { type Reporter, reporterFrom } from "../reporter.ts";
import { counted, listed } from "../text.ts";
import {
  type CommonOptions,
  listOf,
  loadLexicon,
  openersOf,
  protectSources,
  refuseUnknown,
  warnOfEqualWeights,
} from "./common.ts";

const DEFAULT_CACHE_MB = 1024;

/** The flags of `guesswork solve`, in camel case. */
export interface SolveOptions extends CommonOptions {
  /** Played turns, such as "crane:BYBBG". */
  turns?: string[];
  opener?: string | string[];
  best?: number;
  mode?: Mode;
  maxGuesses?: number;
  width?: number;
  /** The path to write the best guess's strategy to. */
  tree?: string;
  fresh?: boolean;
  /** The cap on the search's caches, in MB. */
  memory?: number;
}

function answersLeft(lexicon: Lexicon, turns: Turn[], maxGuesses: number): Candidate[] {
  if (turns.some(isWin)) throw new UserError("The game is won already. Leave out the all-green turn.");
  if (turns.length >= maxGuesses) {
    throw new UserError(
      `All ${counted(maxGuesses, "guess", "guesses")} are played already. Raise --max-guesses.`,
    );
  }
  const answers = fitting(poolOf(lexicon, "answers"), turns, lexicon.rule);
  if (answers.length > 0) return answers;
  if (fitting(lexicon.entries, turns, lexicon.rule).length === 0) throw noWordFits(lexicon, turns);
  throw new UserError("No word of the answer list fits these turns. `guesswork next` considers all words.");
}

/** Resumes from a saved search, and saves to it. A search that cannot be saved is still worth its result. */
async function withSavedSearch<T>(
  saved: SavedSearch,
  game: Game,
  fresh: boolean,
  reporter: Reporter,
  search: (memory: Pick<SolverOptions, "known" | "onFound">) => Promise<T>,
): Promise<T> {
  const known = fresh ? [] : await saved.read(game);
  if (known.length > 0) {
    const openers = new Set(known.map(({ guess }) => guess)).size;
    reporter.note(`Resuming with ${counted(openers, "saved opener")}; --fresh ignores what is saved.`);
  }
  let canSave = true;
  const found: Finding[] = [];
  const onFound = (findings: Finding[]): void => {
    found.push(...findings);
    try {
      if (canSave) saved.add(findings);
    } catch (error) {
      canSave = false;
      reporter.warn(`Cannot save to ${saved.path}, so this search will not resume (${messageOf(error)}).`);
    }
  };
  const result = await search({ known, onFound });
  const aside = fresh && canSave && (await saved.replaceIfFaulty(found, game));
  if (aside) reporter.warn(`The saved search was edited or damaged, so it was moved to ${aside}.`);
  return result;
}

async function writeTree(
  file: string,
  solver: Solver,
  solutions: Solution[],
  turns: Turn[],
  reporter: Reporter,
): Promise<void> {
  const [best] = solver.ranked(
    solutions.map(({ guess, total_guesses }) => ({ guess, total: total_guesses })),
  );
  if (best.total === null) return reporter.warn(`There is no winning strategy, so ${file} was not written.`);
  const paths = (await solver.bestPlay(best.guess)).map((path) => [...turns.map(wordOf), ...path]);
  await replaceFile(file, (draft) => writeFile(draft, treeText(paths)));
  reporter.note(`Wrote the strategy for ${best.guess} to ${file}`);
}

/** The least total of guesses over the answers that fit: for the openers given, or for the best ones. */
export async function solve(options: SolveOptions = {}): Promise<Solution[]> {
  const reporter = reporterFrom(options.reporter);
  refuseUnknown(options, [
    "turns",
    "opener",
    "best",
    "mode",
    "maxGuesses",
    "width",
    "tree",
    "fresh",
    "memory",
  ]);
  const paths = projectPaths(options.dir);
  const mode = check.oneOf("mode", options.mode ?? "normal", MODES);
  const maxGuesses = check.wholeNumber("max-guesses", options.maxGuesses ?? GUESS_LIMIT, 1, MOST_GUESSES);
  const best = check.wholeNumber("best", options.best ?? 1, 1);
  const askedWidth = check.optional(options.width, (value) => check.wholeNumber("width", value, 1)) ?? 0;
  const cacheBytes = check.wholeNumber("memory", options.memory ?? DEFAULT_CACHE_MB, 1) * 2 ** 20;
  const tree = check.optional(options.tree, (value) => check.path("tree", value));
  if (tree) await protectSources(tree, "--tree", options);
  if (options.best !== undefined && listOf(options.opener).length > 0) {
    throw new UserError("--best searches all words, and --opener only those named. Give one of them.");
  }

  const lexicon = await loadLexicon(options);
  const { rule } = lexicon;
  const turns = listOf(options.turns).map((turn) => parseTurn(turn, lexicon));
  const pool = answersLeft(lexicon, turns, maxGuesses);
  const openers = openersOf(options.opener, lexicon, reporter);
  const illegal = openers.filter((opener) => !isLegal(tilesOf(opener), turns, mode, rule));
  if (illegal.length > 0) {
    throw new UserError(
      `After these turns, ${mode} mode does not allow ${listed(illegal)}. Change --opener or --mode.`,
    );
  }
  const guesses = legalGuesses(lexicon, turns, mode);
  const width = askedWidth < guesses.length ? askedWidth : 0;
  const isMidGame = turns.length > 0;
  if (isMidGame) reporter.note(`${counted(pool.length, "answer")} left. Totals count the guesses from here.`);
  const saved = new SavedSearch(paths.searches, { lists: listsHash(lexicon), rule, mode, maxGuesses, width });
  warnOfEqualWeights(lexicon, reporter);

  const search = async (
    game: Game,
    memory: Pick<SolverOptions, "known" | "onFound">,
  ): Promise<Solution[]> => {
    const solver = new Solver(game, {
      mode,
      depth: maxGuesses - turns.length,
      width,
      isMidGame,
      reporter,
      ...memory,
    });
    const results = await (openers.length > 0 ? solver.totalsOf(openers) : solver.best(best));
    const solutions = results.map((result) => solutionOf(result, pool.length, width));

    const winless = solutions.filter(({ status, mean }) => status === "upper-bound" && mean === null);
    if (winless.length > 0) {
      const names = listed(
        winless.map(({ guess }) => guess),
        8,
      );
      reporter.warn(
        `The narrow search found no win within ${maxGuesses} guesses for ${names}. ` +
          "That is no proof: raise --width, or leave it out.",
      );
    }
    if (openers.length === 0 && solutions[0].status === "unsolvable") {
      reporter.warn(
        `No guess always wins within ${counted(maxGuesses, "guess", "guesses")}. Raise --max-guesses.`,
      );
    }
    if (openers.length === 0 && width > 0 && best > width) {
      reporter.warn(
        `At --width ${width}, the search ranks ${counted(width, "opener")} at a time, so a later row may have a lower total.`,
      );
    }
    if (tree) await writeTree(tree, solver, solutions, turns, reporter);
    return solutions;
  };
  return withEngine(check.threads(options.threads), async (engine) => {
    const game = await engine.load({ rule, guesses, pool, forced: openers, cacheBytes });
    if (isMidGame) return search(game, {});
    return withSavedSearch(saved, game, options.fresh ?? false, reporter, (memory) => search(game, memory));
  });
}
