import { chmodSync, lstatSync, mkdtempSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";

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
