// A command declares its options. Its flags, its help and their checks follow from those.
import type { Options as Flag } from "yargs";
import { PROJECT_OPTIONS, type ProjectSettings, protectSources } from "../api/project.ts";
import { UserError } from "../errors.ts";
import {
  flagName,
  type Option,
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

/** The one option that stands without a flag, if there is one. */
export function argumentOf({ options }: Command): [string, Option] | undefined {
  return Object.entries(options).find(([, { form }]) => form === "argument" || form === "arguments");
}

export function usageOf(name: string, of: Command): string {
  const [argument, option] = argumentOf(of) ?? [];
  return option ? `${name} [${argument}${option.form === "arguments" ? ".." : ""}]` : name;
}

/** A number is read as text, so that a wrong value reaches its check as it was typed. */
const asNumber = (value: unknown): unknown =>
  /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(String(value)) ? Number(value) : value;

const FLAG_FORMS: Partial<Record<Option["form"], Flag>> = {
  text: { type: "string", requiresArg: true },
  list: { type: "string", requiresArg: true, array: true },
  number: { type: "string", requiresArg: true, coerce: asNumber },
  // It takes no value, or it would swallow a played word "false".
  switch: { type: "boolean", nargs: 0 },
};

export function flagsOf(options: Options): Record<string, Flag> {
  const flags = Object.entries(options).filter(([, { form, help }]) => help && form in FLAG_FORMS);
  return Object.fromEntries(
    flags.map(([name, { form, help }]) => [flagName(name), { ...FLAG_FORMS[form], describe: help }]),
  );
}

/** The values that yargs found for some options. It refuses `--no-` before a flag that takes a value. */
function valuesOf(options: Options, parsed: Record<string, unknown>): Record<string, unknown> {
  const values = Object.entries(options).map(([name, { form }]) => {
    const [flag, value] = [flagName(name), parsed[flagName(name)]];
    if (form === "switch" || ![value].flat().includes(false)) return [name, value];
    throw new UserError(`There is no --no-${flag}. Leave it out, or give --${flag} a value.`);
  });
  return Object.fromEntries(values);
}

/** Adds what follows `--` to the argument. */
function withRest(name: string, of: Command, parsed: Record<string, unknown>): Record<string, unknown> {
  const rest = (parsed["--"] ?? []) as string[];
  if (rest.length === 0) return parsed;
  const [argument = "", option] = argumentOf(of) ?? [];
  const values = [parsed[argument] ?? [], rest].flat();
  if (option?.form === "arguments") return { ...parsed, [argument]: values };
  if (option && values.length === 1) return { ...parsed, [argument]: values[0] };
  throw new UserError(
    `Unknown argument: ${rest.at(-1)}. The form is \`guesswork ${usageOf(name, of)}\`, with flags before any --.`,
  );
}

export function invoke(name: string, of: Command, parsed: Record<string, unknown>): Promise<void> {
  const common = settingsOf(COMMON_OPTIONS, valuesOf(COMMON_OPTIONS, parsed));
  const given = valuesOf(of.options, withRest(name, of, parsed));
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
