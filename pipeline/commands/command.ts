// A command declares its options. Its flags, its help and their checks follow from those.

import { PROJECT_OPTIONS, type ProjectSettings, protectSources } from "../api/project.ts";
import {
  knownOf,
  type Options,
  oneOf,
  optional,
  type Settings,
  SWITCH,
  settingsOf,
  TEXT,
  withDefault,
} from "../options.ts";
import type { OutputTable } from "../output/table.ts";
import { terminalReporter } from "../output/terminal.ts";
import { type Destination, destinationOf, FORMATS, writeTable, writeText } from "../output/write.ts";
import { type Reporter, reporterFrom } from "../reporter.ts";
import { protectInputs } from "../system/files.ts";
import { expandHome } from "../system/paths.ts";
import { valuesIn } from "./flags.ts";

export const COMMON_OPTIONS = {
  dir: PROJECT_OPTIONS.dir,
  format: optional(oneOf(FORMATS), "How to write the table", "table"),
  output: optional(TEXT, "Write the table to this file; its extension sets the format"),
  threads: PROJECT_OPTIONS.threads,
  quiet: withDefault(SWITCH, false, "No notes or progress"),
  debug: withDefault(SWITCH, false, "Show a stack trace with an error"),
};

export interface Invocation<Declared extends Options> {
  settings: Settings<Declared>;
  /** The same, without the defaults. */
  given: object;
  project: ProjectSettings & { reporter: Reporter };
  destination: Destination;
  /** Writes a table in the format asked for, or plain text as it is. */
  print(content: OutputTable | string): Promise<void>;
}

export interface Command<Declared extends Options = Options> {
  summary: string;
  options: Declared;
  run(invocation: Invocation<Declared>): Promise<void>;
}

/** Lets the types of a command's settings follow from its options. */
export const command = <Declared extends Options>(declared: Command<Declared>): Command =>
  declared as Command;

export function invoke(name: string, of: Command, args: string[]): Promise<void> {
  const values = valuesIn(args, name, { ...COMMON_OPTIONS, ...of.options });
  const common = settingsOf(COMMON_OPTIONS, knownOf(COMMON_OPTIONS, values));
  const given: Record<string, unknown> = knownOf(of.options, values);
  const settings = settingsOf(of.options, given);
  const destination = destinationOf(common);
  const { file } = destination;
  const inputs = Object.entries(of.options).flatMap(
    ([option, { isInput }]) => (isInput && given[option]) || [],
  ) as string[];
  if (file) protectInputs(file, inputs.map(expandHome), "Name another file with --output.");

  const reporter = reporterFrom(terminalReporter(common.quiet));
  const project = { dir: common.dir, threads: common.threads, reporter, signal: undefined };
  const print = async (content: OutputTable | string): Promise<void> => {
    if (file) await protectSources(file, "--output", project);
    await (typeof content === "string" ? writeText(content, destination) : writeTable(content, destination));
  };
  return of.run({ settings, given, project, destination, print });
}
