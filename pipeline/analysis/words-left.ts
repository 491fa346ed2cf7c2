import { fits, type Turn } from "../game/colours.ts";
import type { Candidate, Lexicon } from "../game/lexicon.ts";
import { livePoolOf, type PoolName } from "../game/pools.ts";
import { isWin } from "../game/turns.ts";

export interface Suggestion {
  word: string;
  /** Its chance of being the answer. */
  probability: number;
  /** By the strategy's measure; for a candidate, its prior. */
  score: number;
}

export interface WordsLeft {
  /** Likeliest first. There are none where the turns contradict each other, or the dictionary. */
  candidates: Suggestion[];
  /** The same words for the solver, and the pool that they come from: `words`, also where no listed answer fits. */
  pool: Candidate[];
  poolName: PoolName;
}

export function wordsLeftAfter(lexicon: Lexicon, turns: readonly Turn[], wantedPool: PoolName): WordsLeft {
  // A word that won need not be in the dictionary.
  const win = turns.find(isWin);
  if (win) {
    const isPossible = turns.every((turn) => fits(win.guess, turn, lexicon.rule));
    return {
      candidates: isPossible ? [{ word: win.word, probability: 1, score: 1 }] : [],
      pool: [],
      poolName: wantedPool,
    };
  }
  const wanted = livePoolOf(lexicon, wantedPool, turns);
  const pool = wanted.length > 0 ? wanted : livePoolOf(lexicon, "words", turns);
  const total = pool.reduce((sum, { weight }) => sum + weight, 0);
  const slurs = new Set(lexicon.slurs);
  const candidates = pool
    .toSorted((a, b) => b.weight - a.weight || Number(slurs.has(a.word)) - Number(slurs.has(b.word)))
    .map(({ word, weight, prior }) => ({ word, probability: weight / total, score: prior }));
  return { candidates, pool, poolName: pool === wanted ? wantedPool : "words" };
}
