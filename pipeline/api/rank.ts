import { fingerprintKey } from "../build/plan.ts";
import * as check from "../checks.ts";
import { UserError } from "../errors.ts";
import { foldWord } from "../game/tiles.ts";
import { listed } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { type Database, quoteText } from "../warehouse/database.ts";
import { Models } from "../warehouse/models.ts";

/** The column of `rankings` behind each `--by`. */
const MEASURES = {
  "weighted-strength": "weighted_strength",
  strength: "strength",
  entropy: "entropy",
  remaining: "expected_remaining",
  minimax: "worst_case",
  groups: "group_count",
};
const MEASURE_NAMES = Object.keys(MEASURES) as (keyof typeof MEASURES)[];
const DEFAULT_TOP = 20;

export interface RankOptions {
  by?: string;
  top?: number;
  word?: string[];
  where?: string;
  greenWeight?: number;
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

/** The query behind `guesswork rank`. A word keeps its rank among all words, whatever is filtered out. */
export async function rankQuery(db: Database, facts: Facts, options: RankOptions): Promise<string> {
  const measure = MEASURES[check.oneOf("by", options.by ?? "weighted-strength", MEASURE_NAMES)];
  const words = options.word ?? [];
  const top = check.wholeNumber("top", options.top ?? Math.max(DEFAULT_TOP, words.length), 1);
  if (!facts[fingerprintKey("rank")]) {
    throw new UserError(
      "The warehouse has no rankings yet. Run `guesswork pipeline` again, with the same options and --until rank.",
    );
  }

  let rankings = "rankings";
  if (options.greenWeight !== undefined) {
    await db.setVariables({ green_weight: check.greenWeight(options.greenWeight), measures: "rankings" });
    rankings = `(\n${new Models(db, 0).sql("marts/rankings")})`;
  }
  const filters = ["true"];
  if (words.length > 0) filters.push(await wordFilter(db, words, facts["option.locale"]));
  if (options.where !== undefined) filters.push(`(${check.someText("where", options.where)}\n)`);

  return `
    select
      ${measure}_rank as rank, word, is_answer, prior, mean_greens, mean_yellows, strength, weighted_strength,
      entropy, expected_remaining, worst_case, group_count
    from ${rankings} as rankings
    join words using (word, is_answer, prior)
    where ${filters.join(" and ")}
    order by rank
    limit ${top}`;
}
