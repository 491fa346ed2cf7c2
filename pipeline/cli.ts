#!/usr/bin/env node
import { readFileSync } from "node:fs";
import yargs from "yargs";
import { argumentOf, COMMON_OPTIONS, flagsOf, invoke, usageOf } from "./commands/command.ts";
import { COMMANDS } from "./commands/list.ts";
import { messageOf, UserError, withMemoryRemedy } from "./errors.ts";
import { writeNote } from "./output/terminal.ts";
import { packageFile } from "./system/paths.ts";

const EXIT = { failure: 1, wrongCall: 2 };

// yargs would take a query that opens with a comment for a flag.
const args = process.argv.slice(2).map((arg) => (/^--(\s|[^=]*\n)/.test(arg) ? ` ${arg}` : arg));

async function main(): Promise<void> {
  const named = Object.keys(COMMANDS).filter((name) => args.includes(name));
  const parser = yargs(args)
    .scriptName("guesswork")
    .usage("$0 <command> [flags]\n\nWordle analytics on DuckDB. Defaults are in brackets.")
    // Words can be made of digits, so nothing is a number unless its flag says so.
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "populate--": true,
    })
    .locale("en")
    .options(flagsOf(COMMON_OPTIONS))
    .version(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version)
    .alias("help", "h")
    .wrap(Math.min(process.stdout.columns ?? 100, 120))
    .demandCommand(1, "Name a command")
    .strict()
    .strictCommands()
    .fail((message, error) => {
      if (!message) throw error;
      const command = args.find((arg) => named.includes(arg));
      throw new UserError(`${message}. See \`guesswork ${command ? `${command} ` : ""}--help\`.`);
    });

  // yargs takes a last argument "help" for the flag, but it can be a played word.
  if (args[0] !== "help" && !args.some((arg) => arg === "--help" || arg === "-h")) parser.help(false);

  for (const name of named.length > 0 ? named : Object.keys(COMMANDS)) {
    const { default: command } = await COMMANDS[name]();
    const [flags, argument] = [flagsOf(command.options), argumentOf(command)];
    parser.command(
      usageOf(name, command),
      command.summary,
      (own) => {
        if (argument) own.positional(argument[0], { type: "string", describe: argument[1].help });
        return own.options(flags).group(Object.keys(flags), "Flags:");
      },
      (parsed) => invoke(name, command, parsed),
    );
  }
  await parser.parseAsync();
}

function report(thrown: unknown): void {
  // The reader has had enough, as with `| head`.
  if ((thrown as NodeJS.ErrnoException)?.code === "EPIPE") return;
  const error = withMemoryRemedy(thrown);
  const isUsers = error instanceof UserError;
  const debug = args.includes("--debug");
  writeNote(
    `guesswork: ${messageOf(error)}${isUsers || debug ? "" : "\nRun it again with --debug for details."}`,
  );
  if (debug) console.error(error);
  process.exitCode = isUsers ? EXIT.wrongCall : EXIT.failure;
}

// A failed write reaches the command that made it; without a listener it would also crash the process.
process.stdout.on("error", () => {});
// Nobody reads the notes any more, which is no reason to stop the work.
process.stderr.on("error", () => {});
await main().catch(report);
