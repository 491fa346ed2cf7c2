import { settingsOf } from "../options.ts";
import { reporterFrom } from "../reporter.ts";
import { namedOptions } from "../stages/config.ts";
import { inputsOf } from "../stages/inputs.ts";
import { PIPELINE_OPTIONS } from "../stages/options.ts";
import { runStages, type StageOutcome } from "../stages/run.ts";
import { usableThreads } from "../system/machine.ts";
import { projectPaths } from "../system/paths.ts";
import type { ProjectSettings } from "./project.ts";

export interface PipelineResult {
  warehouse: string;
  /** The report's folder; undefined where `until` stopped before it. */
  reports?: string;
  stages: StageOutcome[];
}

/** `given` has no defaults filled in, since guesswork.json comes before those. */
export async function buildProject(
  { dir, threads, reporter, signal }: ProjectSettings,
  given: object,
): Promise<PipelineResult> {
  signal?.throwIfAborted();
  const paths = projectPaths(dir);
  const named = await namedOptions(given, paths);
  const settings = settingsOf(PIPELINE_OPTIONS, named);
  const stages = await runStages({
    paths,
    settings,
    named: Object.keys(named),
    threads: usableThreads(threads),
    reporter: reporterFrom(reporter),
    signal,
    inputs: await inputsOf(settings),
  });
  return {
    warehouse: paths.warehouse,
    reports: settings.until === "report" ? paths.reports : undefined,
    stages,
  };
}
