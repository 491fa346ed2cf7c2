// What the article asks about the reader's word. It runs in the worker, and calls what the command line calls.

import type { Call } from "../../analysis/call.ts";
import { closeLook, EXACT } from "../../analysis/effort.ts";
import { evaluate, strategyOf } from "../../analysis/evaluator.ts";
import { rankPairs } from "../../analysis/fixed-pairs.ts";
import { byStanding, type Score } from "../../analysis/score.ts";
import type { Mode } from "../../game/colours.ts";
import { pairOf } from "../../game/openers.ts";
import { wholeGame } from "../../game/spec.ts";

/** So many of the words that tell the most beside the reader's are played out. */
const PARTNERS = 8;

function scoresOf(call: Call, mode: Mode, openers: string[]): Promise<Score[]> {
  const game = wholeGame(call.lexicon, mode);
  return evaluate(call, game, openers, { ...closeLook(game, call.budget), scoresLosers: true });
}

async function score(call: Call, { word, mode }: { word: string; mode: Mode }): Promise<Score> {
  return (await scoresOf(call, mode, [word]))[0];
}

/** The score of the best fixed pair that begins with the word, and that pair's second word. */
async function partner(call: Call, word: string): Promise<(Score & { second: string }) | undefined> {
  const { words, slurs } = call.lexicon;
  const among = words.filter((other) => !slurs.includes(other));
  const pairs = await rankPairs(call, { by: "entropy", top: PARTNERS, firsts: [word], among });
  const seconds = new Map(pairs.map(({ second }) => [pairOf(word, second), second]));
  const scores = await scoresOf(call, "normal", [...seconds.keys()]);
  return scores
    .filter(({ mean }) => mean !== null)
    .map((one) => ({ ...one, second: seconds.get(one.word) ?? "" }))
    .sort(byStanding)[0];
}

/** Each answer's guesses in the best play after the word. */
async function strategy(call: Call, { word, status }: Pick<Score, "word" | "status">): Promise<string[][]> {
  const scored = status === "proven" ? { word, effort: EXACT } : await score(call, { word, mode: "normal" });
  return strategyOf(call, wholeGame(call.lexicon, "normal"), scored);
}

export const QUESTIONS = { score, partner, strategy };
export type Questions = typeof QUESTIONS;
