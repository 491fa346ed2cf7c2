import { legalGuesses } from "../rules/candidates.ts";
import type { Turn } from "../rules/colours.ts";
import type { Candidate, Lexicon } from "../rules/lexicon.ts";
import type { Mode } from "../rules/modes.ts";
import { likeliest } from "../rules/pools.ts";
import { type GameSpec, specOf } from "../rules/spec.ts";
import { grouped } from "../text.ts";
import type { Call } from "./call.ts";

/** At two bytes a pair, this is half of what a board may take. */
const MOST_PAIRS = 2 ** 29;

export interface GameSoFar {
  turns: readonly Turn[];
  /** The words that the turns leave. */
  pool: readonly Candidate[];
  mode: Mode;
}

/** The game that is left after some turns, which is far smaller than the whole one. */
export function restOfGame(
  lexicon: Lexicon,
  { turns, pool, mode }: GameSoFar,
  maxGuesses = lexicon.maxGuesses,
): GameSpec {
  const guesses = legalGuesses(lexicon, turns, mode);
  return specOf(lexicon, pool, { guesses, mode, maxGuesses: maxGuesses - turns.length });
}

/** The same, but with only the likeliest words where all of them would not fit in memory. */
export function likelyRestOfGame({ lexicon, reporter }: Call, soFar: GameSoFar): GameSpec {
  const { pool, turns } = soFar;
  const spec = restOfGame(lexicon, soFar);
  const room = Math.floor(MOST_PAIRS / spec.guesses.length);
  if (pool.length <= room) return spec;
  reporter.warn(
    `${grouped(pool.length)} words fit at turn ${turns.length + 1}, which is too many to compare with every guess. ` +
      `Its scores rest on the ${grouped(room)} likeliest.`,
  );
  return restOfGame(lexicon, { ...soFar, pool: likeliest(pool, room) });
}
