// Runs the stale stages on a draft of the warehouse, and publishes it.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { optionText, writingTo } from "../support/errors.ts";
import { protectInputs, withTemporary } from "../support/node/files.ts";
import { listed } from "../support/text.ts";
import { StageCache } from "../warehouse/build/cache.ts";
import { Draft, draftReportsOf } from "../warehouse/build/draft.ts";
import { digestKey, markUnedited, recordTables } from "../warehouse/build/edits.ts";
import { manifestIn, publishFolder, REPLACED } from "../warehouse/build/folder.ts";
import { Guard } from "../warehouse/build/guard.ts";
import { withLock } from "../warehouse/build/lock.ts";
import { type Relation, recordKey, recordOf } from "../warehouse/build/ownership.ts";
import { fingerprintKey } from "../warehouse/build/plan.ts";
import { type Database, using } from "../warehouse/database.ts";
import { type Facts, writeFacts } from "../warehouse/facts.ts";
import { ModelBuilder } from "../warehouse/model-builder.ts";
import { isMacro } from "../warehouse/models.ts";
import { damagedWarehouse, isDamage } from "../warehouse/open.ts";
import { checkDroppedOptions } from "./earlier-options.ts";
import { auditsOf } from "./graph.ts";
import { buildFacts, codeOf, factsFor } from "./ingredients.ts";
import { STAGES } from "./list.ts";
import { DECLARED_OPTIONS, type StageName } from "./options.ts";
import { areExportsCurrent, draftExports } from "./own-models/exports.ts";
import { OwnModels } from "./own-models/run.ts";
import { withdrawRejected } from "./rejected-copies.ts";
import type { Build, Stage } from "./stage.ts";
import {
  type Published,
  planTask,
  planTasks,
  readPublished,
  refuseClashes,
  refuseLosses,
  type Task,
} from "./tasks.ts";

export interface StageOutcome {
  stage: StageName;
  ran: boolean;
  reason: string;
}

async function drop(
  db: Database,
  { stage, facts: stamp }: Task,
  ours: Relation[],
  facts: Facts,
): Promise<void> {
  const made = ours.filter(({ name }) => stage.makes.includes(name));
  for (const { kind, name } of made) await db.run(`drop ${kind} ${name}`);
  const records = stage.makes.flatMap((name) => [recordKey(name), digestKey(name)]);
  for (const key of [...Object.keys(stamp), ...(stage.facts ?? []), ...records])
    Reflect.deleteProperty(facts, key);
  // Frees their blocks for the new tables.
  if (made.length > 0) await db.run("checkpoint");
}

/** Returns what `build_info` is to record once the stage has run. */
async function runStage(stage: Stage, db: Database, recorded: Facts, build: Build): Promise<Facts> {
  const { settings: all, paths } = build;
  const own = DECLARED_OPTIONS.filter(([, option]) => option.stage === stage.name);
  const settings = Object.fromEntries(own.map(([name]) => [name, all[name]]));
  const facts = factsFor(stage, recorded, all);
  const cache = new StageCache(join(paths.cache, `${stage.name}.json`), codeOf(stage), all.force);
  const store = { ...build.store, cached: cache.cached };
  await ModelBuilder.run(db, facts, stage, async (models) => {
    await (await stage.code?.())?.run({ ...build, settings, store } as Build<never>, models);
    for (const audit of auditsOf(stage)) await models.audit(audit);
  });
  await cache.save();
  await recordTables(
    db,
    stage.makes.filter((name) => !isMacro(name)),
    facts,
  );
  for (const name of stage.makes.filter(isMacro)) facts[recordKey(name)] = recordOf({ outline: "" });
  return facts;
}

async function publish(draft: Draft, guard: Guard, { paths, inputs, reporter }: Build): Promise<void> {
  const draftReports = draftReportsOf(paths.warehouse);
  if (!existsSync(draftReports)) return draft.publish(guard, []);
  const inputPaths = inputs.map(({ path }) => path);
  const kept = await publishFolder(draftReports, paths.reports, inputPaths, (swaps) =>
    draft.publish(guard, swaps),
  );
  if (kept.length === 0) return;
  reporter.warn(
    `The report replaced ${listed(kept, 4)}, which the last build did not write. Copies are in ${join(paths.reports, REPLACED)}.`,
  );
}

