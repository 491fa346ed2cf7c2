// Turns the files under sql/ into relations. A model is named like "marts/words".
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { packageFile } from "../paths.ts";
import { type Database, quoteName, quoteText } from "./database.ts";

/** Repeats each `{{ … }}` once per position, with `#` as the position. It is all the templating there is. */
export function perPosition(sql: string, length: number): string {
  return sql.replace(/\{\{(.*?)\}\}/gs, (_, body: string) =>
    Array.from({ length }, (_, i) => body.replaceAll("#", String(i + 1))).join(""),
  );
}

export class Models {
  constructor(
    private readonly db: Database,
    private readonly length: number,
  ) {}

  sql(model: string): string {
    return perPosition(readFileSync(packageFile(`sql/${model}.sql`), "utf8"), this.length);
  }

  /** Stores a model's result in the warehouse. */
  async table(model: string): Promise<void> {
    await this.db.run(`create or replace table ${basename(model)} as\n${this.sql(model)}`);
    await this.describe(model, "table");
  }

  async view(model: string): Promise<void> {
    await this.db.run(`create or replace view ${basename(model)} as\n${this.sql(model)}`);
    await this.describe(model, "view");
  }

  /** Holds a model's result in the `staging` catalog, which ends with the build. */
  async stage(model: string): Promise<void> {
    await this.db.run(`create or replace table staging.main.${basename(model)} as\n${this.sql(model)}`);
  }

  /** An audit selects what is wrong, so any row stops the build. */
  async audit(model: string): Promise<void> {
    const faults = await this.db.rows(`from (\n${this.sql(model)}\n) limit 3`);
    if (faults.length > 0) {
      throw new Error(
        `The audit ${basename(model)} failed, so nothing was replaced: ${JSON.stringify(faults)}`,
      );
    }
  }

  /** Comments a relation from its file's header: the first line, then each `--   column: text`. */
  async describe(model: string, kind: "table" | "view"): Promise<void> {
    const sql = this.sql(model);
    const relation = basename(model);
    const comments = [`comment on ${kind} ${relation} is ${quoteText(sql.slice(3, sql.indexOf("\n")))}`];
    for (const [, column, text] of sql.matchAll(/-- {3}(\w+): (.*?)(?= *(?:--|$))/gm)) {
      comments.push(`comment on column ${relation}.${quoteName(column)} is ${quoteText(text)}`);
    }
    await this.db.run(`begin; ${comments.join(";\n")}; commit`);
  }
}
