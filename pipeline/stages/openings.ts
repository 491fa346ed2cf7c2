import pLimit from "p-limit";
import { reporterFrom } from "../reporter.ts";
import type { Lexicon } from "../rules/lexicon.ts";
import { usualLivePool } from "../rules/pools.ts";
import { withThreads } from "../runners/threads.ts";
import { findOpenings, openingKey } from "../solver/openings.ts";
import { REPORTED_MODES } from "../warehouse/saved-searches.ts";
import type { Build } from "./stage.ts";

/** With fewer words, the work is over before a thread has started. With more, two boards take too much memory. */
const LEAST_WORDS_FOR_TWO = 1000;
const MOST_WORDS_FOR_TWO = 15_000;

/** The helper's first suggestions. Each is one long job, so two run side by side. */
export async function openingsOf(
  lexicon: Lexicon,
  { threads, signal }: Build<"report">,
): Promise<Lexicon["openings"]> {
  const poolName = usualLivePool(lexicon);
  const atOnce =
    lexicon.words.length >= LEAST_WORDS_FOR_TWO && lexicon.words.length <= MOST_WORDS_FOR_TWO
      ? Math.min(threads, 2)
      : 1;
  const found = await pLimit(atOnce).map(REPORTED_MODES, (mode) =>
    withThreads(atOnce, (runner) => {
      const call = { lexicon, runner, signal, reporter: reporterFrom() };
      const starts = [false, true].map((familiar) => ({ poolName, mode, familiar }));
      return Promise.all(
        starts.map(async (start) => [openingKey(lexicon, start), await findOpenings(call, start)]),
      );
    }),
  );
  return Object.fromEntries(found.flat());
}
