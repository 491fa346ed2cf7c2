// Which stages must run, given what the published warehouse holds.

import { existsSync } from "node:fs";
import { optionText, UserError } from "../support/errors.ts";
import { listed } from "../support/text.ts";
import { editedTables, isMarkedUnedited, lostIndexes, withEditedRows } from "../warehouse/build/edits.ts";
import { firstChangedFile } from "../warehouse/build/folder.ts";
import {
  madeByPipeline,
  type Relation,
  readMacros,
  readRelations,
  recordKey,
} from "../warehouse/build/ownership.ts";
import { plan, type StagePlan } from "../warehouse/build/plan.ts";
import { type Facts, NO_FACTS } from "../warehouse/facts.ts";
import { isMacro } from "../warehouse/models.ts";
import { readWarehouse } from "../warehouse/open.ts";
import { lineageOf } from "./graph.ts";
import { ingredientsOf } from "./ingredients.ts";
import { STAGES } from "./list.ts";
import { STAGE_NAMES } from "./options.ts";
import type { Build, Stage } from "./stage.ts";

export interface Task extends StagePlan {
  stage: Stage;
  /** Whether `--until` includes it. */
  wanted: boolean;
}

export interface Published {
  facts: Facts;
  /** The relations that the pipeline made, and the user's own. */
  ours: Relation[];
  theirs: Relation[];
  /** Those of ours whose rows the user has edited. */
  edited: Relation[];
}

/** With `replace`, a relation that the pipeline once made stays ours, however the user has changed it. */
export async function readPublished(path: string, replace: boolean): Promise<Published> {
  if (!existsSync(path)) return { facts: NO_FACTS, ours: [], theirs: [], edited: [] };
  return readWarehouse(path, {}, async (db, facts) => {
    // A table and a macro may have the same name, and never clash.
    const tables = (await readRelations(db)).filter(({ name }) => !isMacro(name));
    const relations = [...tables, ...(await readMacros(db))];
    const mayBeOurs = relations.filter(({ name, kind }) => isMacro(name) || !kind.startsWith("macro"));
    const asMade = madeByPipeline(mayBeOurs, facts);
    const altered = mayBeOurs.filter((one) => replace && !asMade.includes(one) && facts[recordKey(one.name)]);
    const ours = [...asMade, ...altered];
    const edited = [...altered, ...(isMarkedUnedited(path) ? [] : await withEditedRows(db, facts, asMade))];
    return { facts, ours, edited, theirs: relations.filter((relation) => !ours.includes(relation)) };
  });
}

/** `facts` are those of the build so far, since whether a stage must run depends on the rows that earlier ones have made. */
export async function planTask(
  stage: Stage,
  build: Build,
  published: Published,
  facts = published.facts,
): Promise<Task> {
  const { settings, paths } = build;
  const place = STAGES.indexOf(stage);
  const wanted = place <= STAGE_NAMES.indexOf(settings.until);
  const planned = plan(stage.name, ingredientsOf(stage, build, facts), published.facts);
  const missing = stage.makes.find((name) => !published.ours.some((relation) => relation.name === name));
  const edited = published.edited.find(({ name }) => stage.makes.includes(name));
  let stale =
    planned.stale ?? (missing && `${missing} is missing`) ?? (edited && `${edited.name} was edited`);
  if (wanted && settings.prove && !published.facts.ran_proofs && place >= STAGE_NAMES.indexOf("solve"))
    stale ||= "--prove";
  if (wanted && settings.force) stale = "--force";
  if (wanted && !stale && stage.name === "report") {
    const changed = await firstChangedFile(paths.reports, published.facts.manifest_sha256);
    stale = changed && `${changed} is missing or was changed`;
  }
  return { ...planned, stage, wanted, stale };
}

/** The tasks as they stand before any has run. */
export function planTasks(build: Build, published: Published): Promise<Task[]> {
  const { prove, until } = build.settings;
  if (prove && STAGE_NAMES.indexOf(until) < STAGE_NAMES.indexOf("solve"))
    throw new UserError(
      `${optionText("prove")} belongs to the solve stage, which ${optionText("until")} ${until} leaves out. Give one of them.`,
    );
  return Promise.all(STAGES.map((stage) => planTask(stage, build, published)));
}

/** Refuses a build that would lose what the user has done to our tables. */
export function refuseLosses(tasks: Task[], { ours, edited }: Published, warehouse: string): void {
  if (edited.length > 0) throw editedTables(edited, warehouse);
  const stale = tasks.flatMap(({ stage, stale }) => (stale ? stage : []));
  const dropped = STAGES.filter((stage) =>
    [stage, ...lineageOf(stage)].some((one) => stale.includes(one)),
  ).flatMap(({ makes }) => makes);
  const indexed = ours.filter(({ name, isIndexed }) => isIndexed && dropped.includes(name));
  if (indexed.length > 0) throw lostIndexes(indexed);
}

export function refuseClashes(tasks: Task[], { theirs }: Published, warehouse: string): void {
  const needed = tasks.flatMap(({ stage, wanted }) => (wanted ? stage.makes : []));
  const clashes = theirs.filter(
    ({ name, kind }) => needed.includes(name) && isMacro(name) === kind.startsWith("macro"),
  );
  if (clashes.length === 0) return;
  // DuckDB cannot rename a macro.
  const renames = clashes.map(({ kind, name }) =>
    isMacro(name)
      ? `drop ${kind} ${name}; -- First copy its definition from duckdb_functions(), and create it under another name.`
      : `alter ${kind} ${name} rename to my_${name};`,
  );
  throw new UserError(
    `The pipeline would replace ${listed(clashes.map(({ kind, name }) => `the ${kind} ${name}`))}, which you made or ` +
      `changed, so it did nothing. To keep your data, open ${warehouse} in DuckDB, drop any index on ${clashes.length > 1 ? "them" : "it"}, and run:\n  ${renames.join("\n  ")}`,
  );
}
