// What a search has found out about its first guesses, and the place that keeps it.
import { type GameSpec, totalWeight } from "../rules/spec.ts";
import type { Board } from "./runner.ts";

/**
 * A total, which is null where there is no win; or only a lower bound on it. Which totals a search
 * for the best finds `inPassing` depends on its threads, so they serve to resume and are not reported.
 */
export type Finding = { guess: string; inPassing?: true } & ({ total: number | null } | { atLeast: number });

/** What is asked of a spec: an exact search of some width, or the mean of random play. */
export type Question =
  { width: number } | { randomPlay: { opener: string | null; targetWeights: number[] | null } };

/** The findings of one spec and question, kept so that a search can resume. */
export interface FindingStore {
  /** Refuses findings that a quick check on the board shows to be wrong. */
  read(board: Board): Promise<Finding[]>;
  /** The error for a stored total that later work has shown to be wrong. */
  refusalOf(finding: Finding): Error;
  add(findings: readonly Finding[]): void;
  /** If `read` would refuse, starts again with only what was added since the store was opened. */
  mend(board: Board): Promise<void>;
}

/** The first finding that lies outside the quick bounds, or contradicts another. */
export async function impossibleAmong(
  findings: readonly Finding[],
  board: Board,
): Promise<Finding | undefined> {
  if (findings.length === 0) return undefined;
  const weight = totalWeight(board.spec);
  const bounds = await board.run("boundGuesses", null);
  const floors = new Map(board.numbering.words.map((word, i) => [word, bounds[i]]));
  const most = weight * board.spec.maxGuesses;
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

export interface Solution {
  guess: string;
  /** Null where no win was found, and where the answers are weighted. */
  total_guesses: number | null;
  mean: number | null;
  status: "proven" | "upper-bound" | "unsolvable";
}

export interface Result {
  guess: string;
  /** Null where no win was found. */
  total: number | null;
}

/** A narrow search proves nothing, not even that there is no win. */
export function solutionOf({ guess, total }: Result, spec: GameSpec, width: number): Solution {
  const status = width > 0 ? "upper-bound" : total === null ? "unsolvable" : "proven";
  return { guess, total_guesses: total, mean: total === null ? null : total / totalWeight(spec), status };
}
