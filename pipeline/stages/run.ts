// Runs the stale stages on a draft of the warehouse, and publishes it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Draft } from "../build/draft.ts";
import { protectInputs } from "../build/files.ts";
import { firstChangedFile, MANIFEST, publishFolder, REPLACED } from "../build/folder.ts";
import { Guard } from "../build/guard.ts";
import { withLock } from "../build/lock.ts";
import { madeByPipeline, type Relation, readRelations, recordKey, recordOf } from "../build/ownership.ts";
import { fingerprintKey, plan, type Step } from "../build/plan.ts";
import { UserError, writingTo } from "../errors.ts";
import { withTemporary } from "../temporary.ts";
import { listed } from "../text.ts";
import { type Facts, writeFacts } from "../warehouse/build-info.ts";
import { type Database, using } from "../warehouse/database.ts";
import { damagedWarehouse, isDamage, readWarehouse } from "../warehouse/open.ts";
import { warnOfDroppedOptions } from "./earlier-options.ts";
import { projectFacts, recipeFor } from "./facts.ts";
import { STAGES } from "./list.ts";
import { STAGE_NAMES, type StageName } from "./options.ts";
import type { Project, Stage } from "./stage.ts";

export interface StageOutcome {
  stage: StageName;
  ran: boolean;
  reason: string;
}

interface Task extends Step {
  stage: Stage;
  /** Whether `--until` includes it. */
  wanted: boolean;
}

interface Published {
  facts: Facts;
  /** The relations that the pipeline made, and the user's own. */
  ours: Relation[];
  theirs: Relation[];
}

async function readPublished(path: string): Promise<Published> {
  if (!existsSync(path)) return { facts: {}, ours: [], theirs: [] };
  return readWarehouse(path, {}, async (db, facts) => {
    const relations = await readRelations(db);
    const ours = madeByPipeline(relations, facts);
    return { facts, ours, theirs: relations.filter((relation) => !ours.includes(relation)) };
  });
}

async function planTasks(project: Project, { facts, ours }: Published): Promise<Task[]> {
  const { settings, paths } = project;
  const steps = plan(await Promise.all(STAGES.map((stage) => recipeFor(stage, project))), facts);
  const tasks: Task[] = [];
  for (const [i, stage] of STAGES.entries()) {
    const wanted = i <= STAGE_NAMES.indexOf(settings.until);
    const missing = stage.relations.find((name) => !ours.some((relation) => relation.name === name));
    let stale = steps[i].stale ?? (missing && `${missing} is missing`);
    if (wanted && settings.force) stale = "--force";
    if (wanted && !stale && stage.name === "report") {
      const changed = await firstChangedFile(paths.reports, facts.manifest_sha256);
      stale = changed && `${changed} is missing or was changed`;
    }
    tasks.push({ ...steps[i], stage, wanted, stale });
  }
  return tasks;
}

function refuseClashes(tasks: Task[], { theirs }: Published, warehouse: string): void {
  const needed = tasks.flatMap(({ stage, wanted }) => (wanted ? stage.relations : []));
  const clashes = theirs.filter(({ name }) => needed.includes(name));
  if (clashes.length === 0) return;
  const renames = clashes.map(({ kind, name }) => `alter ${kind} ${name} rename to my_${name};`);
  throw new UserError(
    `The pipeline would replace ${listed(clashes.map(({ kind, name }) => `the ${kind} ${name}`))}, which you made or ` +
      `changed, so it did nothing. To keep your data, open ${warehouse} in DuckDB and run:\n  ${renames.join("\n  ")}`,
  );
}

/** Stale output goes, also past `--until`, so that the warehouse never contradicts its own options. */
async function dropStale(db: Database, tasks: Task[], ours: Relation[], facts: Facts): Promise<void> {
  for (const { stage, facts: stamp } of tasks.filter(({ stale }) => stale)) {
    for (const { kind, name } of ours.filter(({ name }) => stage.relations.includes(name))) {
      await db.run(`drop ${kind} ${name}`);
    }
    for (const key of [...Object.keys(stamp), ...(stage.facts ?? []), ...stage.relations.map(recordKey)]) {
      delete facts[key];
    }
  }
  // Frees their blocks for the new tables.
  await db.run("checkpoint");
}

