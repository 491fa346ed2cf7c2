import * as check from "../checks.ts";
import { type Engine, withEngine } from "../engine/engine.ts";
import { type Judgement, judgeByLookahead, judgeExactly, type Question } from "../engine/reviewer.ts";
import { UserError } from "../errors.ts";
import { fitting } from "../game/candidates.ts";
import { colours, patternText, type Turn } from "../game/feedback.ts";
import {
  type Candidate,
  GUESS_LIMIT,
  hasWord,
  type Lexicon,
  livePoolOf,
  playedWord,
  poolOf,
} from "../game/lexicon.ts";
import { isLegal, MODES, type Mode } from "../game/modes.ts";
import { TIE } from "../game/strategies/strategy.ts";
import { byCodePoint, tilesOf } from "../game/tiles.ts";
import { wordOf } from "../game/turns.ts";
import { type Reporter, reporterFrom } from "../reporter.ts";
import { counted } from "../text.ts";
import { boardPool } from "./advise.ts";
import {
  type CommonOptions,
  listOf,
  loadLexicon,
  warnIfUnlisted,
  warnOfEqualWeights,
  warnOfExcluded,
} from "./common.ts";

/** Less than this many guesses is not worth a word in the verdict. */
const NOTICEABLE = 0.005;

export interface ReviewOptions extends CommonOptions {
  guesses?: string[];
  answer?: string;
  mode?: string;
  pool?: string;
  exact?: boolean;
}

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

/** The player's pool, widened until it holds the answer. */
function poolWith(answer: string, options: ReviewOptions, lexicon: Lexicon, reporter: Reporter): Candidate[] {
  if (options.exact && boardPool(options.pool ?? "answers", lexicon) !== "answers") {
    throw new UserError("--exact searches the answer list. Leave out --pool words, or --exact.");
  }
  const name = options.exact ? "answers" : boardPool(options.pool, lexicon);
  const pool = options.exact ? poolOf({ ...lexicon, weighsAnswers: false }, name) : livePoolOf(lexicon, name);
  if (hasWord(pool, answer)) return pool;
  if (options.exact) {
    reporter.warn(`${answer} is not on the answer list, so it is added to it for this review.`);
    const entry = { word: answer, prior: 1, frequency: null, isAnswer: true, weight: 1 };
    return [...pool, entry].sort((a, b) => byCodePoint(a.word, b.word));
  }
  reporter.warn(`${answer} is not on the answer list, so this review considers all words.`);
  return poolOf(lexicon, "words");
}

/** A dictionary that lacks the answer gets it, as one of its least plausible words. */
function lexiconWith(answer: string, lexicon: Lexicon, reporter: Reporter): Lexicon {
  if (hasWord(lexicon.entries, answer)) return lexicon;
  reporter.warn(`${answer} is not in the dictionary, so it is added for this review, as a rare word.`);
  const prior = lexicon.entries.reduce((least, entry) => Math.min(least, entry.prior), 1);
  const entries = [...lexicon.entries, { word: answer, prior, frequency: null, isAnswer: false }];
  return { ...lexicon, entries: entries.sort((a, b) => byCodePoint(a.word, b.word)) };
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

function playedTurns(options: ReviewOptions, answer: string, lexicon: Lexicon, reporter: Reporter): Turn[] {
  const guesses = listOf(options.guesses).map((guess) => playedWord(guess, lexicon));
  if (guesses.length === 0)
    throw new UserError("Give the guesses that you played, in order, and then --answer.");
  if (guesses.slice(0, -1).includes(answer)) {
    throw new UserError(`The game ended when you played ${answer}. Leave out the guesses after it.`);
  }
  for (const guess of guesses) warnIfUnlisted(guess, lexicon, reporter);
  if (guesses.at(-1) !== answer) {
    const state = guesses.length >= GUESS_LIMIT ? "was lost" : "is unfinished";
    reporter.warn(
      `The game ${state}, so its figures add up to the guesses played plus those still to expect.`,
    );
  } else if (guesses.length > GUESS_LIMIT) reporter.warn("The game was lost: it took more than six guesses.");
  return guesses
    .map(tilesOf)
    .map((guess) => ({ guess, colours: colours(guess, tilesOf(answer), lexicon.rule) }));
}

/**
 * Each turn's loss is what its guess added to the expected guesses to go, and its luck is how far
 * the colours beat that expectation. So the terms cancel in turn, and leave the guesses taken.
 */
export async function review(options: ReviewOptions): Promise<Review> {
  const reporter = reporterFrom(options.reporter);
  const mode: Mode = check.oneOf("mode", options.mode ?? "normal", MODES);
  if (options.answer === undefined) throw new UserError("Name the game's answer with --answer.");
  const stored = await loadLexicon(options);
  const answer = playedWord(check.someText("answer", options.answer), stored, "answer");
  const lexicon = lexiconWith(answer, stored, reporter);
  const turns = playedTurns(options, answer, lexicon, reporter);
  const pools = [poolWith(answer, options, lexicon, reporter)];
  for (const turn of turns) pools.push(fitting(pools[pools.length - 1], [turn], lexicon.rule));
  if (options.exact) {
    reporter.warn(
      "The first turn rests on the expected strategy's estimate over the answer list. The later ones are exact.",
    );
    warnOfEqualWeights(lexicon, reporter);
  } else warnOfExcluded(pools[0], lexicon, reporter);

  const judge = async (engine: Engine, turn: number, guess: string): Promise<Judgement> => {
    const question: Question = { turns: turns.slice(0, turn), pool: pools[turn], mode, guess };
    // The position after an unfinished game has no guess of the user's to speak of.
    const teller = turn < turns.length ? reporter : reporterFrom();
    const judgement = await (options.exact && turn > 0
      ? judgeExactly(engine, lexicon, question, teller)
      : judgeByLookahead(engine, lexicon, question, teller));
    const isAllowed = isLegal(tilesOf(guess), question.turns, mode, lexicon.rule);
    if (!isAllowed)
      reporter.warn(`Turn ${turn + 1}: ${guess} is illegal in ${mode} mode. It is judged as played.`);
    if (judgement.withYours > judgement.withBest + TIE) return judgement;
    // The lookahead tries only some guesses, so yours may be the best that it knows of.
    return {
      ...judgement,
      withBest: judgement.withYours,
      bestGuess: isAllowed ? guess : judgement.bestGuess,
    };
  };
  const judgements = await withEngine(1, async (engine) => {
    // An unfinished game has one more position, whose best play is all that is needed.
    const guesses = turns.map(wordOf);
    if (guesses.at(-1) !== answer) guesses.push(pools[turns.length][0].word);
    const all: Judgement[] = [];
    for (const [turn, guess] of guesses.entries()) all.push(await judge(engine, turn, guess));
    return all;
  });

  const toGo = (turn: number): number => judgements[turn]?.withBest ?? 0;
  const reviewed = turns.map((turn, i) => ({
    turn: i + 1,
    guess: wordOf(turn),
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
