import { text } from "node:stream/consumers";
import { withWarehouse } from "../api/project.ts";
import { UserError } from "../errors.ts";
import { INPUT_FILE, optional, type Settings, TEXT } from "../options.ts";
import type { Reporter } from "../reporter.ts";
import { ENCODING_OPTION } from "../rules/options.ts";
import { expandHome } from "../system/paths.ts";
import { listed } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import type { Database } from "../warehouse/database.ts";
import { allModels, modelNamed, queryOf, selectOf, stepsTo } from "../warehouse/models.ts";
import { queryTable } from "../warehouse/results.ts";
import { command } from "./command.ts";

const OPTIONS = {
  query: { ...optional(TEXT, "DuckDB SQL; without it, --file or standard input"), form: "argument" as const },
  file: optional(INPUT_FILE, "Read the query from this file"),
  encoding: ENCODING_OPTION,
  model: optional(TEXT, "Print the SQL that makes this table, ready to run"),
};

async function queryText({ query, file, encoding }: Settings<typeof OPTIONS>): Promise<string> {
  if (file === undefined) return query ?? (process.stdin.isTTY ? "" : text(process.stdin));
  const { readTextLines } = await import("../sources/index.ts");
  return (await readTextLines(expandHome(file), { encoding })).join("\n");
}

async function modelText(name: string, db: Database, facts: Facts, reporter: Reporter): Promise<string> {
  const model = allModels().find((candidate) => candidate.name === name.toLowerCase());
  if (!model) {
    const names = allModels().map((candidate) => candidate.name);
    throw new UserError(`There is no model "${name}". The models are ${names.sort().join(", ")}.`);
  }
  if (model.kind === "macros" && !facts["macro.tile_pattern"])
    throw new UserError("This warehouse was built before there were macros. Run the pipeline again.");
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

export default command({
  summary: "Query the warehouse",
  options: OPTIONS,

  async run({ settings, project, print }) {
    const { model } = settings;
    if ([settings.query, settings.file, model].filter((value) => value !== undefined).length > 1) {
      throw new UserError("Give only one of a query, --file and --model.");
    }
    if (model === undefined) {
      const query = await queryText(settings);
      return withWarehouse(project, (db) => print(queryTable(db, query)));
    }
    await print(await withWarehouse(project, (db, facts) => modelText(model, db, facts, project.reporter)));
  },
});
