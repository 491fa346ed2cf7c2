// Splits a played game into skill and luck.

import { TIE } from "../../engine/strategies/strategy.ts";
import { fitting } from "../../game/candidates.ts";
import { isLegal, patternText, type Turn } from "../../game/colours.ts";
import { dayOfGame, lexiconBefore } from "../../game/history.ts";
import { checkFamiliar } from "../../game/lexicon.ts";
import { FAMILIAR_OPTION, MAX_GUESSES_OPTION, MODE_OPTION } from "../../game/options.ts";
import { livePoolOf, poolOf, usualLivePool } from "../../game/pools.ts";
import { turnAgainst } from "../../game/turns.ts";
import { DAY, dayText } from "../../support/dates.ts";
import { optionText, UserError } from "../../support/errors.ts";
import { sum } from "../../support/numbers.ts";
import { LABEL, optional, type Settings, SWITCH, several, withDefault } from "../../support/options.ts";
import { reporterFrom } from "../../support/reporter.ts";
import { guessesInWords } from "../../support/text.ts";
import { type Call, LIVE_POOL_OPTION, withGuessLimit } from "../call.ts";
import type { GameSoFar } from "../rest-of-game.ts";
import { warnIfUnlisted, warnOfExcluded, withAnswersAdded } from "../warnings.ts";
import { type Judgement, judgeByLookahead, judgeExactly } from "./judge.ts";
import { type PlayedGame, playedGame } from "./played.ts";
import type { DetailedReview, Review } from "./summary.ts";
import { verdictOn } from "./summary.ts";

export const REVIEW_OPTIONS = {
  guesses: {
    ...withDefault(several(LABEL), [], "The words that you played, in order, with or without their colours"),
    form: "arguments" as const,
  },
  answer: optional(LABEL, "The game's answer", "the last word, if that is all green"),
  date: optional(DAY, "With a history: the day of the game", "the last day with that answer, else the next"),
  mode: MODE_OPTION,
  maxGuesses: MAX_GUESSES_OPTION,
  pool: LIVE_POOL_OPTION,
  familiar: FAMILIAR_OPTION,
  exact: withDefault(
    SWITCH,
    false,
    "Judge by the exact search over the answer list, from the second turn on",
  ),
};
export type ReviewSettings = Settings<typeof REVIEW_OPTIONS>;

type Pool = Pick<GameSoFar, "pool" | "poolName">;

/** The player's pool, widened until it holds the answer. */
function likelyPool(answer: string, settings: ReviewSettings, call: Call): Pool {
  const wanted = settings.pool ?? usualLivePool(call.lexicon);
  const own = livePoolOf(call.lexicon, wanted);
  const isListed = own.some(({ word }) => word === answer);
  if (!isListed)
    call.reporter.warn(`${answer} is not on the answer list, so this review considers all words.`);
  const pool = isListed ? own : livePoolOf(call.lexicon, "words");
  warnOfExcluded(pool, call);
  return { pool, poolName: isListed ? wanted : "words" };
}

/** The answer list with the answer. */
function exactPool(answer: string, settings: ReviewSettings, call: Call): Pool {
  const { lexicon, reporter } = call;
  if (settings.pool === "words")
    throw new UserError(
      `${optionText("exact")} searches the answer list. Leave out ${optionText("pool")} words, or ${optionText("exact")}.`,
    );
  if (!poolOf(lexicon, "answers").some(({ word }) => word === answer)) {
    reporter.warn(`${answer} is not on the answer list, so it is added to it for this review.`);
  }
  reporter.warn(
    "The first turn rests on the expected strategy's estimate over the answer list. The later ones are exact.",
  );
  const answers = lexicon.entries.filter(({ word, isAnswer }) => isAnswer || word === answer);
  return { pool: answers.map((entry) => ({ ...entry, weight: lexicon.weighsAnswers ? entry.prior : 1 })) };
}

/** The call with only what was known before the game's day. */
function beforeGame(call: Call, answer: string, date?: string): Call {
  const { lexicon, reporter } = call;
  if (!lexicon.history) return call;
  const day = dayOfGame(lexicon.history, answer, date);
  if (!date && day < lexicon.history.asOf) {
    reporter.warn(
      `${answer} was the answer on ${dayText(day)}, so the game is judged by what was known before then.`,
    );
    reporter.note(`For a game of another day, give ${optionText("date")}.`);
  }
  return { ...call, lexicon: lexiconBefore(lexicon, day) };
}

