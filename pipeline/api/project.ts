// A project folder: the options that name it, its warehouse, and its files that must not be overwritten.
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { editedTables, isMarkedUnedited, withEditedRows } from "../build/edits.ts";
import { readRelations } from "../build/ownership.ts";
import { UserError } from "../errors.ts";
import { type Given, optional, type Settings, TEXT, wholeNumber, withDefault } from "../options.ts";
import { CALL_OPTIONS } from "../solver/call.ts";
import { protectInputs } from "../system/files.ts";
import { hashFile } from "../system/hash.ts";
import { usableThreads } from "../system/machine.ts";
import { projectPaths } from "../system/paths.ts";
import { type Facts, ownSourcesIn, sourcesIn } from "../warehouse/build-info.ts";
import type { Database } from "../warehouse/database.ts";
import { LEXICON_TABLES } from "../warehouse/lexicon.ts";
import { readWarehouse } from "../warehouse/open.ts";

export const PROJECT_OPTIONS = {
  // An empty path is the current folder too.
  dir: withDefault({ ...TEXT, schema: v.string() }, ".", "The folder for data/, reports/ and guesswork.json"),
  threads: optional(wholeNumber(1), "The most cores to use", "all"),
  ...CALL_OPTIONS,
};
export type CommonOptions = Given<typeof PROJECT_OPTIONS>;
export type ProjectSettings = Settings<typeof PROJECT_OPTIONS>;

export function withWarehouse<T>(
  { dir, threads, signal }: ProjectSettings,
  work: (db: Database, facts: Facts) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  return readWarehouse(projectPaths(dir).warehouse, { threads: usableThreads(threads), signal }, work);
}

/** The tables whose rows the commands take for the pipeline's own. */
const TRUSTED_TABLES = [...LEXICON_TABLES, "rankings", "opener_scores"];

/** The same for a command that works with the pipeline's results, and so must not take edited ones. */
export function withResults<T>(
  project: ProjectSettings,
  work: (db: Database, facts: Facts) => Promise<T>,
): Promise<T> {
  const { warehouse } = projectPaths(project.dir);
  return withWarehouse(project, async (db, facts) => {
    const relations = isMarkedUnedited(warehouse) ? [] : await readRelations(db);
    const edited = await withEditedRows(
      db,
      facts,
      relations.filter(({ name }) => TRUSTED_TABLES.includes(name)),
    );
    if (edited.length > 0) throw editedTables(edited, warehouse);
    return work(db, facts);
  });
}

/** Refuses to write `file` over the project's own files, or over one that the warehouse was built from. */
export async function protectSources(file: string, flag: string, project: ProjectSettings): Promise<void> {
  const paths = projectPaths(project.dir);
  const remedy = `Name another file with ${flag}.`;
  protectInputs(file, [paths.warehouse, paths.config], remedy);
  if (!existsSync(file) || !statSync(file).isFile()) return;
  const facts = await withWarehouse(project, async (_, facts) => facts);
  const { configuredFiles } = await import("../stages/config.ts");
  const places = ownSourcesIn(facts).map(({ path }) => resolve(paths.dir, path));
  protectInputs(file, [...places, ...(await configuredFiles(paths))], remedy);
  // A source that has been moved is still known by its content.
  const hash = await hashFile(file);
  const source = sourcesIn(facts).find(({ sha256 }) => sha256 === hash);
  if (source)
    throw new UserError(
      `${file} is an input (the pipeline's --${source.role}), and would be overwritten. ${remedy}`,
    );
}
