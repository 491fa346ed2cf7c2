import type { Options } from "yargs";
import type { CommonOptions } from "../api/common.ts";
import { protectInputs } from "../build/files.ts";
import * as check from "../checks.ts";
import type { OutputTable } from "../output/table.ts";
import { terminalReporter } from "../output/terminal.ts";
import { type Destination, destinationOf, FORMATS, writeTable } from "../output/write.ts";
import { projectPaths } from "../paths.ts";
import { type Reporter, reporterFrom } from "../reporter.ts";

export type Flags = Record<string, Options>;

export interface Call<Options> {
  /** The command's own flags and arguments, in camel case. The library checks their values. */
  options: Options;
  common: CommonOptions & { reporter: Reporter };
  destination: Destination;
  print(table: OutputTable): Promise<void>;
}

export interface Command<Options = never> {
  /** The name, then any positional argument in yargs's notation. */
  usage: string;
  summary: string;
  positional?: { name: string; describe: string };
  flags: Flags;
  /** The flags that name a file to read, which `--output` must not replace. */
  inputFlags?: string[];
  /** Imports what it needs itself, so that one command does not pay for loading the others. */
  run(call: Call<Options>): Promise<void>;
}

export const textFlag = (describe: string): Options => ({ type: "string", requiresArg: true, describe });
export const listFlag = (describe: string): Options => ({ ...textFlag(describe), array: true });
export const switchFlag = (describe: string): Options => ({ type: "boolean", describe });

/** Read as text, so that a wrong value reaches its check as it was typed. */
export const numberFlag = (describe: string): Options => ({
  ...textFlag(describe),
  coerce: (value: unknown) => (/^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(String(value)) ? Number(value) : value),
});

export const TURNS = { name: "turns", describe: "Played turns, such as crane:BYBBG" };
export const MODE_FLAG = textFlag("normal, hard or strict [normal]");
export const BOARD_POOL_FLAG = textFlag(
  "What can be the answer: answers or words [words, unless the answers came from your file]",
);
export const STRATEGY_CHOICES =
  "random, strength, weighted-strength, entropy, remaining, minimax or expected";

export const COMMON_FLAGS: Flags = {
  dir: textFlag("The folder for data/, reports/ and guesswork.json [.]"),
  format: textFlag(`${FORMATS.join(", ")} [table]`),
  output: textFlag("Write the table to this file; its extension sets the format"),
  threads: numberFlag("How many cores to use [all]"),
  quiet: switchFlag("No notes or progress"),
  debug: switchFlag("Show a stack trace with an error"),
};

export function callOf(command: Command, parsed: Record<string, unknown>): Call<never> {
  const dir = check.optional(parsed.dir, (value) => check.someText("dir", value));
  const destination = destinationOf(parsed);
  if (destination.file) {
    const { warehouse, config } = projectPaths(dir);
    const inputs = (command.inputFlags ?? []).flatMap((flag) => parsed[flag] ?? []).map(String);
    protectInputs(destination.file, [warehouse, config, ...inputs], "Name another file with --output.");
  }
  const names = [...Object.keys(command.flags), ...(command.positional ? [command.positional.name] : [])];
  const camelCase = (flag: string): string => flag.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  return {
    options: Object.fromEntries(names.map((name) => [camelCase(name), parsed[name]])) as never,
    common: {
      dir,
      threads: check.threads(parsed.threads),
      reporter: reporterFrom(terminalReporter(!!parsed.quiet)),
    },
    destination,
    print: (table) => writeTable(table, destination),
  };
}
