// Plays a strategy that the caller wrote. A function cannot be sent to a thread, so it runs here.

import { legalGuesses } from "../../game/candidates.ts";
import { isLegal, type Mode } from "../../game/colours.ts";
import { type Lexicon, playedWord, wordsOf } from "../../game/lexicon.ts";
import { tilesOf } from "../../game/tiles.ts";
import { turnText } from "../../game/turns.ts";
import { UserError } from "../../support/errors.ts";
import { sum } from "../../support/numbers.ts";
import type { Call } from "../call.ts";
import { type Chooser, playPlainly, samplePlainly } from "./plain-play.ts";
import { exactRun, type PlayedWords, type Run, type RunPlan } from "./runs.ts";

/** Some choices are asked for again, to find out whether a strategy draws at random. */
const REPEATED = { share: 1 / 3, most: 40 };
/** Such a strategy plays as many games as there are targets, but enough for an interval. It may be slow. */
const LEAST_GAMES = 1000;

/** What the caller's strategy is shown at each turn. */
export interface GameState {
  /** The turns so far, such as "crane:BYBBG". */
  turns: string[];
  /** The words that still fit, likeliest first, each with its chance of being the answer. */
  candidates: { word: string; probability: number }[];
  /** The words that may be played. */
  readonly guesses: readonly string[];
}

/** Returns the word to play. */
export type OwnStrategy = (state: GameState) => string | Promise<string>;

function chooserOf(strategy: OwnStrategy, lexicon: Lexicon, mode: Mode): Chooser {
  const dictionary = new Set(lexicon.words);
  return async (turns, pool) => {
    const total = sum(pool.map(({ weight }) => weight));
    const returned: unknown = await strategy({
      turns: turns.map(turnText),
      candidates: pool
        .toSorted((a, b) => b.weight - a.weight)
        .map(({ word, weight }) => ({ word, probability: weight / total })),
      get guesses() {
        return [...legalGuesses(lexicon, turns, mode)];
      },
    });
    const word = typeof returned === "string" ? playedWord(returned, lexicon) : "";
    if (dictionary.has(word) && isLegal(tilesOf(word, lexicon.tiling), turns, mode, lexicon.rule))
      return word;
    const when = turns.length > 0 ? `after ${turns.map(turnText).join(" ")}` : "at the first turn";
    throw new UserError(
      `The strategy returned ${JSON.stringify(returned)} ${when}, which is no legal guess in ${mode} mode. It must return one of the state's guesses.`,
    );
  };
}

/** Each target's guesses, or undefined if the strategy does not always make the same choice. */
async function repeatablePaths(
  call: Call,
  choose: Chooser,
  { pool, targets }: PlayedWords,
  opener?: string,
): Promise<string[][] | undefined> {
  const choices: { position: Parameters<Chooser>; word: string }[] = [];
  const noting: Chooser = async (turns, left) => {
    const word = await choose(turns, left);
    if (left.length > 1) choices.push({ position: [turns, left], word });
    return word;
  };
  const paths = await playPlainly(call, noting, pool, wordsOf(targets), opener);
  const repeats = Math.min(Math.floor(choices.length * REPEATED.share), REPEATED.most);
  for (let i = 0; i < repeats; i++) {
    const { position, word } = choices[Math.floor((i * choices.length) / repeats)];
    if ((await choose(...position)) !== word) return undefined;
  }
  return paths;
}

/** It samples games if a number of them is asked for, or if the strategy turns out to draw at random. */
export async function playOwnStrategy(
  call: Call,
  strategy: OwnStrategy,
  field: PlayedWords,
  plan: Omit<RunPlan, "strategy">,
  asked: { games?: number; isSampled: boolean },
): Promise<Run> {
  const choose = chooserOf(strategy, call.lexicon, plan.mode);
  const paths = asked.isSampled ? undefined : await repeatablePaths(call, choose, field, plan.opener);
  if (paths) return exactRun(paths, field, plan.opener);
  return samplePlainly(call, choose, field, {
    ...plan,
    games: asked.games ?? Math.max(field.targets.length, LEAST_GAMES),
  });
}