async function recordsOf(db: Database, { relations }: Stage): Promise<Facts> {
  const made = (await readRelations(db)).filter(({ name }) => relations.includes(name));
  return Object.fromEntries(made.map((relation) => [recordKey(relation.name), recordOf(relation)]));
}

async function publish(draft: Draft, guard: Guard, draftReports: string, project: Project): Promise<void> {
  if (!existsSync(draftReports)) return draft.publish(guard, []);
  const { paths, inputs, reporter } = project;
  const inputPaths = inputs.map(({ path }) => path);
  const kept = await publishFolder(draftReports, paths.reports, inputPaths, (swaps) =>
    draft.publish(guard, swaps),
  );
  if (kept.length === 0) return;
  reporter.warn(
    `The report replaced ${listed(kept, 4)}, which the last build did not write. Copies are in ${join(paths.reports, REPLACED)}.`,
  );
}

async function runTasks(tasks: Task[], published: Published, guard: Guard, project: Project): Promise<void> {
  const { reporter, paths } = project;
  const stored = published.facts;
  warnOfDroppedOptions(stored, project);
  const kept = Object.entries(stored).filter(([key]) => !/^(option|source)\./.test(key));
  const facts = { ...Object.fromEntries(kept), ...projectFacts(project) };
  const draft = new Draft(paths.warehouse);
  const draftReports = join(draft.folder, "reports");

  await withTemporary(draft.folder, async () => {
    await using(draft.open(project.threads), async (db) => {
      await dropStale(db, tasks, published.ours, facts);
      for (const task of tasks.filter(({ wanted }) => wanted)) {
        reporter.note(`${task.name}: ${task.stale ? `running (${task.stale})` : "up to date"}`);
        if (!task.stale) continue;
        await writeFacts(db, facts);
        const { run } = await task.stage.load();
        Object.assign(facts, await run({ ...project, db, facts, draftReports }), task.facts);
        Object.assign(facts, await recordsOf(db, task.stage));
      }
      await writeFacts(db, facts);
      // Closing would do this too, but would hide a full disk.
      await db.run("checkpoint");
    });
    await publish(draft, guard, draftReports, project);
  });

  const dropped = tasks.filter(({ name, stale, wanted }) => stale && !wanted && stored[fingerprintKey(name)]);
  if (dropped.length === 0) return;
  reporter.warn(
    `Dropped the outdated tables of ${listed(dropped.map(({ name }) => name))}. Run without --until to renew them.`,
  );
}

async function build(guard: Guard, project: Project): Promise<StageOutcome[]> {
  const { paths, reporter } = project;
  const published = await readPublished(paths.warehouse);
  const tasks = await planTasks(project, published);
  refuseClashes(tasks, published, paths.warehouse);
  const wanted = tasks.filter((task) => task.wanted);
  // The commands play by the recorded options, even those of a stage past `--until`.
  const hasNewOptions = Object.entries(projectFacts(project)).some(
    ([key, value]) => published.facts[key] !== value,
  );
  if (hasNewOptions || wanted.some(({ stale }) => stale)) await runTasks(tasks, published, guard, project);
  else reporter.note("Every stage is up to date.");
  const report = tasks[tasks.length - 1];
  if (report.stale && !report.wanted && existsSync(join(paths.reports, MANIFEST))) {
    reporter.warn(`${paths.reports} still describes an earlier build. Run without --until to renew it.`);
  }
  return wanted.map(({ stage, stale }) => ({
    stage: stage.name,
    ran: !!stale,
    reason: stale ?? "up to date",
  }));
}

export function runStages(project: Project): Promise<StageOutcome[]> {
  const { warehouse } = project.paths;
  const inputPaths = project.inputs.map(({ path }) => path);
  protectInputs(warehouse, inputPaths, "Move it, or use another --dir.");

  const guardedBuild = async (): Promise<StageOutcome[]> => {
    const guard = await Guard.take(warehouse);
    try {
      return await build(guard, project);
    } catch (error) {
      throw isDamage(error) ? damagedWarehouse(warehouse, error) : error;
    } finally {
      await guard.release();
    }
  };
  return writingTo(dirname(warehouse), () => withLock(dirname(warehouse), guardedBuild));
}
