#!/usr/bin/env node
import { messageOf, speakOfFlags, UserError, withMemoryRemedy } from "./api/toolkit.ts";
import { runCommandLine } from "./cli/flags.ts";
import { writeNote } from "./cli/terminal.ts";

const EXIT = { failure: 1, wrongCall: 2 };

const args = process.argv.slice(2);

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
speakOfFlags();
await runCommandLine(args).catch(report);
