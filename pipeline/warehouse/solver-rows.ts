// The solver's results as rows, for the commands and the warehouse alike.

import type { PairRanking } from "../analysis/fixed-pairs.ts";
import { behindBest, byStanding, type OpenerScore, type Solution } from "../analysis/score.ts";
import type { Run } from "../analysis/simulate/runs.ts";
import type { Summary } from "../analysis/simulate/summary.ts";
import type { Wins } from "../analysis/wins.ts";
import type { Mode } from "../game/colours.ts";
import { recordKey } from "./build/ownership.ts";
import type { Database, Schema } from "./database.ts";
import type { Facts } from "./facts.ts";

export const SOLUTION_COLUMNS: Schema<Solution> = {
  guess: "varchar",
  total_guesses: "integer",
  mean: "double",
  status: "varchar",
};

export const WINS_COLUMNS: Schema<Wins> = {
  guess: "varchar",
  wins: "integer",
  share: "double",
  status: "varchar",
};

export const SCORE_COLUMNS: Schema<OpenerScore> = {
  word: "varchar",
  mean: "double",
  status: "varchar",
  failures: "integer",
  trap: "varchar",
};

export interface OpenerRanking extends OpenerScore {
  rank: number;
  mode: Mode;
  is_familiar: boolean;
  behind: number | null;
  /** Null for a word that the casual player has not tried. */
  casual_mean: number | null;
  casual_loss_rate: number | null;
}

export const OPENER_RANKING_COLUMNS: Schema<OpenerRanking> = {
  rank: "integer",
  word: "varchar",
  mode: "varchar",
  is_familiar: "boolean",
  mean: "double",
  behind: "double",
  status: "varchar",
  failures: "integer",
  trap: "varchar",
  casual_mean: "double",
  casual_loss_rate: "double",
};

/** A mode's rows of `opener_scores`, best first. There are none if the build has not come that far. */
export async function readScores(db: Database, facts: Facts, mode: Mode): Promise<OpenerRanking[]> {
  if (!facts[recordKey("opener_scores")]) return [];
  const rows = await db.rows<Omit<OpenerRanking, "rank">>(
    `select columns(name -> name <> 'rank') from opener_scores where mode = '${mode}' order by rowid`,
  );
  const behind = behindBest(rows);
  return rows.sort(byStanding).map((row, place) => ({ rank: place + 1, ...row, behind: behind(row) }));
}

export const PAIR_COLUMNS: Schema<PairRanking> = {
  rank: "integer",
  first: "varchar",
  second: "varchar",
  entropy: "double",
  expected_remaining: "double",
  worst_case: "integer",
  group_count: "integer",
};

export interface RunName {
  strategy: string;
  opener: string | null;
  mode: string;
}

const NAME_COLUMNS: Schema<RunName> = { strategy: "varchar", opener: "varchar", mode: "varchar" };

export const SUMMARY_COLUMNS: Schema<RunName & Summary> = {
  ...NAME_COLUMNS,
  games: "bigint",
  total_guesses: "bigint",
  mean: "double",
  ci_low: "double",
  ci_high: "double",
  median: "double",
  worst: "integer",
  failures: "bigint",
};

export interface HistogramRow extends RunName {
  guesses: number;
  games: number;
  share: number;
}

export const HISTOGRAM_COLUMNS: Schema<HistogramRow> = {
  ...NAME_COLUMNS,
  guesses: "integer",
  games: "bigint",
  share: "double",
};

export function histogramRows(run: RunName & Pick<Run, "histogram">): HistogramRow[] {
  const { strategy, opener, mode } = run;
  const played = run.histogram.reduce((sum, games) => sum + games, 0);
  return run.histogram
    .map((games, guesses) => ({ strategy, opener, mode, guesses, games, share: games / played }))
    .slice(1);
}

export interface GameRow extends RunName {
  answer: string;
  guesses: number;
  path: string;
}

export const GAME_COLUMNS: Schema<GameRow> = {
  ...NAME_COLUMNS,
  answer: "varchar",
  guesses: "integer",
  path: "varchar",
};

export function gameRows({
  strategy,
  opener,
  mode,
  paths,
  answers,
}: RunName & Pick<Run, "paths" | "answers">): GameRow[] {
  return paths.map((path, game) => ({
    strategy,
    opener,
    mode,
    answer: answers?.[game].join(" ") ?? path[path.length - 1],
    guesses: path.length,
    path: path.join(" "),
  }));
}
