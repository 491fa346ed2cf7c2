// The tables of `guesswork simulate`.

import { SIMULATE_OPTIONS, simulate } from "../analysis/simulate/simulate.ts";
import type { Summary } from "../analysis/simulate/summary.ts";
import { optionText, UserError } from "../support/errors.ts";
import { oneOf, type Settings, withDefault } from "../support/options.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { rowsTable } from "../warehouse/results.ts";
import {
  GAME_COLUMNS,
  gameRows,
  HISTOGRAM_COLUMNS,
  histogramRows,
  type RunName,
  SUMMARY_COLUMNS,
} from "../warehouse/solver-rows.ts";
import { withCall } from "./call.ts";
import type { ProjectSettings } from "./project.ts";

const VIEWS = ["summary", "histogram", "games"] as const;
/** The length of a bar for all the games. */
const BAR_LENGTH = 40;

function bar(share: number): string {
  const eighths = Math.ceil(share * BAR_LENGTH * 8);
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉"[eighths & 7].trim();
}

export const SIMULATION_TABLE_OPTIONS = {
  ...SIMULATE_OPTIONS,
  show: withDefault(oneOf(VIEWS), "summary", "What to print"),
};

export async function simulationTable(
  project: ProjectSettings,
  { show: view, ...settings }: Settings<typeof SIMULATION_TABLE_OPTIONS>,
  drawsBars: boolean,
): Promise<OutputTable> {
  const playsRandom = settings.strategy.length === 0 || settings.strategy.includes("random");
  if (settings.exact && playsRandom && view === "histogram")
    throw new UserError(
      `${optionText("exact")} works out only the mean of random play. For a histogram, leave it out.`,
    );
  const runs = await withCall(project, (call) =>
    simulate(call, { ...settings, keepGames: view === "games" }),
  );
  if (view === "summary") return rowsTable<RunName & Record<keyof Summary, unknown>>(SUMMARY_COLUMNS, runs);
  if (view === "games") return rowsTable(GAME_COLUMNS, runs.flatMap(gameRows));
  const rows = runs.flatMap(histogramRows);
  if (!drawsBars) return rowsTable(HISTOGRAM_COLUMNS, rows);
  const withBars = rows.map((row) => ({ ...row, bar: bar(row.share) }));
  return rowsTable<(typeof withBars)[number]>({ ...HISTOGRAM_COLUMNS, bar: "varchar" }, withBars);
}
