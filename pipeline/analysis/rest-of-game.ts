import { legalGuesses } from "../game/candidates.ts";
import type { Mode, Turn } from "../game/colours.ts";
import { type Candidate, familiarWords, type Lexicon, wordsOf } from "../game/lexicon.ts";
import { likeliest, type PoolName } from "../game/pools.ts";
import { type GameSpec, specOf } from "../game/spec.ts";
import { grouped } from "../support/text.ts";
import type { Call } from "./call.ts";

/** At two bytes a pair, this is half of what a workspace may take. */
const MOST_PAIRS = 2 ** 29;

export interface GameSoFar {
  turns: readonly Turn[];
  /** The words that the turns leave. */
  pool: readonly Candidate[];
  mode: Mode;
  /** Whether only familiar words are to be offered. */
  familiar?: boolean;
  /** The pool's name, if it is one of the lexicon's own. */
  poolName?: PoolName;
}

const familiarGuesses = new WeakMap<readonly string[], readonly string[]>();

/** The words that may be suggested. Where no familiar word can be the answer, the others must be offered too. */
export function offeredGuesses(
  lexicon: Lexicon,
  { turns, pool, mode, familiar }: GameSoFar,
): readonly string[] {
  const legal = legalGuesses(lexicon, turns, mode);
  if (!familiar) return legal;
  const known = familiarWords(lexicon);
  if (!pool.some(({ word }) => known.has(word))) {
    const fitting = new Set(wordsOf(pool));
    return legal.filter((word) => known.has(word) || fitting.has(word));
  }
  // A list that stays the same object is numbered only once.
  if (!familiarGuesses.has(legal))
    familiarGuesses.set(
      legal,
      legal.filter((word) => known.has(word)),
    );
  return familiarGuesses.get(legal) ?? [];
}

/** The game that is left after some turns, which is far smaller than the whole one. */
export function restOfGame(lexicon: Lexicon, soFar: GameSoFar, maxGuesses = lexicon.maxGuesses): GameSpec {
  const { turns, pool, mode } = soFar;
  return specOf(lexicon, pool, {
    guesses: offeredGuesses(lexicon, soFar),
    mode,
    maxGuesses: maxGuesses - turns.length,
  });
}

/** The same, but with only the likeliest words where all of them would not fit in memory. */
export function likelyRestOfGame(
  { lexicon, reporter }: Pick<Call, "lexicon" | "reporter">,
  soFar: GameSoFar,
): GameSpec {
  const { pool, turns } = soFar;
  const spec = restOfGame(lexicon, soFar);
  const room = Math.floor(MOST_PAIRS / Math.max(spec.guesses.length, pool.length));
  if (pool.length <= room) return spec;
  reporter.warn(
    `${grouped(pool.length)} words fit at turn ${turns.length + 1}, which is too many to compare with every guess. ` +
      `Its scores rest on the ${grouped(room)} likeliest.`,
  );
  return restOfGame(lexicon, { ...soFar, pool: likeliest(pool, room) });
}
