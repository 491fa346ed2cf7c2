import { fingerprintKey } from "../build/plan.ts";
import * as check from "../checks.ts";
import { projectPaths } from "../paths.ts";
import { reporterFrom } from "../reporter.ts";
import { inputsOf } from "../stages/inputs.ts";
import { DEFAULTS, givenSettings, type Settings } from "../stages/options.ts";
import { runStages, type StageOutcome } from "../stages/run.ts";
import type { Facts } from "../warehouse/build-info.ts";
import type { Database, Schema } from "../warehouse/database.ts";
import { Models } from "../warehouse/models.ts";
import type { CommonOptions } from "./common.ts";

/** The flags of `guesswork pipeline`, in camel case. */
export interface PipelineOptions extends CommonOptions, Partial<Omit<Settings, "dictionary">> {
  dictionary?: string | string[];
}

export interface PipelineResult {
  warehouse: string;
  /** The report's folder; undefined where `until` stopped before it. */
  reports?: string;
  stages: StageOutcome[];
}

export async function runPipeline({
  dir,
  threads,
  reporter,
  ...options
}: PipelineOptions = {}): Promise<PipelineResult> {
  const paths = projectPaths(dir);
  const given = await givenSettings(options, paths);
  const settings = { ...DEFAULTS, ...given };
  const stages = await runStages({
    paths,
    settings,
    given: Object.keys(given),
    threads: check.threads(threads),
    reporter: reporterFrom(reporter),
    inputs: await inputsOf(settings),
  });
  return {
    warehouse: paths.warehouse,
    reports: settings.until === "report" ? paths.reports : undefined,
    stages,
  };
}

interface BestWord {
  measure: string;
  word: string;
  score: number;
}

export const BEST_WORD_COLUMNS: Schema<BestWord> = { measure: "varchar", word: "varchar", score: "double" };

/** The leader by each measure that the warehouse has so far. */
export async function bestWords(db: Database, facts: Facts): Promise<BestWord[]> {
  const models = new Models(db, Number(facts.length));
  const queries = [
    facts[fingerprintKey("solve")] && models.sql("reports/best_words"),
    facts[fingerprintKey("rank")] && `from (\n${models.sql("reports/leaders")}) where place = 1`,
  ];
  const rows: BestWord[] = [];
  for (const query of queries) if (query) rows.push(...(await db.rows<BestWord>(query)));
  return rows;
}
