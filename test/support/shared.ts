import { existsSync } from "node:fs";
import { describe, test } from "vitest";
import { REFERENCE_DATA } from "./reference-data.mjs";

export { shared } from "./reference-data.mjs";

/** A suite that needs the reference data, and is skipped with a note where that is missing. */
export function describeWithData(name, suite) {
  if (existsSync(REFERENCE_DATA)) return describe(name, suite);
  process.stderr.write(`Skipped "${name}": no reference data at ${REFERENCE_DATA}\n`);
  test.skip(`${name} (needs the reference data)`, () => {});
}
