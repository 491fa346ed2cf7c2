import { withWarehouse } from "../api/project.ts";
import { pairRankings, RANK_OPTIONS, rankQuery } from "../api/rank.ts";
import { queryTable, rowsTable } from "../warehouse/results.ts";
import { PAIR_COLUMNS } from "../warehouse/solver-rows.ts";
import { command } from "./command.ts";

export default command({
  summary: "List the best first words or fixed pairs by a measure",
  options: RANK_OPTIONS,

  async run({ settings, project, print }) {
    if (settings.pairs) return print(rowsTable(PAIR_COLUMNS, await pairRankings(project, settings)));
    await withWarehouse(project, async (db, facts) =>
      print(queryTable(db, await rankQuery(db, facts, settings))),
    );
  },
});
