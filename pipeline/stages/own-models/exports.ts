// Puts the models that say `-- export` into the reports, without running the report's stage again.

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { draftReportsOf } from "../../warehouse/build/draft.ts";
import type { ManifestEntry } from "../../warehouse/build/folder.ts";
import { entryOf, hasHash, MANIFEST, manifestIn, writeManifest } from "../../warehouse/build/folder.ts";
import { type Database, quoteName } from "../../warehouse/database.ts";
import type { Facts } from "../../warehouse/facts.ts";
import type { Format } from "../../warehouse/formats.ts";
import { writeFile } from "../../warehouse/formats.ts";
import { queryTable } from "../../warehouse/results.ts";
import type { Build } from "../stage.ts";

const FORMATS = ["csv", "parquet"] as const;

/** `exported` has a hash of each table's rows. */
function filesOf(
  exported: Map<string, string>,
): { table: string; format: Format; name: string; model: string }[] {
  return [...exported].flatMap(([table, model]) =>
    FORMATS.map((format) => ({ table, format, name: `${table}.${format}`, model })),
  );
}

/** The published files of models that are still as they should be. */
async function currentEntries(exported: Map<string, string>, folder: string): Promise<ManifestEntry[]> {
  const current: ManifestEntry[] = [];
  for (const entry of manifestIn(folder).files) {
    const isWanted = filesOf(exported).some(
      ({ name, model }) => name === entry.name && model === entry.model,
    );
    if (isWanted && (await hasHash(join(folder, entry.name), entry.sha256))) current.push(entry);
  }
  return current;
}

export async function areExportsCurrent(exported: Map<string, string>, folder: string): Promise<boolean> {
  const { length } = await currentEntries(exported, folder);
  return (
    length === filesOf(exported).length &&
    length === manifestIn(folder).files.filter(({ model }) => model).length
  );
}

/** Writes the files that have changed into the draft's reports, with a manifest that lists the others too. */
export async function draftExports(
  exported: Map<string, string>,
  db: Database,
  facts: Facts,
  { paths }: Build,
): Promise<void> {
  const draft = draftReportsOf(paths.warehouse);
  const isNewReport = existsSync(draft);
  if (isNewReport ? exported.size === 0 : await areExportsCurrent(exported, paths.reports)) return;
  const source = isNewReport ? draft : paths.reports;
  // A manifest that someone has edited must still make the report run again.
  const isTrusted = await hasHash(join(source, MANIFEST), facts.manifest_sha256);
  const { files, ...heading } = manifestIn(source);
  const current = await currentEntries(exported, paths.reports);
  mkdirSync(draft, { recursive: true });
  // Where Parquet's row groups end depends on the threads that write them.
  await db.run("set threads = 1");
  for (const { table, format, name, model } of filesOf(exported)) {
    if (current.some((entry) => entry.name === name)) continue;
    await writeFile(queryTable(db, `from ${quoteName(table)}`), format, join(draft, name));
    current.push({ ...(await entryOf(draft, name)), model });
  }
  const hash = await writeManifest(draft, heading, [...files.filter(({ model }) => !model), ...current]);
  if (isTrusted) facts.manifest_sha256 = hash;
}
