import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";

/** A temporary folder that holds `files` (name to content), removed after the run. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(inject("temporaryFolder"), "scratch-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
