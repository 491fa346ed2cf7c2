// Runs the stale stages on a draft of the warehouse, and publishes it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Draft } from "../build/draft.ts";
import { protectInputs } from "../build/files.ts";
import { firstChangedFile, MANIFEST, publishFolder, REPLACED } from "../build/folder.ts";
import { withLock } from "../build/lock.ts";
import { fingerprintKey, plan, type Step } from "../build/plan.ts";
import { UserError, writingTo } from "../errors.ts";
import { listed } from "../text.ts";
import { type Facts, ownSourcesIn, writeFacts } from "../warehouse/build-info.ts";
import { type Database, using } from "../warehouse/database.ts";
import { damagedWarehouse, isDamage } from "../warehouse/open.ts";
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
  relations: string[];
}

async function readPublished(draft: Draft, path: string): Promise<Published> {
  if (!existsSync(path)) return { facts: {}, relations: [] };
  return draft.readPublished(async (db, facts) => {
    const rows = await db.rows<{ name: string }>("show tables");
    return { facts, relations: rows.map(({ name }) => name) };
  });
}

async function planTasks(project: Project, { facts, relations }: Published): Promise<Task[]> {
  const { settings, paths } = project;
  const steps = plan(await Promise.all(STAGES.map((stage) => recipeFor(stage, project))), facts);
  const tasks: Task[] = [];
  for (const [i, stage] of STAGES.entries()) {
    const wanted = i <= STAGE_NAMES.indexOf(settings.until);
    const missing = [...stage.tables, ...(stage.views ?? [])].find((name) => !relations.includes(name));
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

/** Stale output goes, also past `--until`, so that the warehouse never contradicts its own options. */
async function dropStale(db: Database, tasks: Task[], facts: Facts): Promise<void> {
  for (const { stage, facts: stamp } of tasks.filter(({ stale }) => stale)) {
    for (const view of stage.views ?? []) await db.run(`drop view if exists ${view}`);
    for (const table of stage.tables) await db.run(`drop table if exists ${table}`);
    for (const key of Object.keys(facts)) {
      if (key in stamp || stage.facts?.includes(key)) delete facts[key];
    }
  }
  // Frees their blocks for the new tables.
  await db.run("checkpoint");
}

async function publishReports(draftReports: string, { paths, inputs, reporter }: Project): Promise<void> {
  const kept = await publishFolder(
    draftReports,
    paths.reports,
    inputs.map(({ path }) => path),
  );
  if (kept.length === 0) return;
  reporter.warn(
    `The report replaced ${listed(kept, 4)}, which the last build did not write. Copies are in ${join(paths.reports, REPLACED)}.`,
  );
}

/** Options are not remembered, which surprises whoever ran with a file the last time. */
function warnOfDroppedFiles(stored: Facts, { inputs, reporter }: Project): void {
  const given = inputs.filter(({ isDefault }) => !isDefault).map(({ role }): string => role);
  const dropped = ownSourcesIn(stored).filter(({ role }) => !given.includes(role));
  if (dropped.length === 0) return;
  reporter.warn(
    `The last build had ${listed(dropped.map(({ role, name }) => `--${role} ${name}`))}, and this one does not. To keep options, put them in guesswork.json.`,
  );
}

async function runTasks(tasks: Task[], stored: Facts, draft: Draft, project: Project): Promise<void> {
  const { reporter } = project;
  warnOfDroppedFiles(stored, project);
  const kept = Object.entries(stored).filter(([key]) => !/^(option|source)\./.test(key));
  const facts = { ...Object.fromEntries(kept), ...projectFacts(project) };
  const draftReports = join(draft.folder, "reports");

  await using(draft.open(project.threads), async (db) => {
    await dropStale(db, tasks, facts);
    for (const task of tasks.filter(({ wanted }) => wanted)) {
      reporter.note(`${task.name}: ${task.stale ? `running (${task.stale})` : "up to date"}`);
      if (!task.stale) continue;
      await writeFacts(db, facts);
      const { run } = await task.stage.load();
      Object.assign(facts, await run({ ...project, db, facts, draftReports }), task.facts);
    }
    await writeFacts(db, facts);
    // Closing would do this too, but would hide a full disk.
    await db.run("checkpoint");
  });

  if (existsSync(draftReports)) await publishReports(draftReports, project);
  draft.publish();
  const dropped = tasks.filter(({ name, stale, wanted }) => stale && !wanted && stored[fingerprintKey(name)]);
  if (dropped.length > 0)
    reporter.note(
      `Dropped the outdated tables of ${listed(dropped.map(({ name }) => name))}. Run without --until to renew them.`,
    );
}

export function runStages(project: Project): Promise<StageOutcome[]> {
  const { paths, inputs, reporter } = project;
  const dataFolder = dirname(paths.warehouse);
  protectInputs(
    paths.warehouse,
    inputs.map(({ path }) => path),
    "Move it, or use another --dir.",
  );

  const build = async (): Promise<StageOutcome[]> => {
    const draft = new Draft(paths.warehouse);
    try {
      const published = await readPublished(draft, paths.warehouse);
      const tasks = await planTasks(project, published);
      const wanted = tasks.filter((task) => task.wanted);
      // The commands play by the recorded options, even those of a stage past `--until`.
      const hasNewOptions = Object.entries(projectFacts(project)).some(
        ([key, value]) => published.facts[key] !== value,
      );
      if (hasNewOptions || wanted.some(({ stale }) => stale))
        await runTasks(tasks, published.facts, draft, project);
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
    } catch (error) {
      throw !(error instanceof UserError) && isDamage(error)
        ? damagedWarehouse(paths.warehouse, error)
        : error;
    } finally {
      draft.discard();
    }
  };
  return writingTo(dataFolder, () => withLock(dataFolder, build));
}
