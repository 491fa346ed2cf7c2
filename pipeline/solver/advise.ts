// What to play next, after any turns.
import { oneOf, optional, type Settings, SWITCH, wholeNumber, withDefault } from "../options.ts";
import { noWordFits } from "../rules/candidates.ts";
import { fits, type Turn } from "../rules/colours.ts";
import { MAX_GUESSES_OPTION, MODE_OPTION } from "../rules/options.ts";
import { livePoolOf, type PoolName, usualLivePool } from "../rules/pools.ts";
import { isWin, parseTurn } from "../rules/turns.ts";
import { counted } from "../text.ts";
import { type Call, LIVE_POOL_OPTION, TURNS_OPTION, withGuessLimit } from "./call.ts";
import { type GameSoFar, likelyRestOfGame } from "./rest-of-game.ts";
import { STRATEGY_NAMES } from "./strategies/list.ts";
import { TIE } from "./strategies/strategy.ts";
import { warnIfUnlisted, warnOfExcluded } from "./warnings.ts";

const DEFAULT_TOP = 10;

export const ADVISE_OPTIONS = {
  turns: TURNS_OPTION,
  strategy: withDefault(oneOf(STRATEGY_NAMES), "expected", "How to choose"),
  mode: MODE_OPTION,
  maxGuesses: MAX_GUESSES_OPTION,
  pool: LIVE_POOL_OPTION,
  top: optional(wholeNumber(1), "How many words to show", `${DEFAULT_TOP}; with --candidates, all`),
  candidates: withDefault(SWITCH, false, "List the words that still fit, likeliest first"),
};
export type AdviceSettings = Settings<typeof ADVISE_OPTIONS>;

export interface Suggestion {
  word: string;
  /** Its chance of being the answer. */
  probability: number;
  /** By the strategy's measure; for a candidate, its prior. */
  score: number;
}

export interface Advice {
  /** The best guesses, best first. */
  suggestions: Suggestion[];
  /** The words that still fit, likeliest first. */
  candidates: Suggestion[];
  /** The pool that they come from: `words`, also where no listed answer fits. */
  pool: PoolName;
  isSolved: boolean;
}

async function suggest(
  call: Call,
  soFar: GameSoFar,
  candidates: Suggestion[],
  settings: AdviceSettings,
): Promise<Suggestion[]> {
  const { strategy, top = DEFAULT_TOP } = settings;
  const { greenWeight, seed } = call.lexicon;
  // With two words left, no other guess is worth listing.
  const count = candidates.length <= 2 ? Math.min(candidates.length, top) : top;
  const chances = new Map(candidates.map(({ word, probability }) => [word, probability]));
  const suggestions = await call.quickRunner.withBoard(likelyRestOfGame(call, soFar), call, async (board) => {
    const choices = await board.run("choose", { strategy, greenWeight, seed, count });
    return choices.map(({ guess, score }) => {
      const word = board.numbering.words[guess];
      return { word, probability: chances.get(word) ?? 0, score };
    });
  });

  const latecomer = suggestions.find(({ score }, i) => i > 0 && score < suggestions[i - 1].score - TIE);
  if (strategy === "expected" && latecomer) {
    call.reporter.warn(
      `The strategy chooses from a shortlist. The words from ${latecomer.word} on were played out only to ` +
        "lengthen the list, so some of them score better than words above them.",
    );
  }
  return suggestions;
}

/** The advice after `turns`, in place of those in the settings. */
export async function adviceAfter(
  call: Call,
  turns: readonly Turn[],
  settings: AdviceSettings,
): Promise<Advice> {
  const { lexicon } = call;
  const wantedPool = settings.pool ?? usualLivePool(lexicon);
  const win = turns.find(isWin);
  if (win) {
    if (!turns.every((turn) => fits(win.guess, turn, lexicon.rule))) throw noWordFits(lexicon, turns);
    const candidates = [{ word: win.word, probability: 1, score: 1 }];
    return { suggestions: [], candidates, pool: wantedPool, isSolved: true };
  }

  const wanted = livePoolOf(lexicon, wantedPool, turns);
  const pool = wanted.length > 0 ? wanted : livePoolOf(lexicon, "words", turns);
  if (pool.length === 0) throw noWordFits(lexicon, turns);
  const total = pool.reduce((sum, { weight }) => sum + weight, 0);
  const slurs = new Set(lexicon.slurs);
  const candidates = pool
    .toSorted((a, b) => b.weight - a.weight || Number(slurs.has(a.word)) - Number(slurs.has(b.word)))
    .map(({ word, weight, prior }) => ({ word, probability: weight / total, score: prior }));
  const soFar = { turns, pool, mode: settings.mode };
  const suggestions = settings.candidates
    ? []
    : await suggest(withGuessLimit(call, settings), soFar, candidates, settings);
  return { suggestions, candidates, pool: pool === wanted ? wantedPool : "words", isSolved: false };
}

export function tellWordsLeft(call: Call, advice: Advice, { pool }: AdviceSettings): void {
  if (advice.pool !== (pool ?? usualLivePool(call.lexicon))) {
    call.reporter.warn("No listed answer fits, so this falls back to all words.");
  }
  call.reporter.note(`${counted(advice.candidates.length, "word")} left.`);
  warnOfExcluded(advice.candidates, call);
}

/** The best next guesses after some turns, and the words that still fit. */
export async function advise(call: Call, settings: AdviceSettings): Promise<Advice> {
  const turns = settings.turns.map((turn) => parseTurn(turn, call.lexicon));
  for (const turn of turns) warnIfUnlisted(turn.word, call);
  const advice = await adviceAfter(call, turns, settings);
  if (advice.isSolved) call.reporter.note(`Solved: the answer is ${advice.candidates[0].word}.`);
  else tellWordsLeft(call, advice, settings);
  return advice;
}
