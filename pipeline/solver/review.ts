// Splits a played game into skill and luck.
import { UserError } from "../errors.ts";
import { LABEL, optional, type Settings, SWITCH, several, withDefault } from "../options.ts";
import { reporterFrom } from "../reporter.ts";
import { fitting } from "../rules/candidates.ts";
import { patternText, type Turn } from "../rules/colours.ts";
import { type Candidate, type Lexicon, lexiconWith, playedWord } from "../rules/lexicon.ts";
import { isLegal } from "../rules/modes.ts";
import { MAX_GUESSES_OPTION, MODE_OPTION } from "../rules/options.ts";
import { livePoolOf, poolOf, usualLivePool } from "../rules/pools.ts";
import { turnAgainst } from "../rules/turns.ts";
import { counted, guessesInWords } from "../text.ts";
import { type Call, LIVE_POOL_OPTION, withGuessLimit } from "./call.ts";
import { type Judgement, judgeByLookahead, judgeExactly } from "./judge.ts";
import type { GameSoFar } from "./rest-of-game.ts";
import { TIE } from "./strategies/strategy.ts";
import { warnIfUnlisted, warnOfEqualWeights, warnOfExcluded } from "./warnings.ts";

/** Less than this many guesses is not worth a word in the verdict. */
const NOTICEABLE = 0.005;

export const REVIEW_OPTIONS = {
  guesses: {
    ...withDefault(several(LABEL), [], "The words that you played, in order"),
    form: "arguments" as const,
  },
  answer: optional(LABEL, "The game's answer"),
  mode: MODE_OPTION,
  maxGuesses: MAX_GUESSES_OPTION,
  pool: LIVE_POOL_OPTION,
  exact: withDefault(
    SWITCH,
    false,
    "Judge by the exact search over the answer list, from the second turn on",
  ),
};
type ReviewSettings = Settings<typeof REVIEW_OPTIONS>;

export interface ReviewedTurn {
  turn: number;
  guess: string;
  pattern: string;
  words_before: number;
  words_after: number;
  best_guess: string;
  expected_before: number;
  guesses_lost: number;
  luck: number;
}

export interface Review {
  turns: ReviewedTurn[];
  verdict: string;
}

/** A dictionary that lacks the answer gets it, as one of its least plausible words. */
function widenedFor(answer: string, { lexicon, reporter }: Call): Lexicon {
  if (lexicon.words.includes(answer)) return lexicon;
  reporter.warn(`${answer} is not in the dictionary, so it is added for this review, as a rare word.`);
  const prior = lexicon.entries.reduce((least, entry) => Math.min(least, entry.prior), 1);
  return lexiconWith(lexicon, { word: answer, prior, frequency: null, isAnswer: false });
}

/** The player's pool, widened until it holds the answer. */
function likelyPool(answer: string, settings: ReviewSettings, call: Call): Candidate[] {
  let pool = livePoolOf(call.lexicon, settings.pool ?? usualLivePool(call.lexicon));
  if (!pool.some(({ word }) => word === answer)) {
    call.reporter.warn(`${answer} is not on the answer list, so this review considers all words.`);
    pool = livePoolOf(call.lexicon, "words");
  }
  warnOfExcluded(pool, call);
  return pool;
}

/** The answer list with the answer, all counting alike. */
function exactPool(answer: string, settings: ReviewSettings, call: Call): Candidate[] {
  const { lexicon, reporter } = call;
  if (settings.pool === "words")
    throw new UserError("--exact searches the answer list. Leave out --pool words, or --exact.");
  if (!poolOf(lexicon, "answers").some(({ word }) => word === answer)) {
    reporter.warn(`${answer} is not on the answer list, so it is added to it for this review.`);
  }
  reporter.warn(
    "The first turn rests on the expected strategy's estimate over the answer list. The later ones are exact.",
  );
  warnOfEqualWeights(call);
  return lexicon.entries
    .filter(({ word, isAnswer }) => isAnswer || word === answer)
    .map((entry) => ({ ...entry, weight: 1 }));
}

function verdictOn(turns: ReviewedTurn[], answer: string, stillToGo: number): string {
  const total = (column: "guesses_lost" | "luck"): number =>
    turns.reduce((sum, turn) => sum + turn[column], 0);
  const worst = turns.reduce((most, turn) => (turn.guesses_lost > most.guesses_lost ? turn : most));
  const taken = counted(turns.length, "guess", "guesses");
  const outcome =
    stillToGo > 0
      ? `You had not found ${answer} after ${taken}, with ${stillToGo.toFixed(2)} more to expect`
      : `You found ${answer} in ${taken}`;
  const choices =
    total("guesses_lost") < NOTICEABLE
      ? "your choices cost nothing"
      : `your choices cost ${total("guesses_lost").toFixed(2)} (most of all ${worst.guess}, where ${worst.best_guess} was best)`;
  const luck = Math.abs(total("luck")).toFixed(2);
  const swing = total("luck") > 0 ? `luck saved you ${luck}` : `bad luck cost you ${luck}`;
  const fortune = Math.abs(total("luck")) < NOTICEABLE ? "luck evened out" : swing;
  return `${outcome}, where best play expects ${turns[0].expected_before.toFixed(2)}: ${choices}, and ${fortune}.`;
}

function playedTurns(given: string[], answer: string, call: Call): Turn[] {
  const { lexicon, reporter } = call;
  const guesses = given.map((guess) => playedWord(guess, lexicon));
  if (guesses.length === 0)
    throw new UserError("Give the guesses that you played, in order, as well as --answer.");
  if (guesses.slice(0, -1).includes(answer)) {
    throw new UserError(`The game ended when you played ${answer}. Leave out the guesses after it.`);
  }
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
export async function review(given: Call, settings: ReviewSettings): Promise<Review> {
  const { mode, exact } = settings;
  if (settings.answer === undefined) throw new UserError("Name the game's answer with --answer.");
  const answer = playedWord(settings.answer, given.lexicon, "answer");
  const call = withGuessLimit({ ...given, lexicon: widenedFor(answer, given) }, settings);
  const turns = playedTurns(settings.guesses, answer, call);
  const pools: (readonly Candidate[])[] = [(exact ? exactPool : likelyPool)(answer, settings, call)];
  for (const [i, turn] of turns.entries()) pools.push(fitting(pools[i], [turn], call.lexicon.rule));

  const before = (i: number): GameSoFar => ({ turns: turns.slice(0, i), pool: pools[i], mode });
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
  return { turns: reviewed, verdict: verdictOn(reviewed, answer, toGo(turns.length)) };
}
