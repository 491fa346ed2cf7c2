import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { optionText, UserError } from "../../support/errors.ts";
import { Database } from "../database.ts";
import { isDamage, isLockConflict } from "../open.ts";

// The system's lock belongs to the process, so it cannot keep two builds in one process apart.
const heldHere = new Set<string>();

/**
 * Runs `work` as the folder's only build. The lock is an empty DuckDB file, because DuckDB takes
 * a system lock on it, which ends with the process however that dies.
 */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true });
  const path = join(realpathSync(folder), ".build-lock");
  const busy = new UserError(
    `Another build is running in ${folder}. Wait for it to end, or use another ${optionText("dir")}.`,
  );
  if (heldHere.has(path)) throw busy;
  heldHere.add(path);

  const take = (): Promise<Database> => Database.open(path, { threads: 1 });
  let lock: Database | undefined;
  try {
    lock = await take().catch((error) => {
      if (isLockConflict(error)) throw busy;
      if (!isDamage(error)) throw error;
      // A build died while it made the file.
      rmSync(path);
      return take();
    });
    return await work();
  } finally {
    lock?.close();
    heldHere.delete(path);
  }
}