function playedTurns({ guesses, answer }: PlayedGame, call: Call): Turn[] {
  const { lexicon, reporter } = call;
  for (const guess of guesses) warnIfUnlisted(guess, call);
  if (guesses.at(-1) !== answer) {
    const state = guesses.length >= lexicon.maxGuesses ? "was lost" : "is unfinished";
    reporter.warn(
      `The game ${state}, so its figures add up to the guesses played plus those still to expect.`,
    );
  } else if (guesses.length > lexicon.maxGuesses)
    reporter.warn(`The game was lost: it took more than ${guessesInWords(lexicon.maxGuesses)}.`);
  return guesses.map((guess) => turnAgainst(guess, answer, lexicon));
}

async function judge(call: Call, soFar: GameSoFar, turn: Turn, isExact: boolean): Promise<Judgement> {
  const [guess, { turns, mode }] = [turn.word, soFar];
  const judgement = await (isExact && turns.length > 0 ? judgeExactly : judgeByLookahead)(call, soFar, guess);
  const isAllowed = isLegal(turn.guess, turns, mode, call.lexicon.rule);
  if (!isAllowed)
    call.reporter.warn(
      `Turn ${turns.length + 1}: ${guess} is illegal in ${mode} mode. It is judged as played.`,
    );
  if (judgement.withYours > judgement.withBest + TIE) return judgement;
  // The lookahead tries only some guesses, so yours may be the best that it knows of.
  return { ...judgement, withBest: judgement.withYours, bestGuess: isAllowed ? guess : judgement.bestGuess };
}

/**
 * Each turn's loss is what its guess added to the expected guesses to go, and its luck is how far
 * the colours beat that expectation. So the terms cancel in turn, and leave the guesses taken.
 */
export async function reviewPlayed(
  given: Call,
  game: PlayedGame,
  settings: ReviewSettings,
): Promise<DetailedReview> {
  const [{ mode, exact, familiar }, { answer }] = [settings, game];
  checkFamiliar(given.lexicon, familiar);
  const call = withGuessLimit(withAnswersAdded([answer], beforeGame(given, answer, settings.date)), settings);
  const turns = playedTurns(game, call);
  const { pool, poolName } = (exact ? exactPool : likelyPool)(answer, settings, call);
  const pools = [pool];
  for (const [i, turn] of turns.entries()) pools.push(fitting(pools[i], [turn], call.lexicon.rule));

  const before = (i: number): GameSoFar => ({
    turns: turns.slice(0, i),
    pool: pools[i],
    poolName,
    mode,
    familiar,
  });
  const judgements: Judgement[] = [];
  for (const [i, turn] of turns.entries()) judgements.push(await judge(call, before(i), turn, exact));
  if (turns[turns.length - 1].word !== answer) {
    // An unfinished game has one more turn. Only its best play matters, so any guess will do, in silence.
    const anyTurn = turnAgainst(pools[turns.length][0].word, answer, call.lexicon);
    judgements.push(await judge({ ...call, reporter: reporterFrom() }, before(turns.length), anyTurn, exact));
  }

  const toGo = (turn: number): number => judgements[turn]?.withBest ?? 0;
  const reviewed = turns.map((turn, i) => ({
    turn: i + 1,
    guess: turn.word,
    pattern: patternText(turn.colours),
    words_before: pools[i].length,
    words_after: pools[i + 1].length,
    best_guess: judgements[i].bestGuess,
    expected_before: toGo(i),
    guesses_lost: judgements[i].withYours - toGo(i),
    luck: judgements[i].withYours - 1 - toGo(i + 1),
  }));
  const details = turns.map(({ word: guess }, i) => ({
    chance:
      (pools[i].find(({ word }) => word === guess)?.weight ?? 0) / sum(pools[i].map(({ weight }) => weight)),
    pool: pools[i],
  }));
  const isWon = game.guesses.includes(answer) && turns.length <= call.lexicon.maxGuesses;
  const findings = { turns: reviewed, answer, isWon, stillToGo: toGo(turns.length), details };
  return { ...findings, verdict: verdictOn(findings) };
}

export const reviewInDetail = (call: Call, settings: ReviewSettings): Promise<DetailedReview> =>
  reviewPlayed(call, playedGame(settings.guesses, settings.answer, call.lexicon), settings);

export async function review(call: Call, settings: ReviewSettings): Promise<Review> {
  const { turns, verdict } = await reviewInDetail(call, settings);
  return { turns, verdict };
}