/** Returns the tasks as they turned out. Stale output goes also past `--until`, so that the warehouse never contradicts its options. */
async function runTasks(published: Published, own: OwnModels, guard: Guard, build: Build): Promise<Task[]> {
  const { reporter, paths } = build;
  await guard.hold();
  const kept = Object.entries(published.facts).filter(([key]) => !/^(option|source)\./.test(key));
  const facts = { ...Object.fromEntries(kept), ...buildFacts(build) } as Facts;
  const draft = new Draft(paths.warehouse);
  const tasks: Task[] = [];

  // It is closed after each step, since the user's models need it opened on other terms.
  const onDraft = (work: (db: Database) => Promise<unknown>): Promise<unknown> =>
    using(draft.open(build.threads, build.signal), work);
  await withTemporary(draft.folder, async () => {
    await draft.begin();
    await onDraft(async (db) => {
      await own.dropDeleted(db, facts);
      // The pairs view reads the green weight from there.
      await writeFacts(db, facts);
    });
    for (const stage of STAGES) {
      const task = await planTask(stage, build, published, facts);
      tasks.push(task);
      if (task.wanted)
        reporter.note(`${stage.name}: ${task.stale ? `running (${task.stale})` : "up to date"}`);
      if (task.stale && (task.wanted || published.facts[fingerprintKey(stage.name)]))
        await onDraft(async (db) => {
          await drop(db, task, published.ours, facts);
          if (!task.wanted) return;
          Object.assign(facts, await runStage(stage, db, facts, build));
          // A proof adds to the saved searches, which are among its own stage's ingredients.
          Object.assign(
            facts,
            (build.settings.prove ? await planTask(stage, build, published, facts) : task).facts,
          );
        });
      await own.runAfter(stage, draft, facts);
    }
    own.noteWaiting(facts);
    await onDraft(async (db) => {
      await draftExports(own.exportsIn(facts), db, facts, build);
      await writeFacts(db, facts);
      // Closing would do this too, but would hide a full disk.
      await db.run("checkpoint");
    });
    await publish(draft, guard, build);
  });

  const dropped = tasks.filter(
    ({ stage, stale, wanted }) => stale && !wanted && published.facts[fingerprintKey(stage.name)],
  );
  if (dropped.length > 0)
    reporter.warn(
      `Dropped the outdated tables of ${listed(dropped.map(({ stage }) => stage.name))}. Run without ${optionText("until")} to renew them.`,
    );
  return tasks;
}

async function runGuarded(guard: Guard, build: Build): Promise<StageOutcome[]> {
  const { paths, reporter, settings } = build;
  const published = await readPublished(paths.warehouse, settings.replace);
  const planned = await planTasks(build, published);
  refuseClashes(planned, published, paths.warehouse);
  if (!settings.replace) refuseLosses(planned, published, paths.warehouse);
  checkDroppedOptions(published.facts, build);
  const own = await OwnModels.read(build, published);
  // The commands play by the recorded options, even those of a stage past `--until`.
  const hasNewOptions = Object.entries(buildFacts(build)).some(
    ([key, value]) => Reflect.get(published.facts, key) !== value,
  );
  const hasWork =
    hasNewOptions ||
    published.edited.length > 0 ||
    planned.some(({ wanted, stale }) => wanted && stale) ||
    own.hasWork ||
    !(await areExportsCurrent(own.exportsIn(published.facts), paths.reports));
  const tasks = hasWork ? await runTasks(published, own, guard, build) : planned;
  if (!hasWork) {
    reporter.note("Every stage is up to date.");
    own.noteWaiting(published.facts);
  }
  markUnedited(paths.warehouse, hasWork ? undefined : guard.state);
  withdrawRejected(build);
  const report = tasks[tasks.length - 1];
  if (report.stale && !report.wanted && manifestIn(paths.reports).files.some(({ model }) => !model)) {
    reporter.warn(
      `${paths.reports} still describes an earlier build. Run without ${optionText("until")} to renew it.`,
    );
  }
  return tasks
    .filter(({ wanted }) => wanted)
    .map(({ stage, stale }) => ({ stage: stage.name, ran: !!stale, reason: stale ?? "up to date" }));
}

export function runStages(build: Build): Promise<StageOutcome[]> {
  const { warehouse } = build.paths;
  const inputPaths = build.inputs.map(({ path }) => path);
  protectInputs(warehouse, inputPaths, `Move it, or use another ${optionText("dir")}.`);

  const work = async (): Promise<StageOutcome[]> => {
    const guard = new Guard(warehouse);
    try {
      return await runGuarded(guard, build);
    } catch (error) {
      throw isDamage(error) ? damagedWarehouse(warehouse, error) : error;
    } finally {
      await guard.release();
    }
  };
  return writingTo(dirname(warehouse), () => withLock(dirname(warehouse), work));
}
