import { lstatSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";

/** Puts the file `from` in the place of `to`. Without `from`, it removes `to`. */
export interface Swap {
  from?: string;
  to: string;
  /** A folder on the same disk as `to`, where the old file waits in case it must come back. */
  holding: string;
}

/** Renames a file. Where that fails, it names `target`, the file that the user knows. */
export function move(from: string, to: string, target = to): void {
  try {
    renameSync(from, to);
  } catch (error) {
    // This is how Windows refuses to move or replace a file that is open.
    if (!["EBUSY", "EPERM", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new UserError(
      `Cannot replace ${target}: it is open in another program, or it is protected. ` +
        "Nothing was changed. Close it, and run this again.",
      { cause: error },
    );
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
      if (old) step(to, join(mkdtempSync(join(holding, "old-")), "file"), to);
      if (from) step(from, to, to);
    }
    finish();
  } catch (error) {
    for (const [from, to] of made.reverse()) renameSync(to, from);
    throw error;
  }
}
