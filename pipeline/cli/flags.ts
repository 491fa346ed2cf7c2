// Reads the command line with yargs, by the options that each command declares, and runs the command.
import yargs, { type Argv } from "yargs";
import {
  FORMATS,
  flagName,
  knownOf,
  manifest,
  type Option,
  type Options,
  oneOf,
  optional,
  PROJECT_OPTIONS,
  reporterFrom,
  SWITCH,
  settingsOf,
  TEXT,
  UserError,
  withDefault,
  withoutSecrets,
} from "../api/toolkit.ts";
import { COMMANDS, type Command } from "./commands.ts";
import { outputFor } from "./output.ts";
import { terminalReporter } from "./terminal.ts";

export const COMMON_OPTIONS = {
  dir: PROJECT_OPTIONS.dir,
  format: optional(oneOf(FORMATS), "How to write the table", "table"),
  output: optional(TEXT, "Write the table to this file; its extension sets the format"),
  threads: PROJECT_OPTIONS.threads,
  quiet: withDefault(SWITCH, false, "No notes or progress"),
  debug: withDefault(SWITCH, false, "Show a stack trace with an error"),
};

const MOST_COLUMNS = 120;
/** No real argument can hold it. In front of one, it keeps yargs from seeing a flag or a call for help. */
const SHIELD = "\0";

export const isArgument = ({ form }: Option): boolean => form === "argument" || form === "arguments";

const wrongCall = (problem: string, command?: string): UserError =>
  new UserError(
    `${problem}${problem.endsWith("?") ? "" : "."} See \`guesswork ${command ? `${command} ` : ""}--help\`.`,
  );

/** Any other message about such an argument would quote it, and with it a password. */
function refuseStrayAddress(args: string[]): void {
  const isAddress = (arg: string): boolean =>
    /^(--?(?!queue=)[\w-]+=)?((redis|valkey)s?:\/|:\S+@)/i.test(arg);
  if (args.some((arg, i) => isAddress(arg) && args[i - 1] !== "--queue"))
    throw new UserError("One argument looks like the address of a queue. Put --queue in front of it.");
}

/** "help" can be a played word, -y--g can be colours, and a query can open with a comment. */
function shielded(args: string[], commands: Command[]): string[] {
  const names = commands.flatMap(({ options }) => Object.keys(options));
  const takesTurns = names.includes("turns") || names.includes("guesses");
  const isColours = (arg: string): boolean =>
    /^(?!--$)-[-.xygb]+$/i.test(arg) && !names.includes(arg.slice(2));
  const isText = (arg: string): boolean =>
    arg === "help" || /^--(\s|[^=]*\n)/.test(arg) || (takesTurns && isColours(arg));
  return args.map((arg) => (isText(arg) ? SHIELD + arg : arg));
}

const unshielded = (value: unknown): unknown =>
  Array.isArray(value)
    ? value.map(unshielded)
    : typeof value === "string"
      ? value.replace(SHIELD, "")
      : value;

/** yargs lays its help out on every run, which takes longer than the parsing. So a plain run gives it nothing to lay out. */
type Task = "run" | "help" | "complete";

/** Words can be made of digits, so every value is read as text. Its check is the option's own. */
function withFlags(parser: Argv, options: Options, group: string, task: Task): Argv {
  for (const [name, option] of Object.entries(options)) {
    const { form, help: describe, choices } = option;
    if (!describe || isArgument(option)) continue;
    // A switch takes no value, or it would swallow a played word "false".
    const kind =
      form === "switch"
        ? ({ type: "boolean", nargs: 0 } as const)
        : ({ type: "string", array: form === "list", requiresArg: true } as const);
    parser.option(flagName(name), {
      ...kind,
      describe,
      group,
      hidden: task === "run",
      ...(task === "complete" && choices && { choices }),
    });
  }
  return parser;
}

/** Arguments are not declared to yargs, which would take them as flags too, and parse them a second time. */
function usageOf(name: string, { options }: Command): string {
  const [argument, option] = Object.entries(options).find(([, one]) => isArgument(one)) ?? [];
  const shown = argument ? `[${argument}${option?.form === "arguments" ? ".." : ""}]` : "";
  const lines = [`$0 ${name} ${shown}`.trimEnd(), `${COMMANDS[name].summary}. Defaults are in brackets.`];
  return [...lines, ...(option ? [`${shown}: ${option.help}`] : [])].join("\n\n");
}

