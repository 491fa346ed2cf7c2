import { withResults } from "../api/project.ts";
import { pairRankings, RANK_OPTIONS, rankingsInGuesses, rankQuery } from "../api/rank.ts";
import { DEFAULT_MEASURE, MEASURES } from "../warehouse/measures.ts";
import { queryTable, rowsTable } from "../warehouse/results.ts";
import { OPENER_RANKING_COLUMNS, PAIR_COLUMNS } from "../warehouse/solver-rows.ts";
import { command } from "./command.ts";

export default command({
  summary: "List the best first words or fixed pairs by a measure or by guesses a game",
  options: RANK_OPTIONS,

  async run({ settings, project, print }) {
    const inGuesses = await rankingsInGuesses(project, settings);
    if (inGuesses) return print(rowsTable(OPENER_RANKING_COLUMNS, inGuesses));
    const { by = settings.pairs ? "entropy" : DEFAULT_MEASURE } = settings;
    const aim = MEASURES.find(({ name }) => name === by)?.aim;
    if (settings.pairs) {
      const pairs = await pairRankings(project, settings);
      project.reporter.note(
        `Which fixed pair ${aim}? This looks at two turns alone. For whole games, use solve --pairs.`,
      );
      return print(rowsTable(PAIR_COLUMNS, pairs));
    }
    await withResults(project, async (db, facts) => {
      const query = await rankQuery(db, facts, settings);
      project.reporter.note(
        `Which first word ${aim}? This looks at one turn alone. For whole games, use --by guesses.`,
      );
      await print(queryTable(db, query));
    });
  },
});
