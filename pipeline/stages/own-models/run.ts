// Keeps the tables of the user's models up to date, by the same plans, records and digests as the stages' tables.

import { mkdtempSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { withTemporary } from "../../support/node/files.ts";
import { hashFile, shortHash } from "../../support/node/hash.ts";
import type { Draft } from "../../warehouse/build/draft.ts";
import { digestKey, digestOf, lostIndexes, recordTables } from "../../warehouse/build/edits.ts";
import type { Relation } from "../../warehouse/build/ownership.ts";
import { recordKey } from "../../warehouse/build/ownership.ts";
import type { StagePlan } from "../../warehouse/build/plan.ts";
import { fingerprintKey, plan } from "../../warehouse/build/plan.ts";
import { Database, quoteName, using } from "../../warehouse/database.ts";
import type { Facts } from "../../warehouse/facts.ts";
import { ownModelsIn, queryKey, writeFacts } from "../../warehouse/facts.ts";
import { WAREHOUSE } from "../../warehouse/model-builder.ts";
import { modelNamed, selectOf, valueOfVariable, variablesIn } from "../../warehouse/models.ts";
import { openReadOnly } from "../../warehouse/open.ts";
import { buildFacts } from "../ingredients.ts";
import type { Build, Stage } from "../stage.ts";
import type { Published } from "../tasks.ts";
import { isExported, readModelFiles } from "./files.ts";
import type { OwnModel } from "./graph.ts";
import { checkNames, inBuildOrder, parsedModel, stagesOf } from "./graph.ts";
import { makeOwnModel } from "./make.ts";

/** What a model is planned under, beside the names of the stages. */
const taskName = (name: string): string => `models/${name}`;

/** Changes whenever a query of this table or macro could give other rows. */
function stateOf(name: string, facts: Facts): unknown {
  if (name === "build_info")
    return Object.entries(facts)
      .filter(
        ([key]) =>
          !/^(?:stage|relation|rows|query|manifest_sha256|made_by|format_version)\b/.test(key) &&
          Reflect.get(facts, key) !== undefined,
      )
      .sort();
  if (facts[digestKey(name)] || !facts[recordKey(name)])
    return [facts[recordKey(name)], facts[digestKey(name)]];
  // A view or a macro has no rows of its own. The one view takes just the green weight from build_info.
  const model = modelNamed(name);
  const inputs = model.inputs.map((input) =>
    input === "build_info" ? facts["option.green-weight"] : stateOf(input, facts),
  );
  return [selectOf(model, facts), inputs];
}

export class OwnModels {
  private readonly stages: Map<string, Stage>;

  /** `outside` has a hash of each file, and of each table made by hand, that some model reads. */
  private constructor(
    private readonly models: OwnModel[],
    private readonly outside: Map<string, string>,
    private readonly published: Published,
    private readonly build: Build,
  ) {
    this.stages = stagesOf(models);
  }

  /** Refuses a wrong model before any stage has run, as far as the parser can tell. */
  static async read(build: Build, published: Published): Promise<OwnModels> {
    const { paths } = build;
    const all = statSync(join(paths.dir, "models"), { throwIfNoEntry: false })?.isDirectory()
      ? await readModelFiles(build)
      : [];
    const [parsed, outside]: [OwnModel[], Map<string, string>] = [[], new Map()];
    const { theirs } = published;
    checkNames(all, theirs);
    // The words' length may not be known yet, and does not change what a model reads.
    const facts = { length: 5, ...(published.facts as Partial<Facts>), ...buildFacts(build) } as Facts;
    if (all.length > 0)
      await using(
        theirs.length > 0 ? openReadOnly(paths.warehouse, {}) : Database.open(":memory:"),
        async (db) => {
          for (const file of all) parsed.push(await parsedModel(file, facts, { db, all, theirs, paths }));
          for (const { name, outline, kind } of theirs)
            if (kind === "table" && parsed.some(({ inputs }) => inputs.has(name)))
              outside.set(name, outline + (await digestOf(db, name)));
        },
      );
    for (const path of new Set(parsed.flatMap(({ files }) => files.map(({ path }) => path))))
      outside.set(path, await hashFile(resolve(paths.dir, path)));
    return new OwnModels(inBuildOrder(parsed), outside, published, build);
  }

  /** Whether anything would be built or dropped, where no stage has to run. */
  get hasWork(): boolean {
    const { facts } = this.published;
    const isDue = (model: OwnModel): boolean =>
      this.missingFor(model, facts)
        ? !!facts[fingerprintKey(taskName(model.name))]
        : !!this.planOf(model, facts).stale;
    return this.deleted().length > 0 || this.models.some(isDue);
  }

  /** The tables that are to be in the reports, each with a hash that changes with its rows. */
  exportsIn(facts: Facts): Map<string, string> {
    const exported = this.models.filter((model) => isExported(model) && facts[recordKey(model.name)]);
    return new Map(
      exported.map(({ name }) => [
        name,
        shortHash([facts[fingerprintKey(taskName(name))], facts[digestKey(name)]]),
      ]),
    );
  }

  async dropDeleted(db: Database, facts: Facts): Promise<void> {
    for (const name of this.deleted()) {
      if (facts[recordKey(name)])
        this.build.reporter.note(`${name}: dropped, as its file is gone from models/`);
      await this.drop(name, db, facts);
    }
  }

  /** Tells of the models that `--until` has left without their inputs. */
  noteWaiting(facts: Facts): void {
    for (const model of this.models) {
      const missing = this.missingFor(model, facts);
      if (missing)
        this.build.reporter.warn(
          `${model.path} has not run, since ${missing} comes only with the ${this.stages.get(missing)?.name} stage.`,
        );
    }
  }

  /** Runs the stale models among those whose last input this stage makes. */
  async runAfter(stage: Stage, draft: Draft, facts: Facts): Promise<void> {
    const { build, models: all } = this;
    const due = all.filter(({ name }) => this.stages.get(name) === stage);
    if (due.length === 0) return;
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "guesswork-")));
    await withTemporary(folder, () =>
      using(draft.openLockedIn(folder, build.threads, build.signal), async (db) => {
        if (due.some(({ inputs }) => inputs.has("build_info"))) await writeFacts(db, facts);
        for (const planned of due) {
          const { name, path, isAudit } = planned;
          if (this.missingFor(planned, facts)) {
            await this.drop(name, db, facts);
            continue;
          }
          const { stale, facts: stamp } = this.planOf(planned, facts);
          build.reporter.note(`${path}: ${stale ? `running (${stale})` : "up to date"}`);
          if (!stale) continue;
          const model = await parsedModel(planned, facts, {
            db,
            all,
            theirs: this.published.theirs,
            paths: build.paths,
          });
          await this.drop(name, db, facts);
          await makeOwnModel(model, db, facts, folder, build);
          Object.assign(facts, stamp, { [queryKey(name)]: model.select });
          if (!isAudit) await recordTables(db, [name], facts);
        }
      }),
    );
  }

  private deleted(): string[] {
    return ownModelsIn(this.published.facts).filter(
      (name) => !this.models.some((model) => model.name === name),
    );
  }

  private missingFor({ inputs }: OwnModel, facts: Facts): string | undefined {
    return [...inputs.keys()].find(
      (name) => name !== "build_info" && !this.outside.has(name) && !facts[recordKey(name)],
    );
  }

  private planOf({ name, text, hash, inputs, files, isAudit, isCsv }: OwnModel, facts: Facts): StagePlan {
    const { build, published, outside } = this;
    const variables = variablesIn(text)
      .map(({ name }) => name)
      .concat(text.includes("{{") ? ["length"] : [], isCsv ? ["encoding", "locale"] : []);
    const ingredients = Object.fromEntries([
      ["its file", hash],
      ["the version", facts.guesswork_version],
      ...variables.map((variable) => [
        `--${variable.replaceAll("_", "-")}`,
        valueOfVariable(variable, facts),
      ]),
      ...Array.from(inputs.keys(), (input) => [
        input,
        shortHash(outside.get(input) ?? stateOf(input, facts)),
      ]),
      ...files.filter(({ path }) => outside.get(path) !== hash).map(({ path }) => [path, outside.get(path)]),
    ]);
    const { stale, facts: stamp } = plan(taskName(name), ingredients, published.facts);
    const has = (relations: Relation[]): boolean => relations.some((relation) => relation.name === name);
    const fault = has(published.edited)
      ? "its table was edited"
      : isAudit || has(published.ours)
        ? undefined
        : "its table is missing";
    return { facts: stamp, stale: build.settings.force ? "--force" : (stale ?? fault) };
  }

  private async drop(name: string, db: Database, facts: Facts): Promise<void> {
    const table = this.published.ours.find((relation) => relation.name === name);
    if (table?.isIndexed && !this.build.settings.replace) throw lostIndexes([table]);
    if (table) await db.run(`drop ${table.kind} ${WAREHOUSE}.${quoteName(name)}`);
    const keys = [
      ...Object.keys(plan(taskName(name), {}, facts).facts),
      queryKey(name),
      recordKey(name),
      digestKey(name),
    ];
    for (const key of keys) Reflect.deleteProperty(facts, key);
  }
}