const asNumber = (value: unknown): unknown =>
  /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(String(value)) ? Number(value) : value;

/** What the command line gives each option, not yet checked. */
function valuesIn(
  parsed: Record<string, unknown>,
  command: string,
  options: Options,
): Record<string, unknown> {
  const [, ...words] = unshielded(parsed._) as string[];
  const argument = Object.values(options).find(isArgument);
  const [extra] = argument?.form === "arguments" ? [] : words.slice(argument ? 1 : 0);
  if (extra !== undefined) throw wrongCall(`Unknown argument: ${withoutSecrets(extra)}`, command);
  const values = Object.entries(options).flatMap(([name, { form, help }]) => {
    const [flag, value] = [flagName(name), unshielded(parsed[flagName(name)])];
    if (!help) return [];
    if (form !== "switch" && [value].flat().includes(false))
      throw new UserError(`There is no --no-${flag}. Leave it out, or give --${flag} a value.`);
    if (form === "arguments") return [[name, words]];
    if (form === "argument") return [[name, words[0] || undefined]];
    return [[name, form === "number" ? asNumber(value) : value]];
  });
  return Object.fromEntries(values);
}

function run({ options, run: runCommand }: Command, values: Record<string, unknown>): Promise<void> {
  const common = settingsOf(COMMON_OPTIONS, knownOf(COMMON_OPTIONS, values));
  const given: Record<string, unknown> = knownOf(options, values);
  const settings = settingsOf(options, given);
  const reporter = reporterFrom(terminalReporter(common.quiet));
  const project = { dir: common.dir, threads: common.threads, reporter, signal: undefined };
  const inputs = Object.entries(options).flatMap(
    ([name, { isInput }]) => (isInput && given[name]) || [],
  ) as string[];
  return runCommand(settings, project, outputFor(common, project, inputs), given);
}

export async function runCommandLine(given: string[]): Promise<void> {
  refuseStrayAddress(given);
  const args = given[0] === "help" ? [...given.slice(1), "--help"] : given;
  const wantsHelp = args.includes("--help") || args.includes("-h");
  const task: Task = args.includes("--get-yargs-completions") ? "complete" : wantsHelp ? "help" : "run";
  // yargs builds its help and completions at once, so whatever may be the command is loaded first.
  const loaded = new Map<string, Command>();
  for (const arg of args) if (Object.hasOwn(COMMANDS, arg)) loaded.set(arg, await COMMANDS[arg].load());
  let chosen: string | undefined;

  const group = "Flags of every command:";
  const parser = yargs()
    .scriptName("guesswork")
    .usage("$0 <command> [flags]\n\nWordle analytics on DuckDB. Defaults are in brackets.")
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "camel-case-expansion": false,
      "dot-notation": false,
    })
    .detectLocale(false)
    .wrap(task === "help" ? Math.min(process.stdout.columns || 100, MOST_COLUMNS) : null)
    .strictOptions()
    .recommendCommands()
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? wrongCall(message, chosen) : error;
    });
  // The declarations of yargs lack this method.
  (parser as Argv & { usageConfiguration(settings: object): void }).usageConfiguration({
    "hide-types": true,
  });
  for (const [name, { summary }] of Object.entries(COMMANDS))
    parser.command(name, summary, (own) => {
      const command = loaded.get(name) as Command;
      chosen = name;
      return withFlags(own.usage(usageOf(name, command)), command.options, "Flags:", task);
    });
  withFlags(parser, COMMON_OPTIONS, group, task)
    .completion("completion", "Print a script that completes commands and flags in bash or zsh")
    .help("help", "Show this help")
    .alias("help", "h")
    .version("version", "Show the version", manifest().version)
    .group(["help", "version"], group);

  let printed = "";
  const parsed = await parser.parseAsync(
    task === "complete" ? args : shielded(args, [...loaded.values()]),
    {},
    (_, __, output) => {
      printed = output;
    },
  );
  if (printed) process.stdout.write(`${printed}\n`);
  if (printed || task === "complete") return;
  const command = chosen && loaded.get(chosen);
  if (!chosen || !command)
    throw wrongCall(parsed._.length > 0 ? `Unknown command: ${unshielded(parsed._[0])}` : "Name a command");
  await run(command, valuesIn(parsed, chosen, { ...COMMON_OPTIONS, ...command.options }));
}
