// What `guesswork sql` prints: the result of a query, or the SQL behind a table.

import { ENCODING_OPTION } from "../game/options.ts";
import { optionText, UserError } from "../support/errors.ts";
import { expandHome } from "../support/node/paths.ts";
import { INPUT_FILE, optional, type Settings, TEXT } from "../support/options.ts";
import { type Reporter, reporterFrom } from "../support/reporter.ts";
import { listed } from "../support/text.ts";
import { recordKey } from "../warehouse/build/ownership.ts";
import type { Database } from "../warehouse/database.ts";
import type { Facts } from "../warehouse/facts.ts";
import { ownModelsIn, queryKey } from "../warehouse/facts.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { allModels, modelNamed, queryOf, selectOf, stepsTo } from "../warehouse/models.ts";
import { queryTable } from "../warehouse/results.ts";
import { type ProjectSettings, withWarehouse } from "./project.ts";

export const SQL_OPTIONS = {
  query: { ...optional(TEXT, "DuckDB SQL; without it, --file or standard input"), form: "argument" as const },
  file: optional(INPUT_FILE, "Read the query from this file"),
  encoding: ENCODING_OPTION,
  model: optional(TEXT, "Print the SQL that makes this table, ready to run"),
};

type SqlSettings = Settings<typeof SQL_OPTIONS>;

async function queryText(
  { query, file, encoding }: SqlSettings,
  typed: () => Promise<string>,
): Promise<string> {
  if (file === undefined) return query ?? typed();
  const { readTextLines } = await import("../sources/index.ts");
  return (await readTextLines(expandHome(file), { encoding })).join("\n");
}

async function modelText(name: string, db: Database, facts: Facts, reporter: Reporter): Promise<string> {
  const own = facts[queryKey(name.toLowerCase())];
  if (own) return `${own}\n`;
  const model = allModels().find((candidate) => candidate.name === name.toLowerCase());
  if (!model) {
    const names = [...allModels().map((candidate) => candidate.name), ...ownModelsIn(facts)];
    throw new UserError(`There is no model "${name}". The models are ${names.sort().join(", ")}.`);
  }
  if (model.kind === "macros" && !facts[recordKey(model.name)])
    throw new UserError(
      `This warehouse has no macro ${model.name} yet. Run the pipeline again, without ${optionText("until")}.`,
    );
  const inputs =
    model.loaded.length > 0 ? [model.name] : [...stepsTo([model]), model].flatMap((part) => part.inputs);
  const built = (await db.rows<{ name: string }>("show tables")).map((table) => table.name);
  const missing = new Set(
    inputs.filter(
      (input) => !["staging", "macros"].includes(modelNamed(input).kind) && !built.includes(input),
    ),
  );
  if (missing.size > 0)
    reporter.warn(`It reads ${listed([...missing])}, which this warehouse lacks. Run the pipeline first.`);
  if (model.loaded.length === 0) return `${queryOf(model, facts)};\n`;
  const remark = `The rows of ${model.name} are worked out by the pipeline's TypeScript, so this query only reads them back.`;
  reporter.warn(remark);
  const header = selectOf(model, facts).split(/^--$/m)[0];
  return `${header}--\n-- ${remark}\nfrom ${model.name};\n`;
}

/** `typed` gives the query where the settings have none. A result streams, so it lasts only as long as `print`. */
export async function withSqlResult(
  project: ProjectSettings,
  settings: SqlSettings,
  typed: () => Promise<string>,
  print: (content: OutputTable | string) => Promise<void>,
): Promise<void> {
  const { model } = settings;
  if ([settings.query, settings.file, model].filter((value) => value !== undefined).length > 1)
    throw new UserError(`Give only one of a query, ${optionText("file")} and ${optionText("model")}.`);
  if (model !== undefined)
    return print(
      await withWarehouse(project, (db, facts) =>
        modelText(model, db, facts, reporterFrom(project.reporter)),
      ),
    );
  const query = await queryText(settings, typed);
  return withWarehouse(project, (db) => print(queryTable(db, query)));
}
