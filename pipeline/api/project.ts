// A project folder: the options that name it, its warehouse, and its files that must not be overwritten.
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { CALL_OPTIONS } from "../analysis/call.ts";
import type { JobQueue } from "../engine/runner.ts";
import { optionText, UserError } from "../support/errors.ts";
import { protectInputs } from "../support/node/files.ts";
import { hashFile } from "../support/node/hash.ts";
import { usableThreads } from "../support/node/machine.ts";
import { projectPaths } from "../support/node/paths.ts";
import { type Given, optional, type Settings, TEXT, wholeNumber, withDefault } from "../support/options.ts";
import type { Reporter } from "../support/reporter.ts";
import { optionName } from "../support/text.ts";
import { editedTables, isMarkedUnedited, withEditedRows } from "../warehouse/build/edits.ts";
import { readRelations } from "../warehouse/build/ownership.ts";
import type { Database } from "../warehouse/database.ts";
import { type Facts, ownSourcesIn, sourcesIn, tilingIn } from "../warehouse/facts.ts";
import { LEXICON_TABLES } from "../warehouse/lexicon.ts";
import { readWarehouse } from "../warehouse/open.ts";
import { upgradeTables } from "../warehouse/upgrades.ts";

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
    await upgradeTables(db, facts, tilingIn(facts));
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
      `${file} is an input (the pipeline's ${optionText(optionName(source.role))}), and would be overwritten. ${remedy}`,
    );
}

/** BullMQ and its Redis client are loaded only for a call that names a queue. */
export async function withQueue<T>(
  url: string,
  reporter: Reporter,
  work: (queue: JobQueue) => Promise<T>,
): Promise<T> {
  return (await import("../engine/queue/runner.ts")).withQueue(url, reporter, work);
}
