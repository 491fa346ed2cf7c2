// The table of `guesswork solve`, and the worker that helps it from another machine.

import type { Solution } from "../analysis/score.ts";
import { SOLVE_OPTIONS, solve } from "../analysis/solve.ts";
import type { Wins } from "../analysis/wins.ts";
import { usableThreads } from "../support/node/machine.ts";
import { optional, type Settings, TEXT } from "../support/options.ts";
import { reporterFrom } from "../support/reporter.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { rowsTable } from "../warehouse/results.ts";
import { SOLUTION_COLUMNS, WINS_COLUMNS } from "../warehouse/solver-rows.ts";
import { withCall } from "./call.ts";
import type { ProjectSettings } from "./project.ts";

export { SOLVE_OPTIONS };

export async function solutionTable(
  project: ProjectSettings,
  settings: Settings<typeof SOLVE_OPTIONS>,
): Promise<OutputTable> {
  const rows = await withCall(project, (call) => solve(call, settings));
  return settings.within
    ? rowsTable(WINS_COLUMNS, rows as Wins[])
    : rowsTable(SOLUTION_COLUMNS, rows as Solution[]);
}

export const WORKER_OPTIONS = {
  queue: optional(
    TEXT,
    "The Redis server that holds the queue, such as redis://host:6379",
    "GUESSWORK_QUEUE",
  ),
};

/** Runs the jobs of a queue until `signal` is aborted. */
export async function workFor(
  queue: string,
  { threads, reporter }: ProjectSettings,
  signal: AbortSignal,
): Promise<void> {
  const { serveQueue } = await import("../engine/queue/worker.ts");
  await serveQueue(queue, usableThreads(threads), reporterFrom(reporter), signal);
}
