// Finds good fixed pairs without trying them all: each leading word with the partners that tell the most beside it.
import type { Call } from "../analysis/call.ts";
import { lookAtPairs } from "../analysis/effort.ts";
import { evaluate, savedScores } from "../analysis/evaluator.ts";
import { measurePairs, type PairRanking, rankPairs } from "../analysis/fixed-pairs.ts";
import { bestOfEach, type Solution } from "../analysis/score.ts";
import { cachedValue } from "../analysis/store.ts";
import { wordsOf } from "../game/lexicon.ts";
import { pairOf, wordsOfOpener } from "../game/openers.ts";
import { wholeGame } from "../game/spec.ts";

const PARTNERS_PER_WORD = 4;

export interface ValuedPair extends PairRanking, Pick<Solution, "mean" | "status"> {}

const unordered = (words: string[]): string => words.toSorted().join(" ");

/** Best first, together with the saved pairs. Both lists of words come best first. */
export async function leadingPairs(
  call: Call,
  firsts: readonly string[],
  partners: readonly string[],
): Promise<ValuedPair[]> {
  const { lexicon, store, budget } = call;
  const game = wholeGame(lexicon, "normal");
  const [dictionary, answers] = [new Set(game.guesses), new Set(game.answers)];
  const saved = (await savedScores(call, game)).filter(
    ({ word }) => new Set(wordsOfOpener(word, lexicon).filter((part) => dictionary.has(part))).size === 2,
  );
  const taken = new Set(
    saved.flatMap(({ word, status }) =>
      status === "upper-bound" ? [] : unordered(wordsOfOpener(word, lexicon)),
    ),
  );
  const question = { by: "entropy", top: PARTNERS_PER_WORD, firsts, among: partners } as const;
  const found = await cachedValue(store, [game, question], () => rankPairs(call, question));
  const fresh = found.flatMap(({ first, second }) => {
    if (taken.size === taken.add(unordered([first, second])).size) return [];
    // A word that can be the answer goes first, as it may win.
    return answers.has(second) && !answers.has(first) ? pairOf(second, first) : pairOf(first, second);
  });
  const scores = bestOfEach(
    [...(await evaluate(call, game, fresh, lookAtPairs(game, budget))), ...saved],
    game,
  );
  const measured = await cachedValue(store, [game, "measures", wordsOf(scores)], () =>
    measurePairs(call, wordsOf(scores)),
  );
  // Pairs without a sure win have no mean to go by, and a pair may have been saved in both orders.
  const seen = new Set<string>();
  return measured
    .map((row, i) => ({ ...row, mean: scores[i].mean, status: scores[i].status }))
    .sort((a, b) => (a.mean === null && b.mean === null ? b.entropy - a.entropy : a.rank - b.rank))
    .filter(({ first, second }) => seen.size < seen.add(unordered([first, second])).size)
    .map((row, place) => ({ ...row, rank: place + 1 }));
}
