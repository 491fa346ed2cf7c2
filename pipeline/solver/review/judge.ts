// Judges one turn of a played game.
import { MOST_GUESSES } from "../../rules/lexicon.ts";
import { inWords } from "../../text.ts";
import type { Call } from "../call.ts";
import { Search } from "../exact/search.ts";
import { SEARCH_NEEDS, withWholeWeights } from "../exact/setup.ts";
import { knownOpenings } from "../openings.ts";
import { type GameSoFar, likelyRestOfGame, offeredGuesses, restOfGame } from "../rest-of-game.ts";
import type { Board } from "../runner.ts";

const CACHE_BYTES = 256 << 20;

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
  return call.quickRunner.withBoard(spec, call, async ({ run, numbering }) => {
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
async function searchBoth(
  board: Board,
  guess: string,
  offered: readonly string[],
  { reporter }: Call,
): Promise<Judgement | undefined> {
  const search = new Search(board, { width: 0, isMidGame: true, reporter });
  const [yours] = await search.totalsOf([guess]);
  if (yours.total === null) return undefined;
  const [leader] = await search.best(1, offered);
  // The guess played may be the only one with a sure win, if it is not among those on offer.
  const best = leader.total === null ? { guess, total: yours.total } : { ...leader, total: leader.total };
  const { length: answers } = board.spec.answers;
  return { bestGuess: best.guess, withBest: best.total / answers, withYours: yours.total / answers };
}

/** Within the game's limit; or without it, where the guess played cannot keep to it. */
export async function judgeExactly(call: Call, soFar: GameSoFar, guess: string): Promise<Judgement> {
  const { length: played } = soFar.turns;
  const within = (maxGuesses: number): Promise<Judgement | undefined> =>
    call.quickRunner.withBoard(
      withWholeWeights(
        { ...restOfGame(call.lexicon, { ...soFar, familiar: false }, maxGuesses), forced: [guess] },
        "equal",
      ),
      { ...SEARCH_NEEDS.best, cacheBytes: CACHE_BYTES, signal: call.signal },
      (board) => searchBoth(board, guess, offeredGuesses(call.lexicon, soFar), call),
    );
  const { maxGuesses: limit } = call.lexicon;
  const inTime = played < limit && (await within(limit));
  if (inTime) return inTime;
  const unhurried = await within(played + MOST_GUESSES);
  const reason = unhurried
    ? `playing ${guess} could not make sure of a win within ${inWords(limit)}, so it is judged without that limit`
    : `no strategy from ${guess} always wins, so it is judged by the expected strategy`;
  call.reporter.warn(`Turn ${played + 1}: ${reason}.`);
  return unhurried ?? judgeByLookahead(call, soFar, guess);
}
