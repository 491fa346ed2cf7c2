import * as check from "../checks.ts";
import { type Advice, type AdviceSettings, adviceFor } from "../engine/adviser.ts";
import { withEngine } from "../engine/engine.ts";
import { type Lexicon, POOLS, type PoolName } from "../game/lexicon.ts";
import { MODES, type Mode } from "../game/modes.ts";
import { STRATEGY_NAMES, type StrategyName } from "../game/strategies/list.ts";
import { parseTurn, wordOf } from "../game/turns.ts";
import { type Reporter, reporterFrom } from "../reporter.ts";
import { counted } from "../text.ts";
import {
  type CommonOptions,
  listOf,
  loadLexicon,
  refuseUnknown,
  warnIfUnlisted,
  warnOfExcluded,
} from "./common.ts";

const DEFAULT_TOP = 10;

/** The flags of `guesswork next`, in camel case. */
export interface AdviseOptions extends CommonOptions {
  /** Played turns, such as "crane:BYBBG". */
  turns?: string[];
  strategy?: StrategyName;
  mode?: Mode;
  pool?: PoolName;
  top?: number;
  /** Only find the words that fit, and suggest nothing. */
  candidates?: boolean;
}

/** At the board the answer list is unknown, unless it is the user's own. */
export function boardPool(given: unknown, { hasOwnAnswers }: Lexicon): PoolName {
  return check.oneOf("pool", given ?? (hasOwnAnswers ? "answers" : "words"), POOLS);
}

export function adviceSettings(
  options: AdviseOptions,
  lexicon: Lexicon,
  defaultTop = DEFAULT_TOP,
): AdviceSettings {
  return {
    strategy: check.oneOf("strategy", options.strategy ?? "expected", STRATEGY_NAMES),
    mode: check.oneOf("mode", options.mode ?? "normal", MODES),
    pool: boardPool(options.pool, lexicon),
    top: check.wholeNumber("top", options.top ?? defaultTop, 1),
  };
}

export function tellWordsLeft(advice: Advice, wanted: PoolName, lexicon: Lexicon, reporter: Reporter): void {
  if (advice.pool !== wanted) reporter.warn("No listed answer fits, so this falls back to all words.");
  reporter.note(`${counted(advice.candidates.length, "word")} left.`);
  warnOfExcluded(advice.candidates, lexicon, reporter);
}

/** The best next guesses after some turns, and the words that still fit. */
export async function advise(options: AdviseOptions = {}): Promise<Advice> {
  const reporter = reporterFrom(options.reporter);
  refuseUnknown(options, ["turns", "strategy", "mode", "pool", "top", "candidates"]);
  const lexicon = await loadLexicon(options);
  const settings = adviceSettings(options, lexicon);
  const turns = listOf(options.turns).map((turn) => parseTurn(turn, lexicon));
  for (const turn of turns) warnIfUnlisted(wordOf(turn), lexicon, reporter);

  // One position takes less time than starting a thread.
  const top = options.candidates ? 0 : settings.top;
  const advice = await withEngine(1, (engine) =>
    adviceFor(engine, lexicon, turns, { ...settings, top }, reporter),
  );
  if (advice.isSolved) reporter.note(`Solved: the answer is ${advice.candidates[0].word}.`);
  else tellWordsLeft(advice, settings.pool, lexicon, reporter);
  return advice;
}
