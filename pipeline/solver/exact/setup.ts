// Lays a game out for the exact search.
import type { GameSpec } from "../../rules/spec.ts";
import type { BoardNeeds } from "../board/memory-map.ts";

export const WEIGHTINGS = ["equal", "prior"] as const;
export type Weighting = (typeof WEIGHTINGS)[number];

/** The cap on a search's caches, unless the user gives another. */
export const USUAL_MEGABYTES = 1024;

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

/** What each kind of search needs of its board. A search of pairs saves its progress by the guesses' own order. */
export const SEARCH_NEEDS = {
  named: { isClustered: true },
  best: { isClustered: true, wantsColumns: true },
  pairs: { wantsColumns: true },
} satisfies Record<string, BoardNeeds>;
