import { withWarehouse } from "../api/project.ts";
import { RANK_OPTIONS, rankQuery } from "../api/rank.ts";
import { queryTable } from "../warehouse/results.ts";
import { command } from "./command.ts";

export default command({
  summary: "List the best first words by a measure",
  options: RANK_OPTIONS,

  run: ({ settings, project, print }) =>
    withWarehouse(project, async (db, facts) => print(queryTable(db, await rankQuery(db, facts, settings)))),
});
