import type { Schema } from "../warehouse/database.ts";
import type { Result } from "./solver.ts";

export interface Solution {
  guess: string;
  /** Null where no win was found. */
  total_guesses: number | null;
  mean: number | null;
  status: "proven" | "upper-bound" | "unsolvable";
}

export const SOLUTION_COLUMNS: Schema<Solution> = {
  guess: "varchar",
  total_guesses: "integer",
  mean: "double",
  status: "varchar",
};

/** A narrow search proves nothing, not even that there is no win. */
export function solutionOf({ guess, total }: Result, answers: number, width: number): Solution {
  const status = width > 0 ? "upper-bound" : total === null ? "unsolvable" : "proven";
  return { guess, total_guesses: total, mean: total === null ? null : total / answers, status };
}
