import { closeSync, openSync, readSync } from "node:fs";
import { messageOf, UserError } from "../errors.ts";
import { type Facts, readFacts } from "./build-info.ts";
import { Database, type OpenOptions, using } from "./database.ts";

export class WarehouseInUse extends UserError {}

const DAMAGE =
  /Corrupt database|checksum|not a valid DuckDB|Could not read (enough|all) bytes|Serialization Error/i;

export const isDamage = (error: unknown): boolean => DAMAGE.test(messageOf(error));

export const isLockConflict = (error: unknown): boolean =>
  /Could not set lock|used by another process|already open/i.test(messageOf(error));

export function damagedWarehouse(path: string, cause?: unknown): UserError {
  return new UserError(
    `${path} is damaged, or is not a DuckDB file. It was left as it is. ` +
      "Move or delete it, then run `guesswork pipeline`.",
    { cause },
  );
}

// Checked first, since DuckDB would go looking for an extension to open a file of another kind.
function isDuckDbFile(path: string): boolean {
  const header = Buffer.alloc(12);
  const file = openSync(path, "r");
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return header.toString("latin1", 8) === "DUCK";
}

async function openReadOnly(path: string, options: OpenOptions, name: string): Promise<Database> {
  try {
    if (!isDuckDbFile(path)) throw damagedWarehouse(name);
    return await Database.open(path, { ...options, readOnly: true });
  } catch (error) {
    if (isLockConflict(error)) {
      throw new WarehouseInUse(
        `Another program has ${name} open for writing. Close it, or open it there with \`duckdb -readonly\`.`,
      );
    }
    if (/ENOENT|ENOTDIR/.test(messageOf(error))) {
      throw new UserError(
        `There is no warehouse at ${name}. Run \`guesswork pipeline\` first, or check --dir.`,
      );
    }
    if (/EACCES|EISDIR/.test(messageOf(error))) {
      throw new UserError(`Cannot read ${name}. Check that it is a file, and that you may read it.`);
    }
    throw damagedWarehouse(name, error);
  }
}

/** Runs `work` on a warehouse, read-only. `name` is what messages call it. */
export function readWarehouse<T>(
  path: string,
  options: OpenOptions,
  work: (db: Database, facts: Facts) => Promise<T>,
  name = path,
): Promise<T> {
  return using(openReadOnly(path, options, name), async (db) => {
    try {
      return await work(db, await readFacts(db, name));
    } catch (error) {
      throw !(error instanceof UserError) && isDamage(error) ? damagedWarehouse(name, error) : error;
    }
  });
}
