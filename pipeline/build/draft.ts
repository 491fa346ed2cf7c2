// A build works on a draft beside the warehouse, and renames it into place when all is well.
// So readers and builds never block each other, and a build that dies loses nothing.
import { constants, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { UserError } from "../errors.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { Database } from "../warehouse/database.ts";
import { readWarehouse, WarehouseInUse } from "../warehouse/open.ts";

/** Well under the 1.5 GB that a whole build may take. Larger work spills to disk. */
const MEMORY_LIMIT_MB = { least: 700, perThread: 150 };

export class Draft {
  readonly folder: string;
  private readonly path: string;

  constructor(private readonly warehouse: string) {
    // DuckDB takes it for the start of a URL's query, and misplaces its log.
    if (warehouse.includes("?")) {
      throw new UserError(
        `DuckDB cannot write to ${warehouse}, as its path has a "?". Rename that folder, or use another --dir.`,
      );
    }
    this.folder = join(dirname(warehouse), ".build");
    this.path = join(this.folder, basename(warehouse));
  }

  /** Reads the published warehouse; from a copy, if someone has it open for writing. */
  async readPublished<T>(work: (db: Database, facts: Facts) => Promise<T>): Promise<T> {
    try {
      return await readWarehouse(this.warehouse, {}, work);
    } catch (error) {
      if (!(error instanceof WarehouseInUse)) throw error;
      await this.start();
      return readWarehouse(this.path, {}, work, this.warehouse);
    }
  }

  /** Opens a copy of the warehouse, so that fresh stages and the user's own tables carry over. */
  async open(threads: number): Promise<Database> {
    await this.start();
    const memoryLimit = `${Math.max(MEMORY_LIMIT_MB.least, threads * MEMORY_LIMIT_MB.perThread)}MB`;
    const db = await Database.open(this.path, {
      threads,
      memoryLimit,
      spillFolder: join(this.folder, "spill"),
    });
    await db.run("attach ':memory:' as staging");
    return db;
  }

  /** The draft must be closed. */
  publish(): void {
    // Another program's log belongs to the old file. What it held is in the draft already.
    rmSync(`${this.warehouse}.wal`, { force: true });
    renameSync(this.path, this.warehouse);
  }

  discard(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async start(): Promise<void> {
    this.discard();
    mkdirSync(this.folder);
    if (!existsSync(this.warehouse)) return;
    for (const suffix of ["", ".wal"].filter((suffix) => existsSync(this.warehouse + suffix))) {
      await copyFile(this.warehouse + suffix, this.path + suffix, constants.COPYFILE_FICLONE);
    }
  }
}
