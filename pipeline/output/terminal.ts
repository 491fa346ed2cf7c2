import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import type { Progress, Reporter } from "../reporter.ts";
import { printable } from "../text.ts";

export const SCREEN_COLUMNS = 80;
/** Work that ends sooner needs no bar. */
const BAR_DELAY_MS = 300;
/** Off a terminal, long work writes a line this often. */
const LINE_INTERVAL_MS = 15_000;

export function writeNote(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

function progressBar(label: string, total: number): Progress {
  let bar: SingleBar | undefined;
  let [done, status] = [0, ""];
  const timer = setTimeout(() => {
    const { SingleBar, Presets }: typeof import("cli-progress") = createRequire(import.meta.url)(
      "cli-progress",
    );
    const format = `  ${label} {bar} {percentage}%  {duration_formatted}  {status}`;
    // Line wrapping is left on, so that Ctrl-C cannot leave the terminal changed.
    bar = new SingleBar(
      { format, barsize: 30, clearOnComplete: true, linewrap: true },
      Presets.shades_classic,
    );
    bar.start(total, done, { status });
  }, BAR_DELAY_MS);
  return {
    advance(steps = 1) {
      done += steps;
      bar?.update(done);
    },
    describe(text) {
      status = printable(text);
      bar?.update(done, { status });
    },
    stop() {
      clearTimeout(timer);
      bar?.stop();
    },
  };
}

function progressLines(label: string, total: number): Progress {
  let [done, status] = [0, ""];
  const timer = setInterval(
    () => writeNote(`  ${label}: ${Math.floor((100 * done) / total)}%  ${status}`.trimEnd()),
    LINE_INTERVAL_MS,
  );
  return {
    advance(steps = 1) {
      done += steps;
    },
    describe(text) {
      status = text;
    },
    stop: () => clearInterval(timer),
  };
}

export function terminalReporter(quiet: boolean): Partial<Reporter> {
  if (quiet) return { warn: writeNote };
  return { note: writeNote, warn: writeNote, progress: process.stderr.isTTY ? progressBar : progressLines };
}
