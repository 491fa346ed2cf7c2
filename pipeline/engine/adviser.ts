// What to play next, from any position.
import { byProbability, fitting, legalGuesses, noWordFits } from "../game/candidates.ts";
import type { Turn } from "../game/feedback.ts";
import { type Candidate, type Lexicon, livePoolOf, type PoolName, poolOf } from "../game/lexicon.ts";
import type { Mode } from "../game/modes.ts";
import type { StrategyName } from "../game/strategies/list.ts";
import { TIE } from "../game/strategies/strategy.ts";
import { isWin, wordOf } from "../game/turns.ts";
import type { Reporter } from "../reporter.ts";
import { grouped } from "../text.ts";
import type { Engine, Game } from "./engine.ts";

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

export interface AdviceSettings {
  strategy: StrategyName;
  mode: Mode;
  pool: PoolName;
  /** How many guesses to suggest; with zero, nothing is searched. */
  top: number;
}

/** At two bytes a pair, this is half of what a board may take. */
const MOST_PAIRS = 2 ** 29;

/** The likeliest `count` words, in their order. Among equals it takes from all over the alphabet. */
function likeliest(pool: Candidate[], count: number): Candidate[] {
  const scatter = (i: number): number => Math.imul(i, 0x9e3779b9) >>> 0;
  const places = [...pool.keys()].sort((a, b) => pool[b].weight - pool[a].weight || scatter(a) - scatter(b));
  const kept = new Set(places.slice(0, count));
  return pool.filter((_, i) => kept.has(i));
}

/** A board of only what the turns leave, which is far smaller than the whole game's. */
export function loadPosition(
  engine: Engine,
  lexicon: Lexicon,
  position: { turns: readonly Turn[]; mode: Mode; pool: Candidate[]; forced?: string[]; cacheBytes?: number },
  reporter: Reporter,
): Promise<Game> {
  const { turns, mode, ...spec } = position;
  const guesses = legalGuesses(lexicon, turns, mode);
  const room = Math.floor(MOST_PAIRS / guesses.length);
  if (spec.pool.length > room && !spec.cacheBytes) {
    reporter.warn(
      `${grouped(spec.pool.length)} words fit at turn ${turns.length + 1}, which is too many to compare with every guess. ` +
        `Its scores rest on the ${grouped(room)} likeliest.`,
    );
    spec.pool = likeliest(spec.pool, room);
  }
  return engine.load({ ...spec, rule: lexicon.rule, guesses });
}

export async function adviceFor(
  engine: Engine,
  lexicon: Lexicon,
  turns: readonly Turn[],
  { strategy, mode, top, pool: wantedPool }: AdviceSettings,
  reporter: Reporter,
): Promise<Advice> {
  const win = turns.find(isWin);
  if (win) {
    const answer = { word: wordOf(win), prior: 1, frequency: null, isAnswer: true };
    if (fitting([answer], turns, lexicon.rule).length === 0) throw noWordFits(lexicon, turns);
    const candidates = [{ word: answer.word, probability: 1, score: 1 }];
    return { suggestions: [], candidates, pool: wantedPool, isSolved: true };
  }

  const wanted = fitting(livePoolOf(lexicon, wantedPool), turns, lexicon.rule);
  const pool = wanted.length > 0 ? wanted : fitting(poolOf(lexicon, "words"), turns, lexicon.rule);
  if (pool.length === 0) throw noWordFits(lexicon, turns);
  const total = pool.reduce((sum, { weight }) => sum + weight, 0);
  const candidates = byProbability(pool).map(({ word, weight, prior }) => ({
    word,
    probability: weight / total,
    score: prior,
  }));
  const advice: Advice = {
    suggestions: [],
    candidates,
    pool: pool === wanted ? wantedPool : "words",
    isSolved: false,
  };
  if (top === 0) return advice;

  const game = await loadPosition(engine, lexicon, { turns, mode, pool }, reporter);
  const { greenWeight, seed } = lexicon;
  // With two words left, no other guess is worth listing.
  const count = pool.length <= 2 ? Math.min(pool.length, top) : top;
  const choices = await game.run(
    "choose",
    { strategy, greenWeight, seed, count, guessesPlayed: turns.length },
    mode,
  );
  const chances = new Map(candidates.map(({ word, probability }) => [word, probability]));
  const suggestions = choices.map(({ guess, score }) => {
    const word = game.spelling.words[guess];
    return { word, probability: chances.get(word) ?? 0, score };
  });
  const latecomer = suggestions.findIndex(({ score }, i) => i > 0 && score < suggestions[i - 1].score - TIE);
  if (strategy === "expected" && latecomer > 0) {
    reporter.warn(
      `The strategy chooses from a shortlist. The words from ${suggestions[latecomer].word} on ` +
        "were played out only to lengthen the list, so some of them score better than words above them.",
    );
  }
  return { ...advice, suggestions };
}
