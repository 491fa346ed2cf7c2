// The rows that the report is made from. The queries under sql/reports say what each means.

import type { Mode } from "../rules/modes.ts";
import type { Solution } from "../solver/findings.ts";
import type { Summary } from "../solver/summary.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { LISTED_MEASURES, type MeasureColumn } from "../warehouse/measures.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import { namesOf } from "../warehouse/models.ts";

export const withoutUnit = (name: string): string => name.replace(/ \(.*/, "");

/** Those tables of `sql/reports` that more than one part of the report reads. */
export interface Datasets {
  leaders: { measure: MeasureColumn; place: number; word: string; score: number }[];
  opener_results: {
    word: string;
    kind: string;
    strength: number;
    entropy: number;
    entropy_rank: number;
    mean: number;
  }[];
  strategy_histograms: {
    strategy: string;
    opener: string | null;
    mean: number;
    guesses: number;
    games: number;
    share: number;
  }[];
  dictionary_sweep: {
    dictionary_size: number;
    rule: string;
    mean: number;
    ci_low: number;
    ci_high: number;
  }[];
  green_weight_sweep: { green_weight: number; mean: number; opener: string; top_word: string }[];
  study_strength: { rule: string; word: string; strength: number; rank: number }[];
}

export interface AnswerEvidence {
  answer: string;
  strength: number;
  study_unweighted: number | null;
  study_weighted: number | null;
  /** In the order of `green_weight_sweep`. */
  by_green_weight: number[];
  best: number | null;
  best_path: string | null;
  frequency: number | null;
  rarest_letter_uses: number;
}

export interface ReportData extends Datasets {
  facts: Facts;
  /** The rows of any table of `sql/reports`. */
  table<Row>(name: string): Row[];
  /** In code point order, with a rank for each of `LISTED_MEASURES`. */
  words: { word: string; prior: number; ranks: number[] }[];
  openers: (Solution & { mode: Mode; is_familiar: boolean })[];
  runs: (Summary & { experiment: string; strategy: string; opener: string | null })[];
  letters: { letter: string; position: number; answer_share: number }[];
  answers: AnswerEvidence[];
  threeGreens: { pairs: number; answers_left: number | null };
}

/** The green weights at which a new word becomes the strongest. */
export const topWordChanges = (sweep: Datasets["green_weight_sweep"]): Datasets["green_weight_sweep"] =>
  sweep.filter((row, i) => row.top_word !== sweep[i - 1]?.top_word);

export async function readReportData(models: ModelBuilder, facts: Facts): Promise<ReportData> {
  const tables: Record<string, unknown[]> = {};
  for (const name of namesOf("reports")) tables[name] = await models.rows(name);
  const ranks = LISTED_MEASURES.map(({ column }) => `${column}_rank`);
  return {
    ...(tables as unknown as Datasets),
    facts,
    table: <Row>(name: string) => tables[name] as Row[],
    words: await models.rows(
      "rankings",
      `select word, prior, [${ranks}] as ranks from rankings order by word`,
    ),
    openers: await models.rows(
      "leading_words",
      "select openers.*, is_familiar from openers join leading_words on word = guess order by rank",
    ),
    runs: await models.rows("simulations", "from simulations where mode = 'normal' order by simulation_id"),
    letters: await models.rows("letter_stats"),
    answers: await models.rows("answer_evidence"),
    threeGreens: (await models.rows<ReportData["threeGreens"]>("three_greens"))[0],
  };
}
