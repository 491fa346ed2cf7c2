import { QUEUE_OPTION } from "../analysis/call.ts";
import { type Budget, USUAL_BUDGET } from "../analysis/effort.ts";
import { namedOptions } from "../stages/config.ts";
import { inputsOf } from "../stages/inputs.ts";
import { PIPELINE_OPTIONS, pipelineSettings } from "../stages/options.ts";
import { runStages, type StageOutcome } from "../stages/run.ts";
import type { Build } from "../stages/stage.ts";
import { optionText, UserError } from "../support/errors.ts";
import { usableThreads } from "../support/node/machine.ts";
import { projectPaths } from "../support/node/paths.ts";
import { type Given, settingsOf } from "../support/options.ts";
import { reporterFrom } from "../support/reporter.ts";
import { fingerprintKey } from "../warehouse/build/plan.ts";
import type { Schema } from "../warehouse/database.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { modelNamed, selectOf } from "../warehouse/models.ts";
import { rowsTable } from "../warehouse/results.ts";
import { storeIn } from "../warehouse/saved-searches.ts";
import type { ProjectSettings } from "./project.ts";
import { withQueue, withWarehouse } from "./project.ts";

export interface PipelineResult {
  warehouse: string;
  /** The report's folder; undefined where `until` stopped before it. */
  reports?: string;
  stages: StageOutcome[];
}

/** The queue's address may hold a password, so it is no option of guesswork.json, and no build records it. */
export const BUILD_OPTIONS = { ...PIPELINE_OPTIONS, queue: QUEUE_OPTION };

/** `given` has no defaults filled in, since guesswork.json comes before those. */
export async function buildOf(
  { dir, threads, reporter, signal }: ProjectSettings,
  given: Given<typeof PIPELINE_OPTIONS>,
  budget = USUAL_BUDGET,
): Promise<Build> {
  signal?.throwIfAborted();
  const paths = projectPaths(dir);
  const named = await namedOptions(given, paths);
  const context = { paths, settings: pipelineSettings(named), reporter: reporterFrom(reporter), signal };
  return {
    ...context,
    named: Object.keys(named),
    inputs: await inputsOf(context),
    threads: usableThreads(threads),
    store: storeIn(paths.searches),
    budget,
  };
}

export async function buildProject(
  project: ProjectSettings,
  { queue: givenQueue, ...given }: Given<typeof BUILD_OPTIONS>,
  { usualQueue, budget }: { usualQueue?: string; budget?: Budget } = {},
): Promise<PipelineResult> {
  const { queue } = settingsOf({ queue: QUEUE_OPTION }, { queue: givenQueue });
  const build = await buildOf(project, given, budget);
  const { settings, paths, reporter } = build;
  if (queue !== undefined && !settings.prove)
    throw new UserError(
      `${optionText("queue")} is for the proofs. Add ${optionText("prove")}, or leave it out.`,
    );
  const url = settings.prove ? (queue ?? usualQueue) : undefined;
  // It connects before the first stage, so that a wrong address costs no time.
  const stages = await (url === undefined
    ? runStages(build)
    : withQueue(url, reporter, (open) => runStages({ ...build, queue: open })));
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

const COLUMNS: Schema<BestWord> = { measure: "varchar", word: "varchar", score: "double" };

/** The leader by each measure that the warehouse has so far. */
export function bestWords(project: ProjectSettings): Promise<{ table: OutputTable; isEmpty: boolean }> {
  return withWarehouse(project, async (db, facts) => {
    const queries = [
      facts[fingerprintKey("solve")] && selectOf(modelNamed("best_words"), facts),
      facts[fingerprintKey("rank")] && `from (\n${selectOf(modelNamed("leaders"), facts)}\n) where place = 1`,
    ];
    const rows: BestWord[] = [];
    for (const query of queries) if (query) rows.push(...(await db.rows<BestWord>(query)));
    return { table: rowsTable(COLUMNS, rows), isEmpty: rows.length === 0 };
  });
}
