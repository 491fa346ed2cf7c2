// Ranks fixed pairs by how they split the answers: by entropy, or by the words that they leave.

import {
  byShortfall,
  type PairMeasure,
  type PairScore,
  type PairsJob,
  type SplitMeasures,
} from "../engine/jobs/partners.ts";
import { onEachLane, type Workspace } from "../engine/runner.ts";
import { TIE } from "../engine/strategies/strategy.ts";
import { wordsOfOpener } from "../game/openers.ts";
import { poolOf } from "../game/pools.ts";
import { specOf, totalWeight } from "../game/spec.ts";
import { withProgress } from "../support/reporter.ts";
import type { Call } from "./call.ts";

/** A job reads each partner's patterns once for this many words. */
const WORDS_PER_JOB = 32;

export interface PairRanking extends SplitMeasures {
  rank: number;
  first: string;
  second: string;
}

export interface PairsQuestion {
  by: PairMeasure;
  top: number;
  /** The words to choose from, in code point order. */
  among: readonly string[];
  /** If there are any, each of these is given its best partners. */
  firsts: readonly string[];
}

const costOf = (measures: SplitMeasures, by: PairMeasure): number =>
  by === "entropy" ? -measures.entropy : measures.expected_remaining;

async function rowsOf(workspace: Workspace, pairs: number[][]): Promise<PairRanking[]> {
  return (await workspace.run("measureOpeners", { openers: pairs })).map((measures, place) => {
    const [first, second] = workspace.numbering.wordsAt(pairs[place]);
    return { rank: place + 1, first, second, ...measures };
  });
}

async function partnersOf(
  workspace: Workspace,
  first: string,
  question: PairsQuestion,
): Promise<PairRanking[]> {
  const word = workspace.numbering.numberOf(first);
  const partners = question.among
    .filter((other) => other !== first)
    .map((other) => workspace.numbering.numberOf(other));
  const { by: measure, top } = question;
  const job = { top, measure, words: [{ word, reach: partners.length }], partners, limit: null };
  return rowsOf(
    workspace,
    (await workspace.run("scorePairs", job)).map(({ partner }) => [word, partner]),
  );
}

/** Each word goes with those that are better alone, and it is split by its own groups, which are the larger. */
async function bestOfAll(
  workspace: Workspace,
  question: PairsQuestion,
  { reporter }: Call,
): Promise<PairRanking[]> {
  const { by, top, among } = question;
  const { spec, numbering } = workspace;
  const numbers = among.map((word) => numbering.numberOf(word));
  const size = Math.ceil(numbers.length / workspace.threads);
  const parts = Array.from({ length: workspace.threads }, (_, part) =>
    numbers.slice(part * size, (part + 1) * size),
  );
  const measured = await Promise.all(
    parts.map((part) => workspace.run("measureOpeners", { openers: part.map((word) => [word]) })),
  );
  const words = measured
    .flat()
    .map((measures, i) => ({ word: numbers[i], ...measures }))
    .sort((a, b) => costOf(a, by) - costOf(b, by));
  const weight = totalWeight(spec);
  const allBits = spec.weights.reduce((sum, one) => sum + (one / weight) * Math.log2(weight / one), 0);

  let leaders: PairScore[] = [];
  const jobFrom = (start: number, end: number): PairsJob => {
    const limit = leaders.length >= top ? leaders[top - 1].shortfall + TIE : null;
    // Two words together tell no more than the sum of what each tells.
    const leastBits = by === "entropy" && limit !== null ? allBits - limit - TIE : 0;
    const own = words.slice(start, end).map(({ word, entropy }, i) => {
      const tooWeak = words.findIndex((partner) => partner.entropy + entropy < leastBits);
      return { word, reach: tooWeak < 0 ? start + i : Math.min(tooWeak, start + i) };
    });
    const partners = words.slice(0, Math.max(...own.map(({ reach }) => reach))).map(({ word }) => word);
    return { top, measure: by, words: own, partners, limit };
  };
  await withProgress(reporter, "rank", words.length, (progress) => {
    let next = 0;
    return onEachLane(workspace, async () => {
      while (next < words.length) {
        const start = next;
        next = Math.min(next + WORDS_PER_JOB, words.length);
        const job = jobFrom(start, next);
        const scores = await workspace.run("scorePairs", job);
        leaders = [...leaders, ...scores].sort(byShortfall).slice(0, top);
        progress.advance(job.words.length);
      }
    });
  });
  return rowsOf(
    workspace,
    leaders.map(({ word, partner }) => [partner, word]),
  );
}

function withPairsWorkspace<T>(
  { lexicon, runner, signal }: Call,
  forced: readonly string[],
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const spec = specOf(lexicon, poolOf(lexicon, "answers"), { forced });
  return runner.withWorkspace(spec, { isGuessMajor: true, signal }, work);
}

export function rankPairs(call: Call, question: PairsQuestion): Promise<PairRanking[]> {
  return withPairsWorkspace(call, question.firsts, async (workspace) =>
    question.firsts.length === 0
      ? bestOfAll(workspace, question, call)
      : (await Promise.all(question.firsts.map((first) => partnersOf(workspace, first, question)))).flat(),
  );
}

/** The measures of pairs such as soare+clint, ranked in the order given. */
export const measurePairs = (call: Call, pairs: readonly string[]): Promise<PairRanking[]> =>
  withPairsWorkspace(
    call,
    pairs.flatMap((pair) => wordsOfOpener(pair, call.lexicon)),
    (workspace) =>
      rowsOf(
        workspace,
        pairs.map((pair) => workspace.numbering.numbersOf(pair)),
      ),
  );
