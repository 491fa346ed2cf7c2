import { fingerprintKey } from "../build/plan.ts";
import { UserError } from "../errors.ts";
import {
  LABEL,
  oneOf,
  optional,
  type Settings,
  several,
  TEXT,
  wholeNumber,
  withDefault,
} from "../options.ts";
import { spellingOf } from "../rules/lexicon.ts";
import { GREEN_WEIGHT } from "../rules/options.ts";
import { foldWord } from "../rules/tiles.ts";
import { listed } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { type Database, quoteText } from "../warehouse/database.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { DEFAULT_MEASURE, LISTED_MEASURES, MEASURES, type MeasureColumn } from "../warehouse/measures.ts";
import { modelNamed, selectOf } from "../warehouse/models.ts";

const DEFAULT_TOP = 20;

export const RANK_OPTIONS = {
  by: withDefault(oneOf(LISTED_MEASURES.map(({ name }) => name)), DEFAULT_MEASURE, "The measure"),
  top: optional(wholeNumber(1), "How many words", String(DEFAULT_TOP)),
  word: withDefault(several(LABEL), [], "Only these words"),
  where: optional(TEXT, "Only words that meet this SQL condition on rankings or words"),
  greenWeight: optional(GREEN_WEIGHT, "Rank with this green weight", "the pipeline's"),
};

export interface Ranking
  extends Record<MeasureColumn | "rank" | "prior" | "mean_greens" | "mean_yellows", number> {
  word: string;
  is_answer: boolean;
}

async function wordFilter(db: Database, given: string[], facts: Facts): Promise<string> {
  const lexicon = await readLexicon(db, facts);
  const words = given.map((word) => spellingOf(foldWord(word, lexicon.tiling.locale), lexicon));
  const unknown = words.filter((word) => !lexicon.words.includes(word));
  if (unknown.length === 0) return `word in (${words.map(quoteText).join(", ")})`;
  throw new UserError(
    `The dictionary lacks ${listed(unknown, 8)}. Check the spelling, or add a --dictionary to the pipeline.`,
  );
}

/** The rankings by another green weight, from those measures in the table that do not depend on it. */
function reweighed(facts: Facts, greenWeight: number): string {
  const select = selectOf(modelNamed("rankings"), { ...facts, "option.green-weight": String(greenWeight) });
  // The first release's warehouses know of no slurs.
  const traits = facts.slurs ? "" : ", word_traits as (select word, false as is_slur from words)";
  return `(with word_measures as (select * exclude (strength, weighted_strength) from rankings)${traits} from (\n${select}\n))`;
}

/** The query behind `guesswork rank`. A word keeps its rank among all words, whatever is filtered out. */
export async function rankQuery(
  db: Database,
  facts: Facts,
  settings: Settings<typeof RANK_OPTIONS>,
): Promise<string> {
  const { by, word: words, top = Math.max(DEFAULT_TOP, words.length), where, greenWeight } = settings;
  if (!facts[fingerprintKey("rank")]) {
    throw new UserError(
      "The warehouse has no rankings yet. Run the pipeline again, with the same options and --until rank.",
    );
  }
  const filters = ["true"];
  if (words.length > 0) filters.push(await wordFilter(db, words, facts));
  if (where !== undefined) filters.push(`(${where}\n)`);

  return `
    select
      ${MEASURES.find(({ name }) => name === by)?.column}_rank as rank, word, is_answer, prior, mean_greens, mean_yellows,
      ${MEASURES.map(({ column }) => column).join(", ")}
    from ${greenWeight === undefined ? "rankings" : reweighed(facts, greenWeight)} as rankings
    join words using (word, is_answer, prior)
    where ${filters.join(" and ")}
    order by rank
    limit ${top}`;
}
