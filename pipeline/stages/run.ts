// Runs the stale stages on a draft of the warehouse, and publishes it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Draft } from "../build/draft.ts";
import { digestKey, digestOf, markUnedited } from "../build/edits.ts";
import { MANIFEST, publishFolder, REPLACED } from "../build/folder.ts";
import { Guard } from "../build/guard.ts";
import { withLock } from "../build/lock.ts";
import { type Relation, readRelations, recordKey, recordOf } from "../build/ownership.ts";
import { fingerprintKey, plan } from "../build/plan.ts";
import { writingTo } from "../errors.ts";
import { protectInputs } from "../system/files.ts";
import { withTemporary } from "../system/temporary.ts";
import { listed } from "../text.ts";
import { type Facts, writeFacts } from "../warehouse/build-info.ts";
import { type Database, using } from "../warehouse/database.ts";
import { ModelBuilder } from "../warehouse/model-builder.ts";
import { isMacro } from "../warehouse/models.ts";
import { damagedWarehouse, isDamage } from "../warehouse/open.ts";
import { checkDroppedOptions } from "./earlier-options.ts";
import { factsFor, projectFacts, recipesFor } from "./facts.ts";
import { auditsOf } from "./graph.ts";
import { DECLARED_OPTIONS, type StageName, type StageSettings } from "./options.ts";
import { withdrawRejected } from "./rejected-copies.ts";
import type { Project, Stage } from "./stage.ts";
import { type Published, planTasks, readPublished, refuseClashes, refuseLosses, type Task } from "./tasks.ts";

export interface StageOutcome {
  stage: StageName;
  ran: boolean;
  reason: string;
}

/** Stale output goes, also past `--until`, so that the warehouse never contradicts its own options. */
async function dropStale(db: Database, tasks: Task[], ours: Relation[], facts: Facts): Promise<void> {
  for (const { stage, facts: stamp } of tasks.filter(({ stale }) => stale)) {
    for (const { kind, name } of ours.filter(({ name }) => stage.makes.includes(name))) {
      await db.run(`drop ${kind} ${name}`);
    }
    for (const key of [
      ...Object.keys(stamp),
      ...(stage.facts ?? []),
      ...stage.makes.flatMap((name) => [recordKey(name), digestKey(name)]),
    ]) {
      delete facts[key];
    }
  }
  // Frees their blocks for the new tables.
  await db.run("checkpoint");
}

/** Returns what `build_info` is to record once the stage has run. */
async function runStage(
  stage: Stage,
  db: Database,
  recorded: Facts,
  draftReports: string,
  project: Project,
): Promise<Facts> {
  const { settings: all, ...rest } = project;
  const own = DECLARED_OPTIONS.filter(([, option]) => option.stage === stage.name).map(([name]) => [
    name,
    all[name],
  ]);
  const settings: StageSettings<StageName> = Object.fromEntries(own);
  const facts = factsFor(stage, recorded, all);
  await ModelBuilder.run(db, facts, stage, async (models) => {
    await (await stage.code?.())?.run({ ...rest, settings, facts, db, models, draftReports });
    for (const audit of auditsOf(stage)) await models.audit(audit);
  });
  const tables = (await readRelations(db)).filter(({ name }) => stage.makes.includes(name) && !isMacro(name));
  const made = [...tables, ...stage.makes.filter(isMacro).map((name) => ({ name, outline: "" }))];
  for (const { name, kind } of tables)
    if (kind === "table") facts[digestKey(name)] = await digestOf(db, name);
  return {
    ...facts,
    ...Object.fromEntries(made.map((relation) => [recordKey(relation.name), recordOf(relation)])),
  };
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
  await guard.hold();
  const stored = published.facts;
  const kept = Object.entries(stored).filter(([key]) => !/^(option|source)\./.test(key));
  const facts = { ...Object.fromEntries(kept), ...projectFacts(project) };
  const draft = new Draft(paths.warehouse);
  const draftReports = join(draft.folder, "reports");

  await withTemporary(draft.folder, async () => {
    await using(draft.open(project.threads, project.signal), async (db) => {
      await dropStale(db, tasks, published.ours, facts);
      // The pairs view reads the green weight from there.
      await writeFacts(db, facts);
      for (const task of tasks.filter(({ wanted }) => wanted)) {
        reporter.note(`${task.name}: ${task.stale ? `running (${task.stale})` : "up to date"}`);
        if (!task.stale) continue;
        Object.assign(facts, await runStage(task.stage, db, facts, draftReports, project));
        // A proof adds to the saved searches, which are part of its own stage's fingerprint.
        const plans = project.settings.prove ? plan(recipesFor(project), stored) : tasks;
        Object.assign(facts, plans[tasks.indexOf(task)].facts);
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
  const { paths, reporter, settings } = project;
  const published = await readPublished(paths.warehouse, settings.replace);
  const tasks = await planTasks(project, published);
  refuseClashes(tasks, published, paths.warehouse);
  if (!settings.replace) refuseLosses(tasks, published, paths.warehouse);
  checkDroppedOptions(published.facts, project);
  const wanted = tasks.filter((task) => task.wanted);
  // The commands play by the recorded options, even those of a stage past `--until`.
  const hasNewOptions = Object.entries(projectFacts(project)).some(
    ([key, value]) => published.facts[key] !== value,
  );
  const hasWork = hasNewOptions || published.edited.length > 0 || wanted.some(({ stale }) => stale);
  if (hasWork) await runTasks(tasks, published, guard, project);
  else reporter.note("Every stage is up to date.");
  markUnedited(paths.warehouse, hasWork ? undefined : guard.state);
  withdrawRejected(project);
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
    const guard = new Guard(warehouse);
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
