// The first turn takes the `expected` strategy longer than all the others together, so what it finds there is kept.

import type { Mode } from "../game/colours.ts";
import type { Lexicon, Opening } from "../game/lexicon.ts";
import { livePoolOf, type PoolName } from "../game/pools.ts";
import type { Call } from "./call.ts";
import { type GameSoFar, likelyRestOfGame } from "./rest-of-game.ts";
import { cachedValue } from "./store.ts";

/** A list of openings begins with this many leaders, as `next` shows them. Any others follow. */
export const STORED_LEADERS = 10;

export interface Start {
  poolName: PoolName;
  mode: Mode;
  familiar: boolean;
}

export const openingKey = (
  { maxGuesses }: Lexicon,
  { poolName, mode, familiar }: Pick<GameSoFar, keyof Start>,
): string => `${poolName} ${mode} ${maxGuesses} ${familiar ? "familiar" : "all"}`;

export function knownOpenings(lexicon: Lexicon, soFar: GameSoFar): readonly Opening[] | undefined {
  return soFar.turns.length === 0 ? lexicon.openings?.[openingKey(lexicon, soFar)] : undefined;
}

/** The leaders, and then those of `words` that are not among them. What the lexicon knows is not worked out again. */
export async function findOpenings(
  call: Call,
  start: Start,
  words: readonly string[] = [],
): Promise<Opening[]> {
  const { lexicon, runner, store, signal } = call;
  const soFar = { ...start, turns: [], pool: livePoolOf(lexicon, start.poolName) };
  const known = knownOpenings(lexicon, soFar);
  const forced = [...new Set(words)].filter((word) => !known?.some((opening) => opening.word === word));
  if (known && forced.length === 0) return [...known];
  const spec = { ...likelyRestOfGame(call, soFar), forced };
  // The expected strategy uses neither.
  const player = { greenWeight: 0, seed: 0 };
  const found = await cachedValue(store, ["openings", spec, !known], () =>
    runner.withWorkspace(spec, { signal }, async ({ run, numbering }) => {
      const lists = await Promise.all([
        known ? [] : run("choose", { ...player, strategy: "expected", count: STORED_LEADERS }),
        ...forced.map((word) =>
          run("forecast", { ...player, guess: numbering.numberOf(word) }).then((choice) => [choice]),
        ),
      ]);
      return lists
        .flat()
        .map(({ guess, score, toGo = score }) => ({ word: numbering.words[guess], score, toGo }));
    }),
  );
  return [...(known ?? []), ...found];
}
