// What to play next on several boards, and what cannot be asked of them.

import { BOARD_STRATEGIES, type BoardStrategyName } from "../engine/strategies/boards/player.ts";
import { onBoard, type Row, turnsOn } from "../game/boards.ts";
import type { Mode } from "../game/colours.ts";
import { checkFamiliar } from "../game/lexicon.ts";
import { type PoolName, usualLivePool } from "../game/pools.ts";
import { noWordFits } from "../game/slips.ts";
import { byCodePoint } from "../game/tiles.ts";
import { isWin } from "../game/turns.ts";
import { optionText, UserError } from "../support/errors.ts";
import { listed } from "../support/text.ts";
import type { Advice, AdviceSettings } from "./advise.ts";
import { type Call, withGuessLimit } from "./call.ts";
import { likelyRestOfGame, offeredGuesses } from "./rest-of-game.ts";
import { type Suggestion, wordsLeftAfter } from "./words-left.ts";

/** What is known of one of several boards. */
export interface Board {
  /** The words that still fit, likeliest first. */
  candidates: Suggestion[];
  /** The pool that they come from. */
  pool: PoolName;
  isSolved: boolean;
}

/** Refuses hard and strict mode, and any of the `others` that is given. */
export function refuseOnBoards<Given extends { mode: Mode }>(
  given: Given,
  others: (keyof Given & string)[] = [],
): void {
  if (given.mode !== "normal")
    throw new UserError(
      `No guess could keep the hints of several boards, so they have no ${given.mode} mode. Leave out ${optionText("mode")}.`,
    );
  const other = others.find((name) => given[name]);
  if (other)
    throw new UserError(
      `${optionText(other)} is for a single board. Leave out either that or ${optionText("boards")}.`,
    );
}

export function boardStrategy(strategy: unknown): BoardStrategyName {
  const known = BOARD_STRATEGIES.find((name) => name === strategy);
  if (known) return known;
  throw new UserError(
    `Only ${listed([...BOARD_STRATEGIES])} can play on several boards. Give one of them as ${optionText("strategy")}.`,
  );
}

/** Each word of the open boards, with its chance of solving one. */
function merged(boards: Board[]): Suggestion[] {
  const words = new Map<string, Suggestion>();
  for (const one of boards.flatMap(({ candidates }) => candidates)) {
    const probability = one.probability + (words.get(one.word)?.probability ?? 0);
    words.set(one.word, { ...one, probability: Math.min(probability, 1) });
  }
  return [...words.values()].sort((a, b) => b.probability - a.probability);
}

export async function adviceOnBoards(
  given: Call,
  rows: readonly Row[],
  settings: AdviceSettings & { top: number },
): Promise<Advice> {
  refuseOnBoards(settings);
  const [strategy, call] = [boardStrategy(settings.strategy), withGuessLimit(given, settings)];
  const { lexicon } = call;
  const { familiar, mode, top: count } = settings;
  checkFamiliar(lexicon, familiar);
  const left = Array.from({ length: settings.boards ?? 1 }, (_, board) =>
    onBoard(board, () => {
      const turns = turnsOn(board, rows);
      const words = wordsLeftAfter(lexicon, turns, settings.pool ?? usualLivePool(lexicon));
      if (words.candidates.length === 0) throw noWordFits(lexicon, turns);
      return { ...words, turns, isSolved: turns.some(isWin) };
    }),
  );
  const boards = left.map(({ candidates, poolName, isSolved }) => ({ candidates, pool: poolName, isSolved }));
  const open = left.filter(({ isSolved }) => !isSolved);
  const isSolved = open.length === 0;
  const candidates = merged(boards.filter((board) => board.isSolved === isSolved));
  const pool = boards.some((board) => board.pool === "words") ? "words" : "answers";
  if (isSolved || settings.candidates) return { suggestions: [], candidates, pool, isSolved, boards };

  const words = new Map(open.flatMap((board) => board.pool.map((one) => [one.word, one] as const)));
  const all = [...words.values()].sort((a, b) => byCodePoint(a.word, b.word));
  // An open board has had every turn, and in normal mode only their number matters.
  const spec = likelyRestOfGame(call, { turns: open[0].turns, pool: all, mode });
  if (familiar) {
    const offered = new Set(open.flatMap((board) => offeredGuesses(lexicon, { ...board, mode, familiar })));
    spec.guesses = spec.guesses.filter((word) => offered.has(word));
  }
  const numbers = new Map(spec.answers.map((word, i) => [word, i]));
  const sets = open.map((board) => board.pool.flatMap(({ word }) => numbers.get(word) ?? []));
  const chances = new Map(candidates.map(({ word, probability }) => [word, probability]));
  const job = {
    strategy,
    seed: lexicon.seed,
    boards: sets.filter(({ length }) => length > 0),
    count,
    isFirstTurn: rows.length === 0,
  };
  const found = await call.quickRunner.withWorkspace(
    spec,
    { wantsColumns: rows.length > 0, signal: call.signal },
    async ({ run, numbering }) =>
      (await run("chooseOnBoards", job)).map(({ guess, score }) => {
        const word = numbering.words[guess];
        return { word, probability: chances.get(word) ?? 0, score };
      }),
  );
  // With no guess to spare, a word that solves no board is a sure loss.
  const mustSolve = strategy === "expected" && spec.maxGuesses === open.length;
  const suggestions = found.filter(({ probability }, place) => !mustSolve || place === 0 || probability > 0);
  return { suggestions, candidates, pool, isSolved, boards };
}
