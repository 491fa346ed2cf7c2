// Notes and progress, which go to standard error.
import { createRequire } from "node:module";
import type { GenericFormatter, SingleBar } from "cli-progress";
import { type Progress, printable, type Reporter } from "../api/toolkit.ts";

/** Work that ends sooner needs no bar. */
const BAR_DELAY_MS = 300;
/** Off a terminal, long work writes a line this often. */
const LINE_INTERVAL_MS = 15_000;

const BAR_COLUMNS = 30;

let barsShown = 0;

export function writeNote(message: string): void {
  // A note takes the bar's line, and the bar is drawn again below it.
  const clearing = barsShown > 0 ? "\r\u001b[K" : "";
  process.stderr.write(`${clearing}${message.split("\n").map(printable).join("\n")}\n`);
}

function progressBar(label: string, total: number): Progress {
  let bar: SingleBar | undefined;
  let [done, status, barsize] = [0, "", BAR_COLUMNS];
  const timer = setTimeout(() => {
    const { Format, SingleBar, Presets }: typeof import("cli-progress") = createRequire(import.meta.url)(
      "cli-progress",
    );
    const line = `  ${label} {bar} {percentage}%  {duration_formatted}  {status}`;
    const format: GenericFormatter = (options, params, payload) => {
      const drawn = (size: number): string =>
        Format.Formatter({ ...options, format: line, barsize: size }, params, payload);
      // The bar gives way to a long status. It never grows again, which would make it jump.
      barsize = Math.max(Math.min(barsize, params.maxWidth - 1 - drawn(0).length), 0);
      return drawn(barsize);
    };
    barsShown++;
    // Line wrapping is left on, so that Ctrl-C cannot leave the terminal changed.
    bar = new SingleBar(
      { format, clearOnComplete: true, linewrap: true, forceRedraw: true },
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
      if (bar) barsShown--;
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
