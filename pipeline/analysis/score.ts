// An opener's score, the order of scores, and the rows that users see of them.

import { wordsOfOpener } from "../game/openers.ts";
import { type GameSpec, isWeighted } from "../game/spec.ts";
import { byCodePoint, tilesOf } from "../game/tiles.ts";
import type { Effort } from "./effort.ts";

/** A row of `solve`. */
export interface Solution {
  guess: string;
  /** Null where no win was found, and where the answers are weighted. */
  total_guesses: number | null;
  mean: number | null;
  status: "proven" | "upper-bound" | "unsolvable";
}

/** A row of `opener_scores`. */
export interface OpenerScore {
  word: string;
  /** Without a sure win it lets games run to their end. It is null where that was not tried, or found no end. */
  mean: number | null;
  /** The mean is exact unless this is `upper-bound`. */
  status: Solution["status"];
  /** The answers that the strategy behind the mean finds only after the limit. */
  failures: number | null;
  trap: string | null;
}

export interface Score extends OpenerScore {
  /** The guesses for all answers, each times its weight. */
  total: number | null;
  /** What was spent on it. The same effort finds the same strategy again. */
  effort: Effort;
  /** Whether it is proven that no strategy always wins in time. */
  cannotWin: boolean;
  /** Words that cannot all be found in time, and their family's name if they are one. */
  trapped?: { words: string[]; family: string | null };
  /** Each answer's guesses, once its strategy has been asked for. */
  paths?: string[][];
}

type Standing = Pick<OpenerScore, "mean" | "failures">;

/** Sure wins come first, since a word that can lose saves guesses by never playing safe. Then the least mean does. */
export const byStanding = (a: Standing, b: Standing): number =>
  Number(a.failures !== 0) - Number(b.failures !== 0) ||
  (a.mean ?? Number.MAX_VALUE) - (b.mean ?? Number.MAX_VALUE);

/** Whether a closer look might still find a sure win. */
export const mayYetWin = ({ status, failures }: Pick<OpenerScore, "status" | "failures">): boolean =>
  status === "upper-bound" && failures !== 0;

/** How far a score is above the best of some. It is negative for a word that is quicker but can lose. */
export function behindBest(scores: readonly Standing[]): (score: Standing) => number | null {
  const least = scores.toSorted(byStanding)[0]?.mean ?? null;
  return ({ mean }) => (mean === null || least === null ? null : mean - least);
}

/** Orders openers that do equally well. A slur loses every tie. Others go to a possible answer, then to code point order. */
export function tieBreakIn({ avoided, answers, tiling }: GameSpec): (a: string, b: string) => number {
  const [slurs, possible] = [new Set(avoided), new Set(answers)];
  const { length } = tilesOf(answers[0], tiling);
  const tieRank = (opener: string): number => {
    const words = wordsOfOpener(opener, { length, tiling });
    return 2 * Number(words.some((word) => slurs.has(word))) + Number(!possible.has(words[0]));
  };
  return (a, b) => tieRank(a) - tieRank(b) || byCodePoint(a, b);
}

/** Each opener's best score, best first. Of two that are as good, an exact one is kept, or else the earlier. */
export function bestOfEach(scores: readonly Score[], game: GameSpec): Score[] {
  const doubt = ({ status }: Score): number => Number(status === "upper-bound");
  const best = new Map<string, Score>();
  for (const score of scores) {
    const other = best.get(score.word);
    if (!other || (byStanding(score, other) || doubt(score) - doubt(other)) < 0) best.set(score.word, score);
  }
  const tieBreak = tieBreakIn(game);
  return [...best.values()].sort((a, b) => byStanding(a, b) || tieBreak(a.word, b.word));
}

/** What the score says of wins within the limit. */
export function solutionOf(
  { word, total, mean, status, failures, cannotWin }: Score,
  game: GameSpec,
): Solution {
  if (failures === 0) return { guess: word, total_guesses: isWeighted(game) ? null : total, mean, status };
  return { guess: word, total_guesses: null, mean: null, status: cannotWin ? "unsolvable" : "upper-bound" };
}
