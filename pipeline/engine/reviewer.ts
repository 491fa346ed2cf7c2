// Judges one turn of a played game.

import { MOST_GUESSES } from "../game/board.ts";
import type { Turn } from "../game/feedback.ts";
import { type Candidate, GUESS_LIMIT, type Lexicon } from "../game/lexicon.ts";
import type { Mode } from "../game/modes.ts";
import { Lookahead } from "../game/strategies/expected.ts";
import type { Reporter } from "../reporter.ts";
import { loadPosition } from "./adviser.ts";
import type { Engine } from "./engine.ts";
import { Solver } from "./solver.ts";

const CACHE_BYTES = 256 << 20;

export interface Question {
  /** The turns before this one, and the words that they leave. */
  turns: Turn[];
  pool: Candidate[];
  mode: Mode;
  guess: string;
}

/** Expected guesses to go, this turn's included. */
export interface Judgement {
  bestGuess: string;
  withBest: number;
  withYours: number;
}

export async function judgeByLookahead(
  engine: Engine,
  lexicon: Lexicon,
  question: Question,
  reporter: Reporter,
): Promise<Judgement> {
  const { guess, ...position } = question;
  const game = await loadPosition(engine, lexicon, { ...position, forced: [guess] }, reporter);
  const kernel = game.kernel(position.mode);
  const lookahead = new Lookahead(kernel, kernel.start(position.turns.length));
  const [best] = lookahead.best(1);
  const yours = lookahead.forecast(game.spelling.numberOf(guess));
  return { bestGuess: game.spelling.words[best.guess], withBest: best.guesses, withYours: yours.guesses };
}

/** Within the game's six guesses; or without that limit, where the guess played cannot keep to it. */
export async function judgeExactly(
  engine: Engine,
  lexicon: Lexicon,
  question: Question,
  reporter: Reporter,
): Promise<Judgement> {
  const { guess, ...position } = question;
  const game = await loadPosition(
    engine,
    lexicon,
    { ...position, forced: [guess], cacheBytes: CACHE_BYTES },
    reporter,
  );
  for (const depth of [GUESS_LIMIT - position.turns.length, MOST_GUESSES].filter((depth) => depth > 0)) {
    const solver = new Solver(game, { mode: position.mode, depth, width: 0, isMidGame: true, reporter });
    const [yours] = await solver.totalsOf([guess]);
    if (yours.total === null) continue;
    const [best] = await solver.best(1);
    if (best.total === null) continue;
    if (depth === MOST_GUESSES) {
      reporter.warn(
        `Turn ${position.turns.length + 1}: playing ${guess} could not make sure of a win within six, so it is judged without that limit.`,
      );
    }
    const { length: answers } = position.pool;
    return { bestGuess: best.guess, withBest: best.total / answers, withYours: yours.total / answers };
  }
  reporter.warn(
    `Turn ${position.turns.length + 1}: no strategy from ${guess} always wins, so it is judged by the expected strategy.`,
  );
  return judgeByLookahead(engine, lexicon, question, reporter);
}
