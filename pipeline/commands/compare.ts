import { resolve } from "node:path";
import { COMPARE_OPTIONS, type Comparison, compareLists } from "../api/compare.ts";
import { protectSources } from "../api/project.ts";
import { UserError } from "../errors.ts";
import { writeTable } from "../output/write.ts";
import { expandHome } from "../system/paths.ts";
import type { Schema } from "../warehouse/database.ts";
import { rowsTable } from "../warehouse/results.ts";
import { command } from "./command.ts";

const COLUMNS: Schema<Comparison> = {
  list: "varchar",
  mode: "varchar",
  word: "varchar",
  mean: "double",
  behind: "double",
  status: "varchar",
};

export default command({
  summary: "Value the same first words on several word lists",
  options: COMPARE_OPTIONS,

  async run({ settings, project, destination }) {
    const { file } = destination;
    if (file && settings.chart && resolve(file) === resolve(expandHome(settings.chart)))
      throw new UserError("--chart and --output name the same file. Give each its own.");
    const dirs = settings.dirs.map((dir) => resolve(expandHome(project.dir), expandHome(dir)));
    if (file) for (const dir of dirs) await protectSources(file, "--output", { ...project, dir });
    await writeTable(rowsTable(COLUMNS, await compareLists(project, { ...settings, dirs })), destination);
  },
});
