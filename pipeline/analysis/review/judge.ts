// Judges one turn of a played game.

import { MOST_GUESSES } from "../../game/lexicon.ts";
import { weightingOf, withWholeWeights } from "../../game/spec.ts";
import { inWords } from "../../support/text.ts";
import type { Call } from "../call.ts";
import { MID_GAME_PROOF } from "../effort.ts";
import { evaluate } from "../evaluator.ts";
import { knownOpenings } from "../openings.ts";
import { type GameSoFar, likelyRestOfGame, offeredGuesses, restOfGame } from "../rest-of-game.ts";

/** Expected guesses to go, this turn's included. */
export interface Judgement {
  bestGuess: string;
  withBest: number;
  withYours: number;
}

export async function judgeByLookahead(call: Call, soFar: GameSoFar, guess: string): Promise<Judgement> {
  const player = { greenWeight: call.lexicon.greenWeight, seed: call.lexicon.seed };
  const spec = { ...likelyRestOfGame(call, soFar), forced: [guess] };
  const openings = knownOpenings(call.lexicon, soFar);
  const known = openings?.find(({ word }) => word === guess);
  if (openings && known)
    return { bestGuess: openings[0].word, withBest: openings[0].toGo, withYours: known.toGo };
  return call.quickRunner.withWorkspace(spec, call, async ({ run, numbering }) => {
    const [choice] = openings ? [] : await run("choose", { ...player, strategy: "expected", count: 1 });
    const { word: bestGuess, toGo: withBest = 0 } = openings?.[0] ?? {
      ...choice,
      word: numbering.words[choice.guess],
    };
    const yours =
      bestGuess === guess
        ? undefined
        : await run("forecast", { ...player, guess: numbering.numberOf(guess) });
    return { bestGuess, withBest, withYours: yours?.toGo ?? withBest };
  });
}

/** Undefined where the guess played may lose. */
async function judgeWithin(
  call: Call,
  soFar: GameSoFar,
  guess: string,
  maxGuesses: number,
): Promise<Judgement | undefined> {
  const { lexicon, quickRunner } = call;
  const game = withWholeWeights(
    restOfGame(lexicon, { ...soFar, familiar: false }, maxGuesses),
    weightingOf(lexicon),
  );
  const wanted = [guess, { best: 1, among: offeredGuesses(lexicon, soFar) }];
  const [yours, leader] = await evaluate({ ...call, runner: quickRunner }, game, wanted, MID_GAME_PROOF);
  if (yours.mean === null) return undefined;
  // The guess played may be the only one with a sure win, if it is not among those on offer.
  return {
    bestGuess: leader.mean === null ? guess : leader.word,
    withBest: leader.mean ?? yours.mean,
    withYours: yours.mean,
  };
}

/** Within the game's limit; or without it, where the guess played cannot keep to it. */
export async function judgeExactly(call: Call, soFar: GameSoFar, guess: string): Promise<Judgement> {
  const { length: played } = soFar.turns;
  const { maxGuesses: limit } = call.lexicon;
  const inTime = played < limit && (await judgeWithin(call, soFar, guess, limit));
  if (inTime) return inTime;
  const unhurried = await judgeWithin(call, soFar, guess, played + MOST_GUESSES);
  const reason = unhurried
    ? `playing ${guess} could not make sure of a win within ${inWords(limit)}, so it is judged without that limit`
    : `no strategy from ${guess} always wins, so it is judged by the expected strategy`;
  call.reporter.warn(`Turn ${played + 1}: ${reason}.`);
  return unhurried ?? judgeByLookahead(call, soFar, guess);
}
