import type { SimulateOptions } from "../api/simulate.ts";
import * as check from "../checks.ts";
import {
  GAME_COLUMNS,
  gameRows,
  HISTOGRAM_COLUMNS,
  histogramRows,
  type RunName,
  SUMMARY_COLUMNS,
} from "../engine/run-tables.ts";
import type { Summary } from "../game/summary.ts";
import { type Command, listFlag, MODE_FLAG, numberFlag, STRATEGY_CHOICES, textFlag } from "./command.ts";

const VIEWS = ["summary", "histogram", "games"] as const;
/** The length of a bar for all the games. */
const BAR_WIDTH = 40;

function bar(share: number): string {
  const eighths = Math.ceil(share * BAR_WIDTH * 8);
  return "█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉"[eighths & 7].trim();
}

export const simulate: Command<SimulateOptions & { show?: string }> = {
  usage: "simulate",
  summary: "Play strategies against every answer, and count their guesses",
  flags: {
    strategy: listFlag(`${STRATEGY_CHOICES} [all]`),
    opener: listFlag("Force these first guesses, one run for each"),
    mode: MODE_FLAG,
    games: numberFlag("How many games the random strategy plays [100000]"),
    seed: numberFlag("The seed of random play [the pipeline's]"),
    pool: textFlag("What the player believes can be the answer: answers or words [answers]"),
    targets: textFlag("A file of the words to play [the answers]"),
    tree: textFlag("Replay the strategy in this file"),
    "green-weight": numberFlag("For the strength strategies [the pipeline's]"),
    show: textFlag("summary, histogram or games [summary]"),
  },
  inputFlags: ["targets", "tree"],

  async run({ options: { show, ...options }, common, destination, print }) {
    const view = check.oneOf("show", show ?? "summary", VIEWS);
    const { simulate } = await import("../api/simulate.ts");
    const { rowsTable } = await import("../warehouse/results.ts");
    const runs = await simulate({ ...options, ...common, keepGames: view === "games" });
    if (view === "summary") return print(rowsTable<RunName & Summary>(SUMMARY_COLUMNS, runs));
    if (view === "games") return print(rowsTable(GAME_COLUMNS, runs.flatMap(gameRows)));

    const rows = runs.flatMap(histogramRows);
    const drawsBars = process.stdout.isTTY && destination.format === "table" && !destination.file;
    if (!drawsBars) return print(rowsTable(HISTOGRAM_COLUMNS, rows));
    const withBars = rows.map((row) => ({ ...row, bar: bar(row.share) }));
    return print(rowsTable<(typeof withBars)[number]>({ ...HISTOGRAM_COLUMNS, bar: "varchar" }, withBars));
  },
};
