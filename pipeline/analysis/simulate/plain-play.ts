// Plays games on plain words, on the calling thread. That is slow, but suits any way of choosing, and any target.

import { pauser } from "../../engine/pacing.ts";
import type { StrategyName } from "../../engine/strategies/list.ts";
import { chanceFor } from "../../engine/strategies/random.ts";
import { fitting } from "../../game/candidates.ts";
import type { Turn } from "../../game/colours.ts";
import type { Candidate } from "../../game/lexicon.ts";
import { wordsOfOpener } from "../../game/openers.ts";
import { poolOf } from "../../game/pools.ts";
import { isWin, turnAgainst, turnText } from "../../game/turns.ts";
import { UserError } from "../../support/errors.ts";
import { sum, tally } from "../../support/numbers.ts";
import type { Call } from "../call.ts";
import { restOfGame } from "../rest-of-game.ts";
import type { PlayedWords, Run, RunPlan } from "./runs.ts";
import { summarise } from "./summary.ts";

/** A player that rules nothing out for this many turns in a row is taken to go round in circles. */
const MOST_IDLE_TURNS = 20;

/** The word to play after the turns, which leave `pool`. */
export type Chooser = (turns: readonly Turn[], pool: readonly Candidate[]) => Promise<string>;

/** Each target's guesses. Games with the same turns so far share one choice. Once no word of the pool fits, all words may. */
export async function playPlainly(
  { lexicon, signal }: Call,
  choose: Chooser,
  pool: readonly Candidate[],
  targets: readonly string[],
  opener?: string,
): Promise<string[][]> {
  const pause = pauser(signal);
  const forced = opener ? wordsOfOpener(opener, lexicon) : [];
  const paths = new Map<string, string[]>(targets.map((word) => [word, []]));

  async function play(
    turns: Turn[],
    pool: readonly Candidate[],
    open: string[],
    idleTurns: number,
  ): Promise<void> {
    await pause();
    if (idleTurns > MOST_IDLE_TURNS) {
      throw new UserError(
        `The strategy rules no word out, and never wins: ${turns.map(turnText).join(" ")}. Have it play a candidate.`,
      );
    }
    const word = forced[turns.length] ?? (await choose(turns, pool));
    const outcomes = new Map<string, { turn: Turn; targets: string[] }>();
    for (const target of open) {
      paths.get(target)?.push(word);
      const turn = turnAgainst(word, target, lexicon);
      const outcome = outcomes.get(turnText(turn)) ?? { turn, targets: [] };
      outcome.targets.push(target);
      if (!isWin(turn)) outcomes.set(turnText(turn), outcome);
    }
    for (const { turn, targets } of outcomes.values()) {
      const [played, fit] = [[...turns, turn], fitting(pool, [turn], lexicon.rule)];
      const left = fit.length > 0 ? fit : poolOf(lexicon, "words", played);
      await play(played, left, targets, fit.length < pool.length ? 0 : idleTurns + 1);
    }
  }

  await play([], pool, [...paths.keys()], 0);
  return targets.map((target) => paths.get(target) ?? []);
}

/** Plays games one by one, against targets that are drawn by their weights. */
export async function samplePlainly(
  call: Call,
  choose: Chooser,
  { pool, targets, maxGuesses }: PlayedWords,
  { games, seed, opener, keepsPaths }: Omit<RunPlan, "strategy">,
): Promise<Run> {
  const pause = pauser(call.signal);
  const total = sum(targets.map(({ weight }) => weight));
  const [histogram, paths]: [number[], string[][]] = [[], []];
  for (let game = 0; game < games; game++) {
    await pause();
    let point = chanceFor(seed, game) * total;
    const { word } =
      targets.find(({ weight }) => {
        point -= weight;
        return point < 0;
      }) ?? targets[0];
    const [path] = await playPlainly(call, choose, pool, [word], opener);
    tally(histogram, path.length);
    if (keepsPaths) paths.push(path);
  }
  return { ...summarise(histogram, true, maxGuesses), opener: opener ?? null, histogram, paths };
}

/** One of our own strategies, which gets a small workspace for each turn. */
export function builtInChooser(call: Call, { strategy, mode, greenWeight, seed }: RunPlan): Chooser {
  const job = { strategy: strategy as StrategyName, greenWeight, seed, count: 1, isSimulated: true };
  return async (turns, pool) =>
    pool.length === 1
      ? pool[0].word
      : call.quickRunner.withWorkspace(
          restOfGame(call.lexicon, { turns, pool, mode }),
          call,
          async ({ run, numbering }) => numbering.words[(await run("choose", job))[0].guess],
        );
}
