import { withWarehouse } from "../api/project.ts";
import { pairRankings, RANK_OPTIONS, rankingsInGuesses, rankQuery } from "../api/rank.ts";
import { queryTable, rowsTable } from "../warehouse/results.ts";
import { OPENER_RANKING_COLUMNS, PAIR_COLUMNS } from "../warehouse/solver-rows.ts";
import { command } from "./command.ts";

export default command({
  summary: "List the best first words or fixed pairs by a measure or by guesses a game",
  options: RANK_OPTIONS,

  async run({ settings, project, print }) {
    const inGuesses = await rankingsInGuesses(project, settings);
    if (inGuesses) return print(rowsTable(OPENER_RANKING_COLUMNS, inGuesses));
    if (settings.pairs) return print(rowsTable(PAIR_COLUMNS, await pairRankings(project, settings)));
    await withWarehouse(project, async (db, facts) =>
      print(queryTable(db, await rankQuery(db, facts, settings))),
    );
  },
});
