// The runs that the simulate stage plays. A large game gets fewer, by its size and never by the clock.

import { affordableShare, type Budget } from "../analysis/effort.ts";
import type { PlayedWords, RunPlan } from "../analysis/simulate/runs.ts";
import { STRATEGY_NAMES } from "../engine/strategies/list.ts";
import type { Mode } from "../game/colours.ts";
import { RULES } from "../game/colours.ts";
import { type Lexicon, wordsOf } from "../game/lexicon.ts";
import { casualPool, type PoolName, poolOf } from "../game/pools.ts";
import { byCodePoint } from "../game/tiles.ts";
import { grouped } from "../support/text.ts";

const DICTIONARY_SIZES = [500, 1000, 1500, 2000, 2500, 3000, 4000, 4612, 6000, 8000, 10_000, 15_000];
const LARGEST_DICTIONARY = 20_000;
const GREEN_WEIGHTS = [1, 1.5, 2, 2.5, 3, 4, 5, 7, 10];
/** The leading openers, and as many ordinary ones. */
const OPENERS = { most: 18, least: 3 };
const MOST_PAIRS_OF_ALL_WORDS = 250_000_000;

/** Runs that share their words. */
export interface Series {
  pool: PoolName;
  field: PlayedWords;
  runs: (RunPlan & { experiment: string })[];
}

export interface Experiments {
  series: Series[];
  /** What was left out, in words. */
  cuts: string[];
}

export interface RankedWord {
  word: string;
  is_answer: boolean;
  entropy_rank: number;
}

/** The first `count` leaders, and as many answers at even steps from the best entropy to the worst. */
function chooseOpeners(byLead: RankedWord[], count: number): [string[], string[]] {
  const rest = byLead.slice(count).filter(({ is_answer }) => is_answer);
  rest.sort((a, b) => a.entropy_rank - b.entropy_rank);
  const steps = Math.min(count, rest.length);
  const ordinary = Array.from(
    { length: steps },
    (_, i) => rest[Math.floor(((i + 0.5) * rest.length) / steps)],
  );
  return [wordsOf(byLead.slice(0, count)), wordsOf(ordinary)];
}

/** Random play on the N most frequent words, all alike, as in the Monte Carlo study. */
function dictionarySweep({ entries, maxGuesses }: Lexicon, plan: RunPlan, cuts: string[]): Series[] {
  const counted = entries.filter(({ frequency }) => frequency !== null);
  counted.sort((a, b) => (b.frequency ?? 0) - (a.frequency ?? 0));
  const largest = Math.min(counted.length, LARGEST_DICTIONARY);
  if (largest === 0) return [];
  if (largest < counted.length) cuts.push(`the dictionary sweep stops at ${grouped(largest)} words`);
  return [...DICTIONARY_SIZES.filter((size) => size < largest), largest].flatMap((size) => {
    const pool = counted.slice(0, size).map((entry) => ({ ...entry, weight: 1 }));
    pool.sort((a, b) => byCodePoint(a.word, b.word));
    return RULES.map(
      (rule): Series => ({
        pool: "words",
        field: { rule, maxGuesses, pool, targets: pool },
        runs: [{ ...plan, experiment: "dictionary-size", strategy: "random" }],
      }),
    );
  });
}

export function experimentsFor(lexicon: Lexicon, budget: Budget, byLead: RankedWord[]): Experiments {
  const { entries, rule, maxGuesses, greenWeight, seed } = lexicon;
  const answers = poolOf(lexicon, "answers");
  const field: PlayedWords = { rule, maxGuesses, pool: answers, targets: answers };
  const plan: RunPlan = {
    strategy: "entropy",
    mode: "normal",
    games: budget.sampledGames,
    greenWeight,
    seed,
  };
  const cuts: string[] = [];

  const share = affordableShare({ guesses: lexicon.words, answers: wordsOf(answers) }, budget);
  const modes: Mode[] = share === 1 ? ["normal", "hard"] : ["normal"];
  const openerCount = Math.max(Math.floor(OPENERS.most * share), OPENERS.least);
  if (share < 1)
    cuts.push("hard mode is left out", `${2 * openerCount} openers are played, not ${2 * OPENERS.most}`);
  const [leading, ordinary] = chooseOpeners(byLead, openerCount);
  const greenWeights = [...new Set([...GREEN_WEIGHTS, greenWeight])].sort((a, b) => a - b);

  const runs: Series["runs"] = [
    ...modes.flatMap((mode) =>
      STRATEGY_NAMES.map((strategy) => ({ ...plan, experiment: "strategies", strategy, mode })),
    ),
    ...greenWeights.map((weight) => ({
      ...plan,
      experiment: "green-weight",
      strategy: "strength" as const,
      greenWeight: weight,
    })),
    ...leading.map((opener) => ({ ...plan, experiment: "leading-openers", opener })),
    ...ordinary.map((opener) => ({ ...plan, experiment: "ordinary-openers", opener })),
  ];
  const series: Series[] = [{ pool: "answers", field, runs }];

  // The Guess Strength study's player does not know the answer list, and counts all words alike.
  if (entries.length ** 2 <= MOST_PAIRS_OF_ALL_WORDS) {
    const strategies = ["strength", "weighted-strength"] as const;
    series.push({
      pool: "words",
      field: { ...field, pool: entries.map((entry) => ({ ...entry, weight: 1 })) },
      runs: strategies.map((strategy) => ({ ...plan, experiment: "unknown-answers", strategy })),
    });
  } else cuts.push("no player goes without the answer list");

  const casual: Series = {
    pool: "words",
    field: { ...field, pool: casualPool(lexicon, wordsOf(answers)) },
    runs: [{ ...plan, experiment: "casual", strategy: "casual" }],
  };
  return { series: [...series, ...dictionarySweep(lexicon, plan, cuts), casual], cuts };
}
