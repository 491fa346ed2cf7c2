import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, test } from "vitest";

const root = process.env.GUESSWORK_REFERENCE_DATA ?? resolve(import.meta.dirname, "../../../shared/data");

/** The path of a reference file. They belong to others, so they are read in place. */
export const shared = (path) => join(root, path);

/** A suite that needs the reference data, and is skipped with a note where that is missing. */
export function describeWithData(name, suite) {
  if (existsSync(root)) return describe(name, suite);
  process.stderr.write(`Skipped "${name}": no reference data at ${root}\n`);
  test.skip(`${name} (needs the reference data)`, () => {});
}
