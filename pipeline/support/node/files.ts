import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError, writingTo } from "../errors.ts";
import { realPathOf, splitListPath } from "./paths.ts";

/** Has `write` fill a file beside `path`, then renames it, so that `path` is never half written. */
export function replaceFile(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  return writingTo(path, async () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new UserError(`${path} is a folder. Name a file.`);
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return write(path);
    const target = realPathOf(path);
    mkdirSync(dirname(target), { recursive: true });
    const draft = join(dirname(target), `.${basename(target)}.${process.pid}.draft`);
    await withTemporary(draft, async () => {
      await write(draft);
      inheritMode(draft, target);
      move(draft, target);
    });
  });
}

/** Whether two paths lead to one file, through links too. */
export function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return false;
  const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
  return first.isFile() && first.dev === second.dev && first.ino === second.ino;
}

/** Refuses to write `output` where it would replace one of `inputs`. */
export function protectInputs(output: string, inputs: readonly string[], remedy: string): void {
  const input = inputs.find((path) => isSameFile(splitListPath(path).file, output));
  if (input) throw new UserError(`${input} is an input, and would be overwritten. ${remedy}`);
}

/** The waits between tries of a rename. A virus scanner holds a new file for a moment. */
const WAITS_MS = [10, 30, 100, 250, 600, 1000];

/** Puts the file `from` in the place of `to`. Without `from`, it removes `to`. */
export interface Swap {
  from?: string;
  to: string;
  /** A folder on the same disk as `to`, where the old file waits in case it must come back. */
  holding: string;
}

/** Gives a file the permissions of the one that it is to replace, if there is one. */
export function inheritMode(file: string, replaced: string): void {
  const old = statSync(replaced, { throwIfNoEntry: false });
  if (old?.isFile()) chmodSync(file, old.mode);
}

/** Renames a file. Where that fails, it names `target`, the file that the user knows. */
export function move(from: string, to: string, target = to, [wait, ...waits] = WAITS_MS): void {
  try {
    renameSync(from, to);
  } catch (error) {
    // This is how Windows refuses to move or replace a file that is open.
    if (!["EBUSY", "EPERM", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    if (wait === undefined) {
      throw new UserError(
        `Cannot replace ${target}: it is open in another program, or it is protected. ` +
          "Nothing was changed. Close it, and run this again.",
        { cause: error },
      );
    }
    // It blocks, since a Ctrl-C that was heard between two renames would clear the old files away.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    move(from, to, target, waits);
  }
}

/** Makes all the swaps and then calls `finish`, or else leaves every file as it was. */
export function swapAll(swaps: readonly Swap[], finish: () => void): void {
  const made: [from: string, to: string][] = [];
  const step = (from: string, to: string, target: string): void => {
    move(from, to, target);
    made.push([from, to]);
  };
  try {
    for (const { from, to, holding } of swaps) {
      const old = lstatSync(to, { throwIfNoEntry: false });
      if (old?.isDirectory()) throw new UserError(`${to} is a folder, where a file is needed. Move it.`);
      if (from) inheritMode(from, to);
      if (old) step(to, join(mkdtempSync(join(holding, "old-")), "file"), to);
      if (from) step(from, to, to);
    }
    finish();
  } catch (error) {
    for (const [from, to] of made.reverse()) move(to, from);
    throw error;
  }
}

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const paths = new Set<string>();

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // A thread of DuckDB's may have added a file since the folder was listed, and Node's own retries do not list it again.
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** It must hear a signal first, while a program's one-time listeners can still be counted. */
function listen(how: "prependListener" | "off"): void {
  for (const signal of ENDING_SIGNALS) process[how](signal, endBy);
}

function endBy(signal: NodeJS.Signals): void {
  // A program that listens too decides for itself whether to end.
  if (process.listenerCount(signal) > 1) return;
  listen("off");
  try {
    for (const path of paths) remove(path);
  } finally {
    process.kill(process.pid, signal);
  }
}

/** Runs `work`, and then removes these files or folders, also where Ctrl-C ends the process first. */
export async function withTemporary<T>(given: string | string[], work: () => Promise<T>): Promise<T> {
  const own = [given].flat();
  // Node hears a signal only between pieces of work, so it listens no longer than it must.
  if (paths.size === 0) listen("prependListener");
  for (const path of own) paths.add(path);
  try {
    return await work();
  } finally {
    for (const path of own) paths.delete(path);
    if (paths.size === 0) listen("off");
    for (const path of own) remove(path);
  }
}
