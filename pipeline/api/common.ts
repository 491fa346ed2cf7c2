import * as check from "../checks.ts";
import { projectPaths } from "../paths.ts";
import type { Reporter } from "../reporter.ts";
import type { Facts } from "../warehouse/build-info.ts";
import type { Database } from "../warehouse/database.ts";
import { readWarehouse } from "../warehouse/open.ts";

export interface CommonOptions {
  /** The project folder. Default: the current one. */
  dir?: string;
  /** Default: every core. */
  threads?: number;
  /** Hears notes and progress. Default: silence. */
  reporter?: Partial<Reporter>;
}

export function withWarehouse<T>(
  options: CommonOptions,
  work: (db: Database, facts: Facts) => Promise<T>,
): Promise<T> {
  return readWarehouse(
    projectPaths(options.dir).warehouse,
    { threads: check.threads(options.threads) },
    work,
  );
}
