import type { Options } from "../options.ts";
import { wrapped } from "../text.ts";
import { COMMON_OPTIONS, type Command } from "./command.ts";
import { flagsOf, isArgument } from "./flags.ts";
import { COMMANDS } from "./list.ts";

type Line = [name: string, text: string];

const MOST_COLUMNS = 120;
const LEAST_ROOM = 30;

function block(heading: string, lines: Line[]): string[] {
  if (lines.length === 0) return [];
  const indent = 4 + Math.max(...lines.map(([name]) => name.length));
  const room = Math.max(Math.min(process.stdout.columns ?? 100, MOST_COLUMNS) - indent, LEAST_ROOM);
  const rows = lines.map(
    ([name, text]) => `  ${name}`.padEnd(indent) + wrapped(text, room).join(`\n${" ".repeat(indent)}`),
  );
  return [[heading, ...rows].join("\n")];
}

const flagLines = (options: Options): Line[] =>
  Object.entries(flagsOf(options)).map(([flag, { help = "" }]) => [`--${flag}`, help]);

const argumentsOf = ({ options }: Command): Line[] =>
  Object.entries(options).flatMap(([name, option]): Line[] =>
    isArgument(option)
      ? [[option.form === "arguments" ? `[${name}..]` : `[${name}]`, option.help ?? ""]]
      : [],
  );

const usageOf = (name: string, command: Command): string =>
  ["guesswork", name, ...argumentsOf(command).map(([argument]) => argument)].join(" ");

function page(usage: string, summary: string, blocks: string[]): string {
  const common = block("Flags of every command:", [
    ...flagLines(COMMON_OPTIONS),
    ["--help", "Show this help"],
    ["--version", "Show the version"],
  ]);
  return `${[usage, `${summary}. Defaults are in brackets.`, ...blocks, ...common].join("\n\n")}\n`;
}

export function commandHelp(name: string, command: Command): string {
  const blocks = [
    ...block("Arguments:", argumentsOf(command)),
    ...block("Flags:", flagLines(command.options)),
  ];
  return page(usageOf(name, command), command.summary, blocks);
}

export async function generalHelp(): Promise<string> {
  const lines: Line[] = [];
  for (const [name, load] of Object.entries(COMMANDS)) {
    const { default: command } = await load();
    lines.push([usageOf(name, command), command.summary]);
  }
  return page("guesswork <command> [flags]", "Wordle analytics on DuckDB", block("Commands:", lines));
}
