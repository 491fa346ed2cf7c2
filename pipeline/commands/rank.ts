import type { RankOptions } from "../api/rank.ts";
import { type Command, listFlag, numberFlag, textFlag } from "./command.ts";

export const rank: Command<RankOptions> = {
  usage: "rank",
  summary: "List the best first words by a measure",
  flags: {
    by: textFlag("weighted-strength, strength, entropy, remaining, minimax or groups [weighted-strength]"),
    top: numberFlag("How many words [20]"),
    word: listFlag("Only these words"),
    where: textFlag("Only words that meet this SQL condition on rankings or words"),
    "green-weight": numberFlag("Rank with this green weight [the pipeline's]"),
  },

  async run({ options, common, print }) {
    const { withWarehouse } = await import("../api/common.ts");
    const { rankQuery } = await import("../api/rank.ts");
    const { queryTable } = await import("../warehouse/results.ts");
    await withWarehouse(common, async (db, facts) =>
      print(queryTable(db, await rankQuery(db, facts, options))),
    );
  },
};
