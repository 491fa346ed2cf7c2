// Scores many openers in rounds. All get a quick look, and each later round gives fewer of them more effort.

import { wordsOf } from "../game/lexicon.ts";
import type { GameSpec } from "../game/spec.ts";
import type { Call } from "./call.ts";
import { type Round, roundsFor, screened, sizeOf } from "./effort.ts";
import { evaluate } from "./evaluator.ts";
import { bestOfEach, type Score } from "./score.ts";

/** So many openers show whether a quick search finds sure wins in a game. It does if this share of them has one. */
const TRIAL = { openers: 16, width: 4, leastShare: 1 / 4 };
/** Beside each of the best openers, a later round takes this many of the first words and of those without a sure win. */
const EXTRAS = { first: 1 / 2, losers: 1 / 4 };

async function mostlyLoses(call: Call, game: GameSpec, words: readonly string[]): Promise<boolean> {
  if (sizeOf(game, call.budget) === "small") return false;
  const step = Math.ceil(words.length / TRIAL.openers);
  const tried = await evaluate(
    call,
    game,
    words.filter((_, i) => i % step === 0),
    screened(TRIAL.width),
  );
  return tried.filter(({ failures }) => failures === 0).length < TRIAL.leastShare * tried.length;
}

/** A wider search may find a sure win for an opener that has none yet, so the best of those go on too. */
function goingOn(scores: Score[], words: readonly string[], { count }: Round): string[] {
  const losers = scores.filter(({ failures, cannotWin }) => failures !== 0 && !cannotWin);
  return [
    ...new Set([
      ...wordsOf(scores.slice(0, count)),
      ...wordsOf(losers.slice(0, count * EXTRAS.losers)),
      ...words.slice(0, count * EXTRAS.first),
    ]),
  ];
}

/** The scores come best first. The first of the `words` matter most: they get more effort, and a game that cannot afford all keeps them. */
export async function scoreInRounds(
  call: Call,
  game: GameSpec,
  words: readonly string[],
  onRound: (openers: number, round: number) => void,
): Promise<Score[]> {
  const rounds = roundsFor(game, words.length, await mostlyLoses(call, game, words), call.budget);
  let scores: Score[] = [];
  for (const [i, round] of rounds.entries()) {
    const openers = i === 0 ? words.slice(0, round.count) : goingOn(scores, words, round);
    onRound(openers.length, i);
    const found = await evaluate(call, game, openers, { ...round.effort, scoresLosers: true });
    scores = bestOfEach([...found, ...scores], game);
  }
  return scores;
}
