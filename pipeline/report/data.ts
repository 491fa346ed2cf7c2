// The rows that the report is made from. The queries under sql/reports say what each means.

import type { OpenerScore, Solution } from "../analysis/score.ts";
import type { Summary } from "../analysis/simulate/summary.ts";
import type { PastAnswer } from "../game/history.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { poolOf } from "../game/pools.ts";
import { capitals } from "../support/text.ts";
import type { Facts } from "../warehouse/facts.ts";
import { LISTED_MEASURES, type MeasureColumn } from "../warehouse/measures.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import { namesOf } from "../warehouse/models.ts";
import type { SecondGuess } from "../web/article/markup.ts";

/** The tables of `sql/reports` that the report reads. */
export interface Datasets {
  leaders: { measure: MeasureColumn; place: number; word: string; score: number }[];
  opener_results: { word: string; entropy_rank: number; mean: number }[];
  strategy_histograms: { strategy: string; mean: number; guesses: number; share: number }[];
  dictionary_sweep: {
    dictionary_size: number;
    rule: string;
    mean: number;
    ci_low: number;
    ci_high: number;
  }[];
  green_weight_sweep: { green_weight: number; mean: number; opener: string }[];
  study_strength: { rule: string; word: string; strength: number; rank: number }[];
  second_guesses: SecondGuess[];
  trap_families: { family: string; size: number; words: string }[];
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
  /** Its game by the strategy that thinks ahead, which there is even where no play always wins. */
  expected_path: string;
  frequency: number | null;
  rarest_letter_uses: number;
}

export interface Opener extends OpenerScore {
  rank: number;
  mean: number;
  casual_mean: number | null;
  is_familiar: boolean;
  is_slur: boolean;
  strength: number;
  entropy: number;
  vowels: number;
  by_vowels: number;
}

/** One that was also scored in hard mode, and for the casual player. */
export interface StudiedOpener extends Opener {
  hard: Omit<OpenerScore, "word">;
  casual_mean: number;
  /** Puts the words in their order for hard mode, with ties broken as the commands break them. */
  by_hard_mode: number;
}

export interface ReportData extends Datasets {
  facts: Facts;
  lexicon: Lexicon;
  /** A word in capitals, as the game shows it. */
  shown(word: string): string;
  /** In code point order, with a rank for each of `LISTED_MEASURES`. */
  words: { word: string; prior: number; ranks: number[] }[];
  /** The scored words that have a mean, best first. */
  openers: Opener[];
  /** Whether every word was scored. `openers` lacks those after which some game never ends. */
  scoresAll: boolean;
  studied: StudiedOpener[];
  /** Best first. */
  pairs: ({ first: string; second: string } & Pick<Solution, "mean">)[];
  runs: (Summary & { experiment: string; strategy: string })[];
  casualHistogram: Datasets["strategy_histograms"];
  letters: { letter: string; position: number; answer_share: number }[];
  answers: AnswerEvidence[];
  /** Those of the `answers`, unless each counts once. */
  weights?: number[];
  /** Hardest first. */
  difficulty: { answer: string; expected_score: number; trap: string | null }[];
  /** By date. */
  pastPuzzles: (PastAnswer & { expected_score: number })[];
  threeGreens: { pairs: number; answers_left: number | null };
}

/** Without word counts, nothing says which words are common. */
export const hasCounts = ({ answers }: ReportData): boolean =>
  answers.some(({ frequency }) => frequency !== null);

export async function readReportData(
  models: ModelBuilder,
  facts: Facts,
  lexicon: Lexicon,
): Promise<ReportData> {
  const tables: Record<string, unknown[]> = {};
  for (const name of namesOf("reports")) tables[name] = await models.rows(name);
  const scored = await models.rows<Opener>("scored_openers");
  const openers = scored.filter(({ mean }) => mean !== null);
  const ranks = LISTED_MEASURES.map(({ column }) => `${column}_rank`);
  return {
    ...(tables as unknown as Datasets),
    facts,
    lexicon,
    shown: (word) => capitals(word, lexicon.tiling.locale),
    words: await models.rows(
      "rankings",
      `select word, prior, [${ranks}] as ranks from rankings order by word`,
    ),
    openers,
    scoresAll: scored.length === lexicon.words.length,
    studied: openers.filter((opener): opener is StudiedOpener => opener.casual_mean !== null),
    pairs: await models.rows("opening_pairs"),
    runs: await models.rows("simulations", "from simulations where mode = 'normal' order by simulation_id"),
    casualHistogram: await models.rows(
      "guess_counts",
      `select strategy, mean, guesses, share
      from guess_counts join simulations using (simulation_id) where experiment = 'casual' order by guesses`,
    ),
    letters: await models.rows("letter_stats"),
    answers: await models.rows("answer_evidence"),
    weights: lexicon.weighsAnswers ? poolOf(lexicon, "answers").map(({ weight }) => weight) : undefined,
    difficulty: await models.rows("difficulty", "from difficulty order by expected_score desc, answer"),
    pastPuzzles: await models.rows(
      "history",
      "select date::varchar as date, answer, expected_score from history join difficulty using (answer) order by date",
    ),
    threeGreens: (await models.rows<ReportData["threeGreens"]>("three_greens"))[0],
  };
}
