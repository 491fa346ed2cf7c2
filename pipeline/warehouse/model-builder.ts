// Turns models into relations of a draft warehouse, each after its inputs.

import { type Database, quoteName, quoteText, type Schema } from "./database.ts";
import type { Facts } from "./facts.ts";
import { type Model, modelNamed, selectOf } from "./models.ts";

/** DuckDB names a database after its file. Full names cannot be mistaken for a schema of the user's. */
export const WAREHOUSE = "guesswork.main";
const STEPS = "steps.main";
/** Models name their inputs bare, and a step must not be hidden by a user's table of the same name. */
export const FIND_STEPS_FIRST = `set search_path = '${STEPS},${WAREHOUSE}'`;

/** As `drop` and `comment on` name them. */
export type RelationKind = "table" | "view" | "macro" | "macro table";

export interface ModelScope {
  /** The relations to make. Any other input is there already. */
  makes: readonly string[];
  /** The models that the code may read. */
  reads: readonly string[];
}

export interface Comments {
  summary: string;
  columns: [name: string, comment: string][];
}

/** The header of one of our models: its first line, and then each `--   column: text`. */
const headerOf = (select: string): Comments => ({
  summary: select.slice(3, select.indexOf("\n")),
  columns: Array.from(select.matchAll(/^-- {3}(\w+): (.*)/gm), ([, column, text]) => [column, text]),
});

const relationOf = (name: string, isStep: boolean): string =>
  `${isStep ? STEPS : WAREHOUSE}.${quoteName(name)}`;

export class ModelBuilder {
  private readonly made = new Set<string>();

  private constructor(
    readonly db: Database,
    /** What is recorded so far. A stage adds its own. */
    readonly facts: Facts,
    private readonly scope: ModelScope,
  ) {}

  /** Runs `work`, and makes whatever it has left to make. The steps end with it. */
  static async run<T>(
    db: Database,
    facts: Facts,
    scope: ModelScope,
    work: (models: ModelBuilder) => Promise<T>,
  ): Promise<T> {
    await db.run(`attach ':memory:' as steps; ${FIND_STEPS_FIRST}`);
    const models = new ModelBuilder(db, facts, scope);
    const result = await work(models);
    for (const name of scope.makes) await models.make(name);
    await db.run("reset search_path; detach steps");
    return result;
  }

  /** Hands the models rows that code has worked out. */
  load<Row>(name: string, schema: Schema<Row>, rows: Iterable<Row>): Promise<void> {
    return this.db.load(`${STEPS}.${name}`, schema, rows);
  }

  async rows<Row>(name: string, query = `from ${name}`): Promise<Row[]> {
    if (![...this.scope.reads, ...this.scope.makes].includes(name))
      throw new Error(`The stage does not declare that it reads ${name}`);
    await this.make(name);
    return this.db.rows<Row>(query);
  }

  /** `create` makes the relation from its SELECT, where a plain table will not do. */
  async make(
    name: string,
    create?: (relation: string, select: string) => Promise<"table" | "view">,
  ): Promise<void> {
    const model = modelNamed(name);
    const isStep = model.kind === "staging";
    if (this.made.has(name) || !(isStep || this.scope.makes.includes(name))) return;
    this.made.add(name);
    const select = await this.prepared(model);
    const relation = relationOf(name, isStep);
    if (model.kind === "macros") {
      await this.db.run(select.replace(`create macro ${name}`, `create macro ${relation}`));
      return this.describe(
        relation,
        /^create macro .* as table$/m.test(select) ? "macro table" : "macro",
        headerOf(select),
      );
    }
    if (!create) await this.makeTable(name, select, isStep);
    const kind = create ? await create(relation, select) : "table";
    if (!isStep) await this.describe(relation, kind, headerOf(select));
  }

  /** Returns the table's full name. */
  async makeTable(name: string, select: string, isStep: boolean): Promise<string> {
    await this.db.run(`create or replace table ${relationOf(name, isStep)} as\n${select}`);
    return relationOf(name, isStep);
  }

  /** An audit selects what is wrong, so any row stops the build. */
  async audit(model: Model): Promise<void> {
    const faults = await this.db.rows(`from (\n${await this.prepared(model)}\n) limit 3`);
    if (faults.length > 0)
      throw new Error(`The audit ${model.name} failed, so nothing was replaced: ${JSON.stringify(faults)}`);
  }

  private async prepared(model: Model): Promise<string> {
    for (const input of model.inputs) await this.make(input);
    return selectOf(model, this.facts);
  }

  async describe(relation: string, kind: RelationKind, { summary, columns }: Comments): Promise<void> {
    const comments = [
      `comment on ${kind} ${relation} is ${quoteText(summary)}`,
      ...columns.map(
        ([column, text]) => `comment on column ${relation}.${quoteName(column)} is ${quoteText(text)}`,
      ),
    ];
    await this.db.run(`begin; ${comments.join(";\n")}; commit`);
  }
}
