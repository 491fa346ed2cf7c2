// The rows that the report is made from. The queries under sql/reports say what each means.
import type { Solution } from "../engine/solution.ts";
import type { Mode } from "../game/modes.ts";
import type { Summary } from "../game/summary.ts";
import type { Facts } from "../warehouse/build-info.ts";
import type { Database } from "../warehouse/database.ts";
import type { Models } from "../warehouse/models.ts";

/** The columns of `rankings` that words are ranked by, with their names for readers. */
export const MEASURES = {
  weighted_strength: "Weighted strength",
  strength: "Guess Strength",
  entropy: "Entropy (bits)",
  expected_remaining: "Words left",
  worst_case: "Worst case",
  group_count: "Groups",
};
export type Measure = keyof typeof MEASURES;

export const withoutUnit = (name: string): string => name.replace(/ \(.*/, "");

/** The data of the charts and tables, which is exported beside them. */
export interface Datasets {
  leaders: { measure: Measure; place: number; word: string; score: number }[];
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
  hardest_answers: { answer: string; mean_guesses: number; worst: number; failures: number; runs: number }[];
  trap_families: { family: string; size: number; mean_guesses: number; words: string }[];
  second_guesses: {
    opener: string;
    pattern: string;
    answers: number;
    second_guess: string;
    mean_guesses: number;
  }[];
  study_strength: { rule: string; word: string; strength: number; rank: number }[];
}

export const DATASET_MODELS: Record<keyof Datasets, string> = {
  leaders: "reports/leaders",
  opener_results: "reports/opener_results",
  strategy_histograms: "reports/strategy_histograms",
  dictionary_sweep: "reports/dictionary_sweep",
  green_weight_sweep: "reports/green_weight_sweep",
  hardest_answers: "reports/hardest_answers",
  trap_families: "reports/trap_families",
  second_guesses: "reports/second_guesses",
  study_strength: "reports/study_strength",
};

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
  /** In code point order, with a rank for each of `MEASURES`. */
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

export async function readReportData(db: Database, models: Models, facts: Facts): Promise<ReportData> {
  const datasets: Record<string, unknown> = {};
  for (const [name, model] of Object.entries(DATASET_MODELS)) {
    await models.stage(model);
    datasets[name] = await db.rows(`from staging.main.${name}`);
  }
  await models.stage("staging/leading_words");
  const ranks = Object.keys(MEASURES).map((measure) => `${measure}_rank`);
  return {
    ...(datasets as unknown as Datasets),
    facts,
    words: await db.rows(`select word, prior, [${ranks}] as ranks from rankings order by word`),
    openers: await db.rows(
      "select openers.*, is_familiar from openers join staging.main.leading_words on word = guess order by rank",
    ),
    runs: await db.rows("from simulations where mode = 'normal' order by simulation_id"),
    letters: await db.rows("from letter_stats order by letter, position"),
    answers: await db.rows(models.sql("staging/answer_evidence")),
    threeGreens: (await db.rows<ReportData["threeGreens"]>(models.sql("staging/three_greens")))[0],
  };
}
