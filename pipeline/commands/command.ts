import type { Options } from "yargs";
import type { CommonOptions } from "../api/common.ts";
import { protectInputs } from "../build/files.ts";
import * as check from "../checks.ts";
import { UserError } from "../errors.ts";
import type { OutputTable } from "../output/table.ts";
import { terminalReporter } from "../output/terminal.ts";
import { type Destination, destinationOf, FORMATS, writeTable } from "../output/write.ts";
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
/** It takes no value, or it would swallow a played word "false". */
export const switchFlag = (describe: string): Options => ({ type: "boolean", nargs: 0, describe });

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

/** Adds what follows `--` to the positional argument, and refuses `--no-` before a flag that takes a value. */
function completed(command: Command, parsed: Record<string, unknown>): Record<string, unknown> {
  for (const [flag, { type }] of Object.entries({ ...COMMON_FLAGS, ...command.flags })) {
    if (type !== "boolean" && [parsed[flag]].flat().includes(false)) {
      throw new UserError(`There is no --no-${flag}. Leave it out, or give --${flag} a value.`);
    }
  }
  const rest = (parsed["--"] ?? []) as string[];
  if (rest.length === 0) return parsed;
  const name = command.positional?.name ?? "";
  const values = [parsed[name] ?? [], rest].flat();
  if (command.usage.endsWith("..]")) return { ...parsed, [name]: values };
  if (name && values.length === 1) return { ...parsed, [name]: values[0] };
  throw new UserError(
    `Unknown argument: ${rest.at(-1)}. The form is \`guesswork ${command.usage}\`, with flags before any --.`,
  );
}

export function callOf(command: Command, given: Record<string, unknown>): Call<never> {
  const parsed = completed(command, given);
  const dir = check.optional(parsed.dir, (value) => check.someText("dir", value));
  const destination = destinationOf(parsed);
  if (destination.file) {
    const inputs = (command.inputFlags ?? []).flatMap((flag) =>
      [parsed[flag] ?? []].flat().map((value) => check.path(flag, value)),
    );
    protectInputs(destination.file, inputs, "Name another file with --output.");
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
    async print(table) {
      if (destination.file) {
        const { protectSources } = await import("../api/common.ts");
        await protectSources(destination.file, "--output", { dir });
      }
      await writeTable(table, destination);
    },
  };
}
