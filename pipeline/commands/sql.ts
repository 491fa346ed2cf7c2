import { text } from "node:stream/consumers";
import { withWarehouse } from "../api/project.ts";
import { UserError } from "../errors.ts";
import { INPUT_FILE, optional, type Settings, TEXT } from "../options.ts";
import type { Reporter } from "../reporter.ts";
import { expandHome } from "../system/paths.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { allModels, queryOf, selectOf } from "../warehouse/models.ts";
import { queryTable } from "../warehouse/results.ts";
import { command } from "./command.ts";

const OPTIONS = {
  query: { ...optional(TEXT, "DuckDB SQL; without it, --file or standard input"), form: "argument" as const },
  file: optional(INPUT_FILE, "Read the query from this file"),
  model: optional(TEXT, "Print the SQL that makes this table, ready to run"),
};

async function queryText({ query, file }: Settings<typeof OPTIONS>): Promise<string> {
  if (file === undefined) return query ?? (process.stdin.isTTY ? "" : text(process.stdin));
  const { readTextLines } = await import("../sources/index.ts");
  return (await readTextLines(expandHome(file))).join("\n");
}

function modelText(name: string, facts: Facts, reporter: Reporter): string {
  const model = allModels().find((candidate) => candidate.name === name.toLowerCase());
  if (!model) {
    const names = allModels().map((candidate) => candidate.name);
    throw new UserError(`There is no model "${name}". The models are ${names.sort().join(", ")}.`);
  }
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
    if (Object.values(settings).filter((value) => value !== undefined).length > 1) {
      throw new UserError("Give only one of a query, --file and --model.");
    }
    if (model === undefined) {
      const query = await queryText(settings);
      return withWarehouse(project, (db) => print(queryTable(db, query)));
    }
    await print(await withWarehouse(project, async (_, facts) => modelText(model, facts, project.reporter)));
  },
});
