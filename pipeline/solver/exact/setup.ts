// Lays a game out for the exact search.
import type { Lexicon } from "../../rules/lexicon.ts";
import type { Mode } from "../../rules/modes.ts";
import { poolOf } from "../../rules/pools.ts";
import { type GameSpec, specOf } from "../../rules/spec.ts";
import type { BoardNeeds } from "../board/memory-map.ts";

export const WEIGHTINGS = ["equal", "prior"] as const;
export type Weighting = (typeof WEIGHTINGS)[number];

/** The cap on a search's caches, unless the user gives another. */
export const USUAL_MEGABYTES = 1024;

/** Enough for narrow searches, which come back to little. */
export const SCORING_CACHE_BYTES = 128 << 20;

/** Twenty guesses for each unit of this still fit in a total. */
const WHOLE_WEIGHT = 2 ** 40;

/** The spec with whole weights, so that totals are exact. Rounding moves a mean by less than 10⁻⁸ per 2,500 answers. */
export function withWholeWeights(spec: GameSpec, weighting: Weighting): GameSpec {
  const { priors } = spec;
  const sum = priors.reduce((total, prior) => total + prior, 0);
  const areEqual = weighting === "equal" || priors.every((prior) => prior === priors[0]);
  return {
    ...spec,
    weights: priors.map((prior) => (areEqual ? 1 : Math.max(Math.round((prior / sum) * WHOLE_WEIGHT), 1))),
  };
}

/** The game from its first turn, with every answer counting once. */
export const wholeGame = (lexicon: Lexicon, mode: Mode): GameSpec =>
  withWholeWeights(specOf(lexicon, poolOf(lexicon, "answers"), { mode }), "equal");

/** What each kind of search needs of its board. A search of pairs saves its progress by the guesses' own order. */
export const SEARCH_NEEDS = {
  named: { isClustered: true },
  best: { isClustered: true, wantsColumns: true },
  pairs: { wantsColumns: true },
} satisfies Record<string, BoardNeeds>;
