// Plays each strategy with each opener.

import * as v from "valibot";
import { STRATEGY_NAMES, type StrategyName } from "../../engine/strategies/list.ts";
import { BOARDS_OPTION } from "../../game/boards.ts";
import type { Mode } from "../../game/colours.ts";
import { lexiconBefore, repeatRateOf } from "../../game/history.ts";
import type { Lexicon } from "../../game/lexicon.ts";
import { playedWord, wordsOf } from "../../game/lexicon.ts";
import {
  ENCODING_OPTION,
  GREEN_WEIGHT,
  MAX_GUESSES_OPTION,
  MODE_OPTION,
  REFRESH_OPTION,
  SEED,
} from "../../game/options.ts";
import { POOLS, poolOf } from "../../game/pools.ts";
import { replayTree } from "../../game/replay.ts";
import { DAY, dayText } from "../../support/dates.ts";
import { optionText, UserError } from "../../support/errors.ts";
import {
  INPUT_FILE,
  LABEL,
  oneOf,
  optional,
  type Settings,
  SWITCH,
  several,
  wholeNumber,
  withDefault,
} from "../../support/options.ts";
import { withProgress } from "../../support/reporter.ts";
import { counted, finePercent, grouped, listed } from "../../support/text.ts";
import { refuseOnBoards } from "../boards.ts";
import { type Call, onQueue, QUEUE_OPTION, withGuessLimit } from "../call.ts";
import { openersOf, warnIfUnlisted, warnOfExcluded, withAnswersAdded } from "../warnings.ts";
import { DEFAULT_GAMES_ON_BOARDS, playOnBoards } from "./boards.ts";
import { type OwnStrategy, playOwnStrategy } from "./own-strategy.ts";
import { exactRandomMean } from "./random-mean.ts";
import { checkKept, exactRun, isSampled, type PlayedWords, type Run, type RunPlan } from "./runs.ts";
import type { Summary } from "./summary.ts";
import { playAllTargets, targetsOutside } from "./targets.ts";

const DEFAULT_GAMES = 100_000;
const MOST_GAMES = 2_000_000_000;

const NAMED_STRATEGY = oneOf([...STRATEGY_NAMES, "casual" as const]);
const ANY_STRATEGY = {
  ...NAMED_STRATEGY,
  schema: v.custom<StrategyName | "casual" | OwnStrategy>(
    (value) => typeof value === "function" || v.is(NAMED_STRATEGY.schema, value),
  ),
};
const TARGETS = {
  ...INPUT_FILE,
  schema: v.union([INPUT_FILE.schema, v.pipe(v.array(LABEL.schema), v.nonEmpty())]),
  wanted: "a file's path, or an array of words",
};

export const SIMULATE_OPTIONS = {
  strategy: withDefault(several(ANY_STRATEGY), [], "How to play", "all but casual"),
  opener: withDefault(several(LABEL), [], "Force these first guesses or fixed pairs, one run for each"),
  mode: MODE_OPTION,
  boards: BOARDS_OPTION,
  maxGuesses: MAX_GUESSES_OPTION,
  games: optional(
    wholeNumber(1, MOST_GAMES),
    "How many games the random and casual strategies play, or any strategy on several boards",
    `${DEFAULT_GAMES}; on several boards, ${DEFAULT_GAMES_ON_BOARDS}`,
  ),
  exact: withDefault(SWITCH, false, "Work out the mean of random play, instead of sampling games"),
  memory: withDefault(wholeNumber(1), 2048, "The cap on the cache of --exact, in MB"),
  queue: QUEUE_OPTION,
  seed: optional(SEED, "The seed of random play", "the pipeline's"),
  pool: withDefault(oneOf(POOLS), "answers", "What the player believes can be the answer"),
  targets: optional(TARGETS, "A file of the words to play", "the answers"),
  refresh: { ...REFRESH_OPTION, help: "Download --targets again, if that is an address" },
  from: optional(DAY, "Play the history's answers from this day on, knowing only the days before it"),
  to: optional(DAY, "The last day to play", "the history's last"),
  tree: optional(INPUT_FILE, "Replay the strategy in this file"),
  encoding: ENCODING_OPTION,
  greenWeight: optional(GREEN_WEIGHT, "For the strength strategies", "the pipeline's"),
  /** Whether to return the guesses of random games too. */
  keepGames: withDefault(SWITCH, false),
};
export type SimulateSettings = Settings<typeof SIMULATE_OPTIONS>;

export interface Simulation extends Run {
  /** A strategy of the caller's own goes by its function's name. */
  strategy: string;
  mode: Mode;
  /** The targets outside the player's pool, which it finds only by falling back to all words. */
  unreachable: string[];
}

type Unknown = Exclude<keyof Summary, "mean">;

