// The store of results: the searches that the user has asked for, and a cache of what a build has worked out.

import type { Workspace } from "../engine/runner.ts";
import { type GameSpec, totalWeight } from "../game/spec.ts";
import type { Reporter } from "../support/reporter.ts";

/**
 * A total, which is null where there is no win; or only a lower bound on it. Which totals a search
 * for the best finds `inPassing` depends on its threads, so they serve to resume and are not reported.
 */
export type Finding = { guess: string; inPassing?: true } & ({ total: number | null } | { atLeast: number });

/** What is asked of a spec: an exact search of some width, for the least mean or the most wins `within` some guesses; or the mean of random play. */
export type Question =
  | { width: number; within?: number }
  | { randomPlay: { opener: string | null; targetWeights: number[] | null } };

/** The findings of one spec and question, kept so that a search can resume. */
export interface SavedSearch {
  /** Refuses findings that a quick check on the workspace shows to be wrong. */
  read(workspace: Workspace): Promise<Finding[]>;
  /** The error for a stored total that later work has shown to be wrong. */
  refusalOf(finding: Finding): Error;
  add(findings: readonly Finding[]): void;
  /** If `read` would refuse, starts again with only what was added since it was opened. */
  mend(workspace: Workspace): Promise<void>;
}

/** The first finding that lies outside the quick bounds, or contradicts another. */
export async function impossibleAmong(
  findings: readonly Finding[],
  workspace: Workspace,
): Promise<Finding | undefined> {
  if (findings.length === 0) return undefined;
  const weight = totalWeight(workspace.spec);
  const bounds = await workspace.run("boundGuesses", null);
  const floors = new Map(workspace.numbering.words.map((word, i) => [word, bounds[i]]));
  const most = weight * workspace.spec.maxGuesses;
  const totals = new Map(
    findings.flatMap((one) => ("total" in one ? [[one.guess, one.total] as const] : [])),
  );
  return findings.find((finding) => {
    const total = totals.get(finding.guess);
    if (!("total" in finding)) return finding.atLeast > (total ?? most + 1);
    const least = floors.get(finding.guess) ?? weight;
    return finding.total !== total || (total !== null && (total < least || total > most));
  });
}

export interface Result {
  guess: string;
  /** Null where no win was found. */
  total: number | null;
}

export interface Store {
  /** What the user has asked for is theirs, and is kept for good. It is undefined where there are no files. */
  savedSearch(spec: GameSpec, question: Question, reporter: Reporter): SavedSearch | undefined;
  /** The widths at which the spec has been searched, with zero for a full search. */
  savedWidths(spec: GameSpec, within?: number): number[];
  /**
   * A value for each item, of which `work` finds those that are not known. All three are plain data. A value must follow
   * from the question and its item alone, so that the cache can never make two builds differ.
   */
  cached<Item, Value>(
    question: unknown,
    items: readonly Item[],
    work: (missing: Item[]) => Promise<Value[]>,
  ): Promise<Value[]>;
}

export const NO_STORE: Store = {
  savedSearch: () => undefined,
  savedWidths: () => [],
  cached: async (_, items, work) => (items.length > 0 ? work([...items]) : []),
};

/** The same for a question with a single value. */
export async function cachedValue<Value>(
  store: Store,
  question: unknown,
  work: () => Promise<Value>,
): Promise<Value> {
  return (await store.cached(question, [null], async () => [await work()]))[0];
}
