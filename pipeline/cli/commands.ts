// The commands. Each loads its part of the library only when it is named, so that none pays for the others.
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import {
  expandHome,
  nearby,
  type Options,
  type ProjectSettings,
  type Reporter,
  type Settings,
  UserError,
} from "../api/toolkit.ts";
import type { Output } from "./output.ts";
import { untilSignalled, usualQueue, withdrawingOnCtrlC } from "./signals.ts";

type Project = ProjectSettings & { reporter: Reporter };

export interface Command<Declared extends Options = Options> {
  /** Its flags, their help and their checks all follow from these. */
  options: Declared;
  /** `given` is `settings` without the defaults. */
  run(settings: Settings<Declared>, project: Project, output: Output, given: object): Promise<void>;
}

/** Lets the types of a command's settings follow from its options. */
const command = <Declared extends Options>(options: Declared, run: Command<Declared>["run"]): Command =>
  ({ options, run }) as Command;

function refuseSameFile(flag: string, path: string | undefined, { file }: Output): void {
  if (file && path && resolve(file) === resolve(expandHome(path)))
    throw new UserError(`${flag} and --output name the same file. Give each its own.`);
}

export const COMMANDS: Record<string, { summary: string; load(): Promise<Command> }> = {
  pipeline: {
    summary: "Build the warehouse and the reports",
    async load() {
      const { BUILD_OPTIONS, bestWords, buildProject } = await import("../api/pipeline.ts");
      return command(BUILD_OPTIONS, async ({ queue }, project, output, given) => {
        const { note } = project.reporter;
        const { warehouse, reports } = await withdrawingOnCtrlC(queue ?? usualQueue(), (signal) =>
          buildProject({ ...project, signal }, given, { usualQueue: usualQueue() }),
        );
        note("");
        const { table, isEmpty } = await bestWords(project);
        if (!isEmpty)
          note("Which first word is best? Each measure asks that in its own way, so they may disagree.");
        if (!isEmpty || output.format !== "table") await output.print(table);
        note(`\nWarehouse: ${nearby(warehouse)}`);
        if (reports) note(`Reports:   ${nearby(reports)} (begin with index.html or best-first-words.md)`);
        if (reports) note(`Helper:    ${nearby(join(reports, "play.html"))} (open it in a browser)`);
      });
    },
  },
  sql: {
    summary: "Query the warehouse",
    async load() {
      const { SQL_OPTIONS, withSqlResult } = await import("../api/sql.ts");
      const typed = async (): Promise<string> => (process.stdin.isTTY ? "" : text(process.stdin));
      return command(SQL_OPTIONS, (settings, project, { print }) =>
        withSqlResult(project, settings, typed, print),
      );
    },
  },
  rank: {
    summary: "List the best first words or fixed pairs by a measure or by guesses a game",
    async load() {
      const { RANK_OPTIONS, withRankingTable } = await import("../api/rank.ts");
      return command(RANK_OPTIONS, (settings, project, { print }) =>
        withRankingTable(project, settings, print),
      );
    },
  },
  simulate: {
    summary: "Play strategies against every answer, and count their guesses",
    async load() {
      const { SIMULATION_TABLE_OPTIONS, simulationTable } = await import("../api/simulate.ts");
      return command(SIMULATION_TABLE_OPTIONS, async (settings, project, output) => {
        const { queue = settings.exact ? usualQueue() : undefined } = settings;
        const table = await withdrawingOnCtrlC(queue, (signal) =>
          simulationTable({ ...project, signal }, { ...settings, queue }, output.isOnScreen),
        );
        await output.print(table);
      });
    },
  },
  solve: {
    summary: "Find the least total of guesses or the most quick wins, with proof",
    async load() {
      const { SOLVE_OPTIONS, solutionTable } = await import("../api/solve.ts");
      return command(SOLVE_OPTIONS, async (settings, project, output) => {
        refuseSameFile("--tree", settings.tree, output);
        const { queue = usualQueue() } = settings;
        await output.print(
          await withdrawingOnCtrlC(queue, (signal) =>
            solutionTable({ ...project, signal }, { ...settings, queue }),
          ),
        );
      });
    },
  },
  worker: {
    summary: "Lend this machine's cores to the searches on a queue",
    async load() {
      const { WORKER_OPTIONS, workFor } = await import("../api/solve.ts");
      return command(WORKER_OPTIONS, async ({ queue = usualQueue() }, project) => {
        if (queue === undefined)
          throw new UserError(
            "A worker needs a queue. Give --queue redis://HOST:6379, or set GUESSWORK_QUEUE.",
          );
        await untilSignalled(["SIGINT", "SIGTERM"], (signal) => workFor(queue, project, signal));
      });
    },
  },
  compare: {
    summary: "Value the same first words on several word lists",
    async load() {
      const { COMPARE_OPTIONS, comparisonTable } = await import("../api/compare.ts");
      return command(COMPARE_OPTIONS, async (settings, project, output) => {
        refuseSameFile("--chart", settings.chart, output);
        const dirs = settings.dirs.map((dir) => resolve(expandHome(project.dir), expandHome(dir)));
        await output.protect(dirs);
        await output.print(await comparisonTable(project, { ...settings, dirs }), []);
      });
    },
  },
  next: {
    summary: "Suggest the next guess",
    async load() {
      const { ADVISE_OPTIONS, adviceTable } = await import("../api/advice.ts");
      return command(ADVISE_OPTIONS, async (settings, project, { print }) =>
        print(await adviceTable(project, settings)),
      );
    },
  },
  play: {
    summary: "Get advice turn by turn, as you play",
    async load() {
      const [{ PLAY_OPTIONS, play }, { withScreen }] = await Promise.all([
        import("../api/dialogue.ts"),
        import("./screen.ts"),
      ]);
      return command(PLAY_OPTIONS, (settings, project, { file, format }) => {
        if (file || format !== "table")
          throw new UserError(
            "play is a dialogue, with no table to format or save. For that, use `guesswork next`.",
          );
        return withScreen((screen) => play(project, settings, screen));
      });
    },
  },
  review: {
    summary: "Split a played game, or a file of them, into skill and luck",
    async load() {
      const [{ REVIEW_TABLE_OPTIONS, reviewTable }, { fitted, reviewScreen }] = await Promise.all([
        import("../api/review.ts"),
        import("./screen.ts"),
      ]);
      return command(REVIEW_TABLE_OPTIONS, async (settings, project, output) => {
        const { note, warn } = project.reporter;
        const reporter = { ...project.reporter, warn: (message: string) => warn(fitted(message)) };
        const { table, game, summary } = await reviewTable({ ...project, reporter }, settings);
        await output.print(game && output.isOnScreen ? reviewScreen(game) : table);
        note(`\n${fitted(summary)}`);
      });
    },
  },
};
