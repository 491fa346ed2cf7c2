// A build works on a draft beside the warehouse, and renames it into place when all is well.
// So readers and builds never block each other, and a build that dies loses nothing.

import { constants, existsSync, mkdirSync, rmSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { optionText, UserError } from "../../support/errors.ts";
import { inheritMode, move, type Swap, swapAll } from "../../support/node/files.ts";
import { realPathOf } from "../../support/node/paths.ts";
import { Database, quoteText } from "../database.ts";
import type { Guard } from "./guard.ts";

/** Well under the 1.5 GB that a whole build may take. Larger work spills to disk. */
const MEMORY_LIMIT_MB = { least: 700, perThread: 150 };

function draftFolderOf(usualPlace: string): string {
  const warehouse = realPathOf(usualPlace);
  return join(dirname(warehouse), warehouse === usualPlace ? ".build" : `.${basename(warehouse)}.build`);
}

/** Where the report's files wait until the build has succeeded. */
export const draftReportsOf = (warehouse: string): string => join(draftFolderOf(warehouse), "reports");

export class Draft {
  readonly folder: string;
  private readonly path: string;

  /** Where the warehouse really is. If its usual place has a link, that stays. */
  private readonly warehouse: string;

  constructor(usualPlace: string) {
    const warehouse = realPathOf(usualPlace);
    this.warehouse = warehouse;
    // DuckDB takes it for the start of a URL's query, and misplaces its log.
    if (warehouse.includes("?")) {
      throw new UserError(
        `DuckDB cannot write to ${warehouse}, as its path has a "?". Rename that folder, or use another ${optionText("dir")}.`,
      );
    }
    this.folder = draftFolderOf(usualPlace);
    this.path = join(this.folder, basename(usualPlace));
    // A build that was killed may have left one.
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** It begins as a copy of the warehouse, so that fresh stages and the user's own tables carry over. */
  async begin(): Promise<void> {
    mkdirSync(this.folder, { mode: 0o700 });
    const suffixes = existsSync(this.warehouse) ? ["", ".wal"] : [];
    for (const suffix of suffixes.filter((suffix) => existsSync(this.warehouse + suffix))) {
      await copyFile(this.warehouse + suffix, this.path + suffix, constants.COPYFILE_FICLONE);
    }
  }

  async open(threads: number, signal?: AbortSignal): Promise<Database> {
    const db = await Database.open(this.path, {
      threads,
      signal,
      megabytes: Math.max(MEMORY_LIMIT_MB.least, threads * MEMORY_LIMIT_MB.perThread),
      spillFolder: join(this.folder, "spill"),
    });
    // Lets DuckDB count up to 2^22 guess × pattern groups in an array, without hashing.
    await db.run("set perfect_ht_threshold = 22");
    return db;
  }

  /** For the user's own SQL, which gets no file outside `folder`. On one thread, its sums and its order are the same in every run. */
  async openLockedIn(folder: string, threads: number, signal?: AbortSignal): Promise<Database> {
    const db = await this.open(threads, signal);
    await db.run(
      `set threads = 1; set allowed_directories = [${quoteText(folder)}]; set enable_external_access = false; set lock_configuration = true`,
    );
    return db;
  }

  /** Replaces the warehouse together with the files of `swaps`, or none of them. The draft must be closed. */
  async publish(guard: Guard, swaps: readonly Swap[]): Promise<void> {
    guard.assertHeld();
    // Windows replaces no open file. So the guard must go first, and a writer that slips in stops the rename.
    if (process.platform === "win32") await guard.release();
    // A writer that died left its log. What that holds is in the draft, and would corrupt the new file.
    const log = { to: `${this.warehouse}.wal`, holding: this.folder };
    inheritMode(this.path, this.warehouse);
    swapAll([...swaps, log], () => move(this.path, this.warehouse));
  }
}