/** With `exact`, random play has only its mean. Its histogram and paths are empty. */
export type ExactSimulation = Omit<Simulation, Unknown> & {
  [Figure in Unknown]: number | null;
};

type NamedRun = Omit<ExactSimulation, "mode" | "unreachable">;

const NO_GAMES = {
  games: null,
  total_guesses: null,
  ci_low: null,
  ci_high: null,
  median: null,
  worst: null,
  failures: null,
};

/** The answers of the days to be played, repeats included. */
function pastTargets({ from, to, targets }: SimulateSettings, { history }: Lexicon): string[] {
  if (from === undefined)
    throw new UserError(`${optionText("to")} needs a first day. Add ${optionText("from")}.`);
  if (targets !== undefined)
    throw new UserError(
      `${optionText("from")} takes its words from the history. Leave out ${optionText("targets")}.`,
    );
  if (!history)
    throw new UserError(
      `${optionText("from")} plays past answers, and this game has none. Run the pipeline with ${optionText("history")}.`,
    );
  const days = history.days.filter(({ date }) => date >= from && (to === undefined || date <= to));
  if (days.length > 0) return days.map(({ answer }) => answer);
  throw new UserError(
    `The history has no answer from ${from} ${to ? `to ${to}` : "on"}. Choose days from ${history.days[0].date} to ${history.days.at(-1)?.date}.`,
  );
}

async function wantedTargets(
  settings: SimulateSettings,
  { lexicon, files, reporter, signal }: Call,
): Promise<string[]> {
  const { targets, encoding, refresh, from, to } = settings;
  if (from ?? to) return pastTargets(settings, lexicon);
  if (targets === undefined) return wordsOf(poolOf(lexicon, "answers"));
  if (typeof targets !== "string") return targets.map((word) => playedWord(word, lexicon, "target"));
  return (await files.readWords(targets, { encoding, refresh, reporter, signal })).map((word) =>
    playedWord(word, lexicon, "target"),
  );
}

function checkOutside(
  outside: string[],
  { exact, strategy, boards }: SimulateSettings,
  { reporter }: Call,
): void {
  if (outside.length === 0) return;
  const problem = `The player's pool lacks ${counted(outside.length, "target")}: ${listed(outside, 20)}.`;
  if (boards || (exact && (strategy.length === 0 || strategy.includes("random"))))
    throw new UserError(
      `${problem} ${optionText(boards ? "boards" : "exact")} needs every target in the pool, so add ${optionText("pool")} words.`,
    );
  reporter.warn(
    `${problem} It considers all words only once no word of its pool fits. With ${optionText("pool")} words, it always does.`,
  );
}

async function replay(
  file: string,
  field: PlayedWords,
  { mode, encoding }: SimulateSettings,
  call: Call,
): Promise<NamedRun> {
  const { paths, others } = replayTree(
    file,
    await call.files.readLines(file, encoding),
    wordsOf(field.targets),
    call.lexicon,
    mode,
  );
  if (others.length > 0) call.reporter.warn(`Left out, as lines for no target: ${listed(others, 20)}`);
  warnIfUnlisted(paths[0][0], call);
  return { strategy: "tree", ...exactRun(paths, field) };
}

async function workOut(
  opener: string | undefined,
  { queue, memory }: SimulateSettings,
  field: PlayedWords,
  call: Call,
): Promise<NamedRun> {
  const mean = await onQueue(call, queue, { opener, targets: field.targets }, (served) =>
    exactRandomMean(served, field, { opener, memory }),
  );
  return { strategy: "random", opener: opener ?? null, ...NO_GAMES, mean, histogram: [], paths: [] };
}

