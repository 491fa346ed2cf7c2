// The jobs that rank fixed pairs by how they split the answers. Their workspace is guess-major.

import { TIE } from "../strategies/strategy.ts";
import type { Kernel } from "../workspace/kernel.ts";

/** In the order of the kernel's numbering. */
export const PAIR_MEASURES = ["entropy", "remaining"] as const;
export type PairMeasure = (typeof PAIR_MEASURES)[number];

/** How an opener splits the answers. The names are those of the columns of `rankings`. */
export interface SplitMeasures {
  entropy: number;
  expected_remaining: number;
  worst_case: number;
  group_count: number;
}

const allAnswers = ({ map }: Kernel): number[] =>
  Array.from({ length: map.answerCount }, (_, answer) => answer);

function sharesOf(kernel: Kernel): Float64Array {
  const weights = kernel.floatsAt(kernel.map.at.weights, kernel.map.answerCount);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** As in `rankings`, rounding makes ties of figures that differ only by floating-point noise. */
const rounded = (value: number): number => Math.round(value * 1e10) / 1e10;

/** The plain version of the measures, which gives the figures that are printed. */
export function measureOpeners(kernel: Kernel, job: { openers: number[][] }): SplitMeasures[] {
  const shares = sharesOf(kernel);
  return job.openers.map((opener) => {
    let groups = [allAnswers(kernel)];
    for (const guess of opener) groups = groups.flatMap((group) => [...kernel.split(group, guess).values()]);
    let [entropy, remaining, worst] = [0, 0, 0];
    for (const group of groups) {
      const share = group.reduce((sum, answer) => sum + shares[answer], 0);
      entropy -= share * Math.log2(share);
      remaining += share * group.length;
      worst = Math.max(worst, group.length);
    }
    return {
      entropy: rounded(entropy) + 0,
      expected_remaining: rounded(remaining),
      worst_case: worst,
      group_count: groups.length,
    };
  });
}

export interface PairScore {
  word: number;
  partner: number;
  /** Whether either is to be chosen only where no other does as well. */
  isAvoided: boolean;
  /** The bits by which it falls short of telling all answers apart, or the other words that it leaves. */
  shortfall: number;
}

/** Best first. A slur loses every tie, and the others go by code point order. */
export const byShortfall = (a: PairScore, b: PairScore): number =>
  Math.round(a.shortfall / TIE) - Math.round(b.shortfall / TIE) ||
  Number(a.isAvoided) - Number(b.isAvoided) ||
  a.partner - b.partner ||
  a.word - b.word;

export interface PairsJob {
  top: number;
  measure: PairMeasure;
  /** Each word is tried with as many of the partners as it reaches. */
  words: { word: number; reach: number }[];
  partners: number[];
  /** The greatest shortfall of interest; null for any. */
  limit: number | null;
}

/** The `top` best of the pairs whose shortfall is within the limit. */
export function scorePairs(kernel: Kernel, { top, measure, words, partners, limit }: PairsJob): PairScore[] {
  const { call, map } = kernel;
  const layouts = words.map(({ word }) => {
    const groups = [...kernel.split(allAnswers(kernel), word).values()]
      .filter((group) => group.length > 1)
      .sort((a, b) => b.length - a.length);
    return kernel.putInts([...groups.map((group) => group.length), 0, ...groups.flat()]);
  });
  const address = call.take(words.length * partners.length * 8);
  const most = limit ?? Number.POSITIVE_INFINITY;
  call.scorePairs(
    kernel.putInts(layouts),
    kernel.putInts(words.map(({ reach }) => reach)),
    words.length,
    kernel.putInts(partners),
    partners.length,
    map.isWeighted ? kernel.putFloats(sharesOf(kernel)) : 0,
    PAIR_MEASURES.indexOf(measure),
    most,
    address,
  );
  const avoided = kernel.intsAt(map.at.avoided, map.guessCount);
  const found: PairScore[] = [];
  // Few answers leave millions of pairs tied, so only those that beat the last place are held.
  let last: PairScore | undefined;
  for (const [i, { word, reach }] of words.entries()) {
    const scores = kernel.floatsAt(address + i * partners.length * 8, reach);
    for (let place = 0; place < reach; place++) {
      if (scores[place] > most) continue;
      const partner = partners[place];
      const pair = {
        word,
        partner,
        isAvoided: avoided[word] + avoided[partner] > 0,
        shortfall: scores[place],
      };
      if (!last || byShortfall(pair, last) < 0) found.push(pair);
    }
    found.sort(byShortfall).splice(top);
    last = found[top - 1];
  }
  return found;
}
