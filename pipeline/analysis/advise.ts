// What to play next, after any turns.

import { STRATEGY_NAMES } from "../engine/strategies/list.ts";
import type { Choice } from "../engine/strategies/strategy.ts";
import { BOARDS_OPTION, type Row, rowsOf, turnsOn } from "../game/boards.ts";
import { fitting } from "../game/candidates.ts";
import type { Turn } from "../game/colours.ts";
import { checkFamiliar, wordsOf } from "../game/lexicon.ts";
import { FAMILIAR_OPTION, MAX_GUESSES_OPTION, MODE_OPTION } from "../game/options.ts";
import { type PoolName, usualLivePool } from "../game/pools.ts";
import { likelySlips, noWordFits, slipsText } from "../game/slips.ts";
import { isWin, typedTurns } from "../game/turns.ts";
import { oneOf, optional, type Settings, SWITCH, wholeNumber, withDefault } from "../support/options.ts";
import { counted, listed } from "../support/text.ts";
import type { Board } from "./boards.ts";
import { adviceOnBoards } from "./boards.ts";
import { type Call, LIVE_POOL_OPTION, TURNS_OPTION, withGuessLimit } from "./call.ts";
import { knownOpenings, STORED_LEADERS } from "./openings.ts";
import { type GameSoFar, likelyRestOfGame } from "./rest-of-game.ts";
import { warnIfUnlisted, warnOfExcluded } from "./warnings.ts";
import { type Suggestion, wordsLeftAfter } from "./words-left.ts";

const DEFAULT_TOP = 10;
const NAMED_PER_BOARD = 5;

export const ADVISE_OPTIONS = {
  turns: TURNS_OPTION,
  strategy: withDefault(oneOf(STRATEGY_NAMES), "expected", "How to choose"),
  mode: MODE_OPTION,
  boards: BOARDS_OPTION,
  maxGuesses: MAX_GUESSES_OPTION,
  pool: LIVE_POOL_OPTION,
  familiar: FAMILIAR_OPTION,
  top: optional(wholeNumber(1), "How many words to show", `${DEFAULT_TOP}; with --candidates, all`),
  candidates: withDefault(SWITCH, false, "List the words that still fit, likeliest first"),
};
export type AdviceSettings = Settings<typeof ADVISE_OPTIONS>;

export type { Suggestion };

export interface Advice {
  /** The best guesses, best first. */
  suggestions: Suggestion[];
  /** The words that still fit, likeliest first. */
  candidates: Suggestion[];
  /** The pool that they come from: `words`, also where no listed answer fits. */
  pool: PoolName;
  isSolved: boolean;
  /** Where there are several. The other fields then speak of all the open ones together. */
  boards?: Board[];
}

export interface DetailedAdvice extends Advice {
  /** Per suggestion, its expected guesses to go, if the strategy works that out. */
  toGo: (number | undefined)[];
}

type Chosen = Omit<Choice, "guess"> & { word: string };

async function choose(
  call: Call,
  soFar: GameSoFar,
  { strategy, top = DEFAULT_TOP }: AdviceSettings,
): Promise<Chosen[]> {
  const { greenWeight, seed } = call.lexicon;
  const spec = likelyRestOfGame(call, soFar);
  // With two words left, no other guess is worth listing.
  const count =
    soFar.pool.length <= 2
      ? Math.min(spec.answers.filter((word) => spec.guesses.includes(word)).length, top)
      : top;
  const known = strategy === "expected" && count <= STORED_LEADERS && knownOpenings(call.lexicon, soFar);
  if (known) return known.slice(0, count);
  return call.quickRunner.withWorkspace(spec, call, async ({ run, numbering }) =>
    (await run("choose", { strategy, greenWeight, seed, count })).map(({ guess, ...rest }) => ({
      word: numbering.words[guess],
      ...rest,
    })),
  );
}

/** The advice after `turns`, in place of those in the settings. */
export async function adviceAfter(
  call: Call,
  turns: readonly Turn[],
  settings: AdviceSettings,
): Promise<DetailedAdvice> {
  const { lexicon } = call;
  checkFamiliar(lexicon, settings.familiar);
  const { candidates, pool, poolName } = wordsLeftAfter(
    lexicon,
    turns,
    settings.pool ?? usualLivePool(lexicon),
  );
  if (candidates.length === 0) throw noWordFits(lexicon, turns);
  if (turns.some(isWin)) return { suggestions: [], candidates, pool: poolName, isSolved: true, toGo: [] };

  const soFar = { turns, pool, poolName, mode: settings.mode, familiar: settings.familiar };
  const limited = withGuessLimit(call, settings);
  const found = settings.candidates ? [] : await choose(limited, soFar, settings);
  const chances = new Map(candidates.map(({ word, probability }) => [word, probability]));
  // On the last turn, a word that cannot be the answer is a sure loss.
  const isLast = settings.strategy === "expected" && turns.length === limited.lexicon.maxGuesses - 1;
  const chosen = found.filter(({ word }, place) => !isLast || place === 0 || chances.has(word));
  const suggestions = chosen.map(({ word, score }) => ({ word, probability: chances.get(word) ?? 0, score }));
  return { suggestions, candidates, pool: poolName, isSolved: false, toGo: chosen.map(({ toGo }) => toGo) };
}

/** The advice after `rows`, on one board or on several. */
export async function adviceAfterRows(
  call: Call,
  rows: readonly Row[],
  settings: AdviceSettings,
): Promise<Advice> {
  if (settings.boards) return adviceOnBoards(call, rows, { ...settings, top: settings.top ?? DEFAULT_TOP });
  const { toGo: _, ...advice } = await adviceAfter(call, turnsOn(0, rows), settings);
  return advice;
}

/** Says how many words are left on each board, and then what `more` has to say of them. */
export function tellWordsLeft(
  call: Call,
  rows: readonly Row[],
  advice: Advice,
  { pool }: AdviceSettings,
  more: (candidates: Suggestion[]) => string,
): void {
  const { lexicon, reporter } = call;
  for (const [board, { candidates, pool: used, isSolved }] of (advice.boards ?? [advice]).entries()) {
    const [name, turns] = [advice.boards ? `Board ${board + 1}: ` : "", turnsOn(board, rows)];
    if (isSolved) {
      reporter.note(`${name}Solved: the answer is ${candidates[0].word}.`);
      continue;
    }
    if (used !== (pool ?? usualLivePool(lexicon)))
      reporter.warn(`${name}No listed answer fits, so this falls back to all words.`);
    reporter.note(`${name}${counted(candidates.length, "word")} left.${more(candidates)}`);
    const slips = likelySlips(lexicon, turns, fitting(lexicon.entries, turns, lexicon.rule));
    if (slips.length > 0)
      reporter.note(`${name}Only unlikely words fit, so a tile may be mistyped. ${slipsText(slips, turns)}`);
  }
  if (!advice.isSolved) warnOfExcluded(advice.candidates, call);
}

/** The best next guesses after some turns, and the words that still fit. */
export async function advise(call: Call, settings: AdviceSettings): Promise<Advice> {
  const { boards } = settings;
  const rows = rowsOf(typedTurns(settings.turns, call.lexicon), boards ?? 1, call.lexicon);
  for (const { word } of rows) warnIfUnlisted(word, call);
  const advice = await adviceAfterRows(call, rows, settings);
  tellWordsLeft(call, rows, advice, settings, (words) =>
    boards && rows.length > 0 ? ` Could be: ${listed(wordsOf(words), NAMED_PER_BOARD)}` : "",
  );
  return advice;
}