async function play(settings: SimulateSettings, field: PlayedWords, call: Call): Promise<NamedRun[]> {
  const { lexicon, reporter } = call;
  const {
    mode,
    games = DEFAULT_GAMES,
    seed = lexicon.seed,
    greenWeight = lexicon.greenWeight,
    keepGames,
    exact,
  } = settings;
  const strategies = settings.strategy.length > 0 ? [...new Set(settings.strategy)] : STRATEGY_NAMES;
  // With none of our own players to take them, the games can be meant only for the caller's.
  const asked = {
    games: settings.games,
    isSampled: settings.games !== undefined && !strategies.some(isSampled),
  };
  if (asked.isSampled && strategies.every((strategy) => typeof strategy === "string"))
    reporter.warn(
      `${optionText("games")} is for the random and casual strategies. The others play each target once.`,
    );
  if (exact && strategies.includes("random") && (settings.games !== undefined || keepGames)) {
    throw new UserError(
      `${optionText("exact")} works out a mean without playing any games, so it cannot ${keepGames ? "list them" : `take ${optionText("games")}`}. Give one or the other.`,
    );
  }
  if (keepGames && strategies.some(isSampled)) checkKept(games);
  if (strategies.some((strategy) => strategy !== "casual")) warnOfExcluded(field.pool, call);
  const openers = settings.opener.length > 0 ? openersOf(settings.opener, mode, call).openers : [undefined];
  const common = { mode, games, seed, greenWeight, keepsPaths: keepGames };
  const plans = strategies.flatMap((strategy) => openers.map((opener) => ({ ...common, strategy, opener })));

  const isWorkedOut = ({ strategy }: (typeof plans)[number]): boolean => exact && strategy === "random";
  const toPlay = plans.filter((plan) => !isWorkedOut(plan));

  // These come first, so that a queue that cannot be reached is known at once.
  const workedOut = new Map<number, NamedRun>();
  for (const [place, plan] of plans.entries())
    if (isWorkedOut(plan)) workedOut.set(place, await workOut(plan.opener, settings, field, call));

  const runs = await withProgress(reporter, "simulate", toPlay.length, async (progress) => {
    const builtIn = toPlay.filter(({ strategy }) => typeof strategy === "string") as RunPlan[];
    const played = await playAllTargets(call, field, builtIn, progress);
    const named: NamedRun[] = [];
    for (const { strategy, ...plan } of toPlay) {
      if (typeof strategy === "string") named.push({ strategy, ...played.splice(0, 1)[0] });
      else {
        named.push({
          strategy: strategy.name || "own",
          ...(await playOwnStrategy(call, strategy, field, plan, asked)),
        });
        progress.advance();
      }
    }
    return named;
  });
  for (const [place, run] of workedOut) runs.splice(place, 0, run);
  return runs;
}

export async function simulate(given: Call, settings: SimulateSettings): Promise<ExactSimulation[]> {
  const { mode, tree, from, boards } = settings;
  if (boards) refuseOnBoards(settings, ["exact", "tree", "from", "to", "queue"]);
  const wanted = await wantedTargets(settings, given);
  const known = from ? { ...given, lexicon: lexiconBefore(given.lexicon, from) } : given;
  const call = withGuessLimit(withAnswersAdded(wanted, known), settings);
  const { lexicon, reporter } = call;
  if (from && lexicon.history)
    reporter.note(
      `Playing the answers of ${counted(wanted.length, "day")}. The player knows the ${grouped(lexicon.history.days.length)} before ${dayText(from)}, ` +
        `and gives a repeat of them a chance of ${finePercent(repeatRateOf(lexicon.history))}.`,
    );
  if (tree && (settings.strategy.length > 0 || settings.opener.length > 0 || settings.games !== undefined)) {
    throw new UserError(
      `A tree has its own guesses. Give ${optionText("tree")} without ${optionText("strategy")}, ${optionText("opener")} and ${optionText("games")}.`,
    );
  }
  if (settings.exact && settings.strategy.includes("casual"))
    throw new UserError(
      `${optionText("exact")} cannot work out the casual player's mean. Leave it out, and raise ${optionText("games")} instead.`,
    );
  if (settings.queue !== undefined && !settings.exact)
    throw new UserError(
      `${optionText("queue")} is for the exact mean of random play. Add ${optionText("exact")}, or leave it out.`,
    );
  if (settings.exact && (tree || (settings.strategy.length > 0 && !settings.strategy.includes("random"))))
    reporter.warn(
      `${optionText("exact")} is for the random strategy. The others play each target once, so they are exact already.`,
    );
  // A day that has happened counts once, however likely its answer was.
  const weighsTargets = lexicon.weighsAnswers && !from;
  if (weighsTargets) {
    reporter.warn(
      boards
        ? "The answers are drawn by their prior."
        : "Means weigh the targets by their prior, and random play draws them by it. The other figures count each game once.",
    );
  }
  // The casual player never knows the answer list.
  const isCasual =
    settings.strategy.length > 0 && settings.strategy.every((strategy) => strategy === "casual");
  const pool = poolOf(lexicon, tree || isCasual ? "words" : settings.pool);
  const priors = new Map(poolOf(lexicon, "words").map(({ word, prior }) => [word, prior]));
  const targets = wanted.map((word) => ({
    word,
    weight: weighsTargets ? (priors.get(word) ?? 0) : 1,
  }));
  const field = { rule: lexicon.rule, maxGuesses: lexicon.maxGuesses, pool, targets };
  const unreachable = targetsOutside(field);
  checkOutside(unreachable, settings, call);
  const runs = tree
    ? [await replay(tree, field, settings, call)]
    : await (boards ? playOnBoards(call, field, { ...settings, boards }) : play(settings, field, call));
  return runs.map(({ strategy, ...run }) => ({ strategy, mode, unreachable, ...run }));
}
