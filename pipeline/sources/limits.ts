import { UserError } from "../support/errors.ts";

const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  /** Also after unzipping, and for the contents of an xlsx or Parquet file. */
  fileBytes: 256 * MEGABYTE,
  /** Lines, rows or items of one file. */
  entries: 10_000_000,
  columns: 1_000,
  /** The rectangle that a sheet's cells span, or a Parquet file's rows times its columns. */
  cells: 50_000_000,
  /** Their syntax tree takes far more memory than their text. */
  "characters of code or loose JSON": 10_000_000,
  jsonDepth: 64,
  entryCharacters: 1_000,
  /** Distinct tiles. */
  alphabet: 10_000,
} as const;

const REMEDY = "Keep only the rows and columns that you need.";

export function tooLarge(path: string, unpacked = false): UserError {
  const limit = `${LIMITS.fileBytes / MEGABYTE} MB${unpacked ? " once unpacked" : ""}`;
  return new UserError(`${path} is over the limit of ${limit}. ${REMEDY}`);
}

export function checkLimit(path: string, what: keyof typeof LIMITS, amount: number, unit: string = what) {
  if (amount <= LIMITS[what]) return;
  throw new UserError(`${path} is over the limit of ${LIMITS[what].toLocaleString("en")} ${unit}. ${REMEDY}`);
}
