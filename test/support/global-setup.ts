import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the run one temporary folder, and removes it afterwards. */
export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "guesswork-test-"));
  provide("temporaryFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
