// Releases up to 0.2.0 exported the table `rejected`, with whole lines of the user's files, into the folder that people publish.
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isSameFile } from "../support/node/files.ts";
import { hashText } from "../support/node/hash.ts";
import { splitListPath } from "../support/node/paths.ts";
import { REPLACED } from "../warehouse/build/folder.ts";
import type { Build } from "./stage.ts";

const NAME = /^(?:[\da-f]{8}-)?rejected\.(?:csv|parquet)$/;
/** Its columns, in a CSV file's header or in a Parquet file's footer. */
const COLUMNS = /^[^a-z]*source\W+line\W+text\W+reason|^PAR1.*\Wsource.*\Wline.*\Wtext.*\Wreason/s;

/** A new report removes the copies that are as they were written. Any other may hold the user's work, so it is moved. */
export function withdrawRejected({ paths, inputs, reporter }: Build): void {
  for (const folder of [paths.reports, join(paths.reports, REPLACED)]) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (!NAME.test(entry.name) || !entry.isFile()) continue;
      const bytes = readFileSync(path);
      const isInput = inputs.some((input) => isSameFile(splitListPath(input.path).file, path));
      if (isInput || !COLUMNS.test(bytes.toString("latin1"))) continue;
      const aside = join(dirname(paths.warehouse), `${hashText(bytes).slice(0, 8)}-${basename(path)}`);
      writeFileSync(aside, bytes, { mode: 0o600 });
      rmSync(path);
      reporter.warn(`${path} quotes lines of your files, so it was moved out of the reports, to ${aside}.`);
    }
  }
}
