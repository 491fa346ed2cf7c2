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
import { GREEN_WEIGHT } from "../rules/options.ts";
import { foldWord } from "../rules/tiles.ts";
import { listed } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { type Database, quoteText } from "../warehouse/database.ts";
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

async function wordFilter(db: Database, given: string[], locale: string): Promise<string> {
  const words = given.map((word) => foldWord(word, locale));
  const filter = `word in (${words.map(quoteText).join(", ")})`;
  const found = await db.rows<{ word: string }>(`select word from rankings where ${filter}`);
  const unknown = words.filter((word) => !found.some((row) => row.word === word));
  if (unknown.length === 0) return filter;
  throw new UserError(
    `The dictionary lacks ${listed(unknown, 8)}. Check the spelling, or add a --dictionary to the pipeline.`,
  );
}

/** The rankings by another green weight, from those measures in the table that do not depend on it. */
function reweighed(facts: Facts, greenWeight: number): string {
  const select = selectOf(modelNamed("rankings"), { ...facts, "option.green-weight": String(greenWeight) });
  return `(with word_measures as (select * exclude (strength, weighted_strength) from rankings) from (\n${select}\n))`;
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
  if (words.length > 0) filters.push(await wordFilter(db, words, facts["option.locale"]));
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
