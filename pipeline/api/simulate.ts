import * as check from "../checks.ts";
import { withEngine } from "../engine/engine.ts";
import { exactRun, type Field, playRuns, type Run, type RunPlan } from "../engine/simulator.ts";
import { UserError } from "../errors.ts";
import { type Candidate, type Lexicon, POOLS, type PoolName, poolOf, wordsOf } from "../game/lexicon.ts";
import { MODES, type Mode } from "../game/modes.ts";
import { STRATEGY_NAMES, type StrategyName } from "../game/strategies/list.ts";
import { replayTree } from "../game/tree.ts";
import { type Reporter, reporterFrom, withProgress } from "../reporter.ts";
import { counted, grouped, listed } from "../text.ts";
import {
  type CommonOptions,
  listOf,
  loadLexicon,
  openersOf,
  refuseUnknown,
  warnIfUnlisted,
  warnOfExcluded,
} from "./common.ts";

const DEFAULT_GAMES = 100_000;
const MOST_GAMES = 2_000_000_000;
/** Each kept game takes a few hundred bytes. */
const MOST_KEPT_GAMES = 2_000_000;

/** The flags of `guesswork simulate`, in camel case. */
export interface SimulateOptions extends CommonOptions {
  strategy?: StrategyName | StrategyName[];
  opener?: string | string[];
  mode?: Mode;
  games?: number;
  seed?: number;
  pool?: PoolName;
  /** The path of a word list. */
  targets?: string;
  /** The path of a strategy tree to replay. */
  tree?: string;
  greenWeight?: number;
  /** Whether to return the guesses of random games too. */
  keepGames?: boolean;
}

export interface Simulation extends Run {
  strategy: StrategyName | "tree";
  mode: Mode;
  /** Targets that were left out, because they are not in the player's pool. */
  unreachable: string[];
}

async function readTargets(file: string, lexicon: Lexicon, reporter: Reporter): Promise<string[]> {
  const { readWordList } = await import("../sources/index.ts");
  const { words, rejected, notes } = await readWordList(file, {
    locale: lexicon.locale,
    alphabet: lexicon.alphabet,
  });
  for (const note of notes) reporter.warn(note);
  if (rejected.length > 0) {
    const lines = rejected.map(({ line, text }) => `${text} (line ${line})`);
    reporter.warn(`Left out of ${file}, as not words: ${listed(lines, 20)}`);
  }
  return words;
}

/** Splits the wanted targets into those that the player can reach and those that it cannot. */
function reach(
  wanted: string[],
  pool: Candidate[],
  lexicon: Lexicon,
  reporter: Reporter,
): [Field["targets"], string[]] {
  const priors = new Map(pool.map(({ word, prior }) => [word, prior]));
  const targets = wanted.flatMap((word) => {
    const prior = priors.get(word);
    return prior === undefined ? [] : { word, weight: lexicon.weighsAnswers ? prior : 1 };
  });
  const unreachable = wanted.filter((word) => !priors.has(word));
  if (unreachable.length === 0) return [targets, unreachable];

  const dictionary = new Set(wordsOf(lexicon.entries));
  const remedy = unreachable.some((word) => dictionary.has(word))
    ? "With --pool words, the player can reach every word of the dictionary."
    : "Add them to the pipeline's --dictionary.";
  const problem = `The player cannot reach ${counted(unreachable.length, "target")}`;
  if (targets.length === 0)
    throw new UserError(`${problem}, which is all of them: ${listed(unreachable, 20)}. ${remedy}`);
  reporter.warn(`${problem}, which the figures leave out: ${listed(unreachable)}. ${remedy}`);
  return [targets, unreachable];
}

function plansOf(options: SimulateOptions, mode: Mode, lexicon: Lexicon, reporter: Reporter): RunPlan[] {
  const named = listOf(options.strategy).map((name) => check.oneOf("strategy", name, STRATEGY_NAMES));
  const strategies = named.length > 0 ? [...new Set(named)] : STRATEGY_NAMES;
  const games = check.wholeNumber("games", options.games ?? DEFAULT_GAMES, 1, MOST_GAMES);
  if (options.games !== undefined && !strategies.includes("random")) {
    reporter.warn("--games is for the random strategy. The others play each target once.");
  }
  if (options.keepGames && strategies.includes("random") && games > MOST_KEPT_GAMES) {
    throw new UserError(`At most ${grouped(MOST_KEPT_GAMES)} games can be listed. Lower --games.`);
  }
  const common = {
    mode,
    games,
    keepsPaths: options.keepGames,
    seed: check.seed(options.seed ?? lexicon.seed),
    greenWeight: check.greenWeight(options.greenWeight ?? lexicon.greenWeight),
  };
  const openers = openersOf(options.opener, lexicon, reporter);
  return strategies.flatMap((strategy) =>
    (openers.length > 0 ? openers : [undefined]).map((opener) => ({ ...common, strategy, opener })),
  );
}

async function replay(
  file: string,
  targets: Field["targets"],
  mode: Mode,
  lexicon: Lexicon,
  reporter: Reporter,
): Promise<Run> {
  const { readTextLines } = await import("../sources/index.ts");
  const { paths, others } = replayTree(file, await readTextLines(file), wordsOf(targets), lexicon, mode);
  if (others.length > 0) reporter.warn(`Left out, as lines for no target: ${listed(others, 20)}`);
  warnIfUnlisted(paths[0][0], lexicon, reporter);
  return exactRun(paths, targets);
}

/** Plays each strategy with each opener, and returns a simulation for each pair. */
export async function simulate(options: SimulateOptions = {}): Promise<Simulation[]> {
  const reporter = reporterFrom(options.reporter);
  refuseUnknown(options, [
    "strategy",
    "opener",
    "mode",
    "games",
    "seed",
    "pool",
    "targets",
    "tree",
    "greenWeight",
    "keepGames",
  ]);
  const mode = check.oneOf("mode", options.mode ?? "normal", MODES);
  const poolName = check.oneOf("pool", options.pool ?? "answers", POOLS);
  const tree = check.optional(options.tree, (value) => check.path("tree", value));
  if (tree && (options.strategy ?? options.opener ?? options.games) !== undefined) {
    throw new UserError("A tree has its own guesses. Give --tree without --strategy, --opener and --games.");
  }

  const lexicon = await loadLexicon(options);
  if (lexicon.weighsAnswers) {
    reporter.warn(
      "Means weigh the targets by their prior, and random play draws them by it. The other figures count each game once.",
    );
  }
  const plans = tree ? [] : plansOf(options, mode, lexicon, reporter);
  const pool = poolOf(lexicon, tree ? "words" : poolName);
  if (!tree) warnOfExcluded(pool, lexicon, reporter);
  const wanted =
    options.targets === undefined
      ? wordsOf(poolOf(lexicon, "answers"))
      : await readTargets(check.path("targets", options.targets), lexicon, reporter);
  const [targets, unreachable] = reach(wanted, pool, lexicon, reporter);
  if (tree)
    return [
      { strategy: "tree", mode, unreachable, ...(await replay(tree, targets, mode, lexicon, reporter)) },
    ];

  const field = { rule: lexicon.rule, guesses: wordsOf(lexicon.entries), pool, targets };
  const runs = await withEngine(check.threads(options.threads), (engine) =>
    withProgress(reporter, "simulate", plans.length, (progress) => playRuns(engine, field, plans, progress)),
  );
  return runs.map((run, i) => ({ strategy: plans[i].strategy, mode, unreachable, ...run }));
}
