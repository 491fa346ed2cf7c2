import { closeSync, openSync, readSync } from "node:fs";
import { messageOf, optionText, UserError } from "../support/errors.ts";
import { Database, type OpenOptions, using } from "./database.ts";
import { type Facts, readFacts } from "./facts.ts";

// DuckDB's messages quote the user's SQL and paths, so only their opening words are evidence.
const DAMAGE =
  /^(Serialization Error|(IO|Data Corruption|FATAL) Error: (Corrupt database file|Could not read (enough|all) bytes|The file ".*" exists, but it is not a valid DuckDB))/;
const LOCK_CONFLICT =
  /^EBUSY|^IO Error: (Could not set lock|Cannot open file.*(used by another process|already open))/s;

export const isDamage = (error: unknown): boolean => DAMAGE.test(messageOf(error));
export const isLockConflict = (error: unknown): boolean => LOCK_CONFLICT.test(messageOf(error));

export const REMEDY_FOR_DAMAGE =
  "Move it aside, since it may hold tables of your own, and run `guesswork pipeline` to make a new one.";

export function damagedWarehouse(path: string, cause?: unknown): UserError {
  const evidence = cause ? ` DuckDB says: ${messageOf(cause).split("\n")[0]}\n` : " ";
  return new UserError(
    `${path} is damaged, or is not a DuckDB file. It was left as it is.${evidence}${REMEDY_FOR_DAMAGE}`,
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

export function openForWriting(path: string): UserError {
  return new UserError(
    `Another program has ${path} open for writing. Close it there, or open it read-only: ` +
      "with `duckdb -readonly`, or with read_only=True in Python.",
  );
}

function whyNotOpened(path: string, error: unknown): UserError {
  if (isDamage(error)) return damagedWarehouse(path, error);
  if (isLockConflict(error)) return openForWriting(path);
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" || code === "ENOTDIR") {
    return new UserError(
      `There is no warehouse at ${path}. Run \`guesswork pipeline\` first, or check ${optionText("dir")}.`,
    );
  }
  return new UserError(
    `Cannot open ${path} (${messageOf(error)}). Check that it is a file that you may read, ` +
      "and that no other program is using it.",
    { cause: error },
  );
}

export async function openReadOnly(path: string, options: OpenOptions): Promise<Database> {
  try {
    if (isDuckDbFile(path)) return await Database.open(path, { ...options, readOnly: true });
  } catch (error) {
    throw whyNotOpened(path, error);
  }
  throw damagedWarehouse(path);
}

/** Runs `work` on a warehouse, read-only. */
export function readWarehouse<T>(
  path: string,
  options: OpenOptions,
  work: (db: Database, facts: Facts) => Promise<T>,
): Promise<T> {
  return using(openReadOnly(path, options), async (db) => {
    try {
      return await work(db, await readFacts(db, path));
    } catch (error) {
      throw isDamage(error) ? damagedWarehouse(path, error) : error;
    }
  });
}
