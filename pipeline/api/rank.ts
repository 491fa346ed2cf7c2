import type { PairRanking } from "../analysis/fixed-pairs.ts";
import { PAIR_MEASURES } from "../engine/jobs/partners.ts";
import { checkFamiliar, familiarWords, type Lexicon, spellingOf, wordsOf } from "../game/lexicon.ts";
import { FAMILIAR_OPTION, GREEN_WEIGHT } from "../game/options.ts";
import { foldWord } from "../game/tiles.ts";
import { optionText, UserError } from "../support/errors.ts";
import type { Checked } from "../support/options.ts";
import {
  LABEL,
  oneOf,
  optional,
  type Settings,
  SWITCH,
  several,
  TEXT,
  wholeNumber,
  withDefault,
} from "../support/options.ts";
import { reporterFrom } from "../support/reporter.ts";
import { listed } from "../support/text.ts";
import { recordKey } from "../warehouse/build/ownership.ts";
import { fingerprintKey } from "../warehouse/build/plan.ts";
import { type Database, NUMERIC_TYPE, quoteName, quoteText } from "../warehouse/database.ts";
import type { Facts } from "../warehouse/facts.ts";
import { ownModelsIn } from "../warehouse/facts.ts";
import type { OutputTable } from "../warehouse/formats.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import {
  DEFAULT_MEASURE,
  LISTED_MEASURES,
  MEASURES,
  type MeasureColumn,
  RANKINGS_IN_GUESSES,
} from "../warehouse/measures.ts";
import { modelNamed, selectOf } from "../warehouse/models.ts";
import { queryObjects } from "../warehouse/query.ts";
import { queryTable, rowsTable } from "../warehouse/results.ts";
import { OPENER_RANKING_COLUMNS, type OpenerRanking, PAIR_COLUMNS } from "../warehouse/solver-rows.ts";
import { type ProjectSettings, withResults } from "./project.ts";

const DEFAULT_TOP = 20;
export type ByGuesses = (typeof RANKINGS_IN_GUESSES)[number];
export type ByMeasure = (typeof MEASURES)[number]["name"];

const OUR_RANKINGS = oneOf([...LISTED_MEASURES.map(({ name }) => name), ...RANKINGS_IN_GUESSES]);

export const RANK_OPTIONS = {
  by: optional(
    { ...OUR_RANKINGS, schema: TEXT.schema as Checked<ByMeasure | ByGuesses | (string & {})> },
    "A model of yours with word and score, or a measure",
    `${DEFAULT_MEASURE}; entropy for pairs`,
  ),
  pairs: withDefault(SWITCH, false, "Rank fixed pairs of words, by entropy or remaining"),
  mode: optional(oneOf(["normal", "hard"] as const), "For --by guesses and --by casual", "normal"),
  top: optional(wholeNumber(1), "How many rows", String(DEFAULT_TOP)),
  word: withDefault(several(LABEL), [], "Only these words; with --pairs, their best partners"),
  familiar: FAMILIAR_OPTION,
  where: optional(TEXT, "Only words that meet this SQL condition on the columns shown, rankings or words"),
  greenWeight: optional(GREEN_WEIGHT, "Rank with this green weight", "the pipeline's"),
};

type RankSettings = Settings<typeof RANK_OPTIONS>;

export interface Ranking
  extends Record<MeasureColumn | "rank" | "prior" | "mean_greens" | "mean_yellows", number> {
  word: string;
  is_answer: boolean;
}

/** A row of a ranking by one of the user's models. The model's other columns follow. */
export interface ModelRanking extends Record<string, unknown> {
  rank: number | null;
  word: string;
  score: number | null;
}

function listedWords(given: string[], lexicon: Lexicon): string[] {
  const words = given.map((word) => spellingOf(foldWord(word, lexicon.tiling.locale), lexicon));
  const unknown = words.filter((word) => !lexicon.words.includes(word));
  if (unknown.length === 0) return [...new Set(words)];
  throw new UserError(
    `The dictionary lacks ${listed(unknown, 8)}. Check the spelling, or add a ${optionText("dictionary")} to the pipeline.`,
  );
}

/** The rankings by another green weight, from those measures in the table that do not depend on it. */
function reweighed(facts: Facts, greenWeight: number): string {
  const select = selectOf(modelNamed("rankings"), { ...facts, "option.green-weight": String(greenWeight) });
  return `(with word_measures as (select * exclude (strength, weighted_strength) from rankings) from (\n${select}\n))`;
}

/** The columns to show, and the tables that they and the filters come from. */
interface Source {
  columns: string;
  from: string;
}

function byMeasure(column: MeasureColumn, facts: Facts, { greenWeight }: RankSettings): Source {
  if (!facts[fingerprintKey("rank")]) {
    throw new UserError(
      `The warehouse has no rankings yet. Run the pipeline again, with the same options and ${optionText("until")} rank.`,
    );
  }
  return {
    columns: `${column}_rank as rank, word, is_answer, prior, mean_greens, mean_yellows, ${MEASURES.map(({ column }) => column).join(", ")}`,
    from: `${greenWeight === undefined ? "rankings" : reweighed(facts, greenWeight)} as rankings join words using (word, is_answer, prior)`,
  };
}

async function byModel(
  by: string,
  db: Database,
  facts: Facts,
  { greenWeight }: RankSettings,
): Promise<Source> {
  const models = ownModelsIn(facts).filter((name) => facts[recordKey(name)]);
  if (!models.includes(by.toLowerCase()))
    throw new UserError(
      `${optionText("by")} must be ${OUR_RANKINGS.wanted}, or a model that the pipeline has built${models.length > 0 ? ` (${listed(models, 12)})` : ""}, not "${by}".`,
    );
  if (greenWeight !== undefined)
    throw new UserError(
      `The model ${by} was built with the pipeline's ${optionText("greenWeight")}. Give that to the pipeline instead.`,
    );
  const table = quoteName(by.toLowerCase());
  const described = await db.rows<{ column_name: string; column_type: string }>(`describe ${table}`);
  const types = new Map(
    described.map(({ column_name, column_type }) => [column_name.toLowerCase(), column_type]),
  );
  if (!types.has("word") || !NUMERIC_TYPE.test(types.get("score") ?? ""))
    throw new UserError(
      `To rank by ${by}, it needs a column named word, and one of numbers named score. It has ${listed(
        described.map(({ column_name, column_type }) => `${column_name} (${column_type})`),
        12,
      )}.`,
    );
  const shown = ["rank", ...types.keys()];
  // Where a name stands twice, a filter means the model's column.
  const beside = (relation: string, hidden: string[]): string =>
    `left join (select word, columns(lambda name: name not in (${[...shown, ...hidden].map(quoteText)})) from ${relation}) as ${relation} using (word)`;
  return {
    columns: `${table}.*`,
    from: `(
      select
        case when not isnan(model.score::double) then row_number() over (
          order by isnan(model.score::double), model.score desc, traits.is_slur, words.is_answer desc, model.word, model
        )::integer end as rank,
        lower(model.word::varchar) as word,
        model.score as score,
        ${described.flatMap(({ column_name: name }) => (/^(?:rank|word|score)$/i.test(name) ? [] : `model.${quoteName(name)}`))}
      from ${table} as model
      left join word_traits as traits on traits.word = lower(model.word::varchar)
      left join words on words.word = lower(model.word::varchar)
    ) as ${table}
    ${beside("words", [])}
    ${facts[recordKey("rankings")] ? beside("rankings", ["is_answer", "prior"]) : ""}`,
  };
}

/** The query behind `guesswork rank`. A word keeps its rank among all words, whatever is filtered out. */
export async function rankQuery(db: Database, facts: Facts, settings: RankSettings): Promise<string> {
  const { by = DEFAULT_MEASURE, word: words, top = Math.max(DEFAULT_TOP, words.length), where } = settings;
  const measure = MEASURES.find(({ name }) => name === by);
  const { columns, from } = measure
    ? byMeasure(measure.column, facts, settings)
    : await byModel(by, db, facts, settings);
  const filters = ["true"];
  if (words.length > 0)
    filters.push(
      `word in (${listedWords(words, await readLexicon(db, facts))
        .map(quoteText)
        .join(", ")})`,
    );
  if (settings.familiar) {
    const lexicon = await readLexicon(db, facts);
    checkFamiliar(lexicon, true);
    const familiar = lexicon.familiar.map(quoteText);
    filters.push(`word in (select unnest([${familiar}]::varchar[]))`);
  }
  if (where !== undefined) filters.push(`(${where}\n)`);

  return `select ${columns}\nfrom ${from}\nwhere ${filters.join(" and ")}\norder by rank, word\nlimit ${top}`;
}

/** The rows of `--by guesses` or `--by casual`, if that is what is asked. */
export async function rankingsInGuesses(
  project: ProjectSettings,
  settings: RankSettings,
): Promise<OpenerRanking[] | undefined> {
  const { mode, word, top = Math.max(DEFAULT_TOP, word.length), where, pairs, greenWeight } = settings;
  const by = RANKINGS_IN_GUESSES.find((name) => name === settings.by);
  if (!by && mode === "hard") {
    throw new UserError(
      `Only ${optionText("by")} guesses and ${optionText("by")} casual have a ${optionText("mode")}. The other measures are of the first turn alone.`,
    );
  }
  if (!by) return undefined;
  if (pairs) {
    throw new UserError(
      `--by ${by} ranks single words. For one pair, give --word soare+clint. For the leading pairs, run: guesswork sql "from opening_pairs"`,
    );
  }
  if (greenWeight !== undefined)
    throw new UserError(
      `${optionText("by")} ${by} does not depend on the ${optionText("greenWeight")}. Leave that out.`,
    );
  const { openerRankings } = await import("./rank-scores.ts");
  return openerRankings(project, {
    by,
    mode: mode ?? "normal",
    top,
    word,
    where,
    familiar: settings.familiar,
  });
}

/** The rows of `rank --pairs`. With `--where`, both words of a pair must meet it, or else the partner of a `--word`. */
export async function pairRankings(project: ProjectSettings, settings: RankSettings): Promise<PairRanking[]> {
  const { by: measure = "entropy", top = DEFAULT_TOP, word, where, greenWeight } = settings;
  const by = PAIR_MEASURES.find((name) => name === measure);
  if (!by || greenWeight !== undefined) {
    throw new UserError(
      `Pairs are ranked ${optionText("by")} entropy or ${optionText("by")} remaining, and neither of those has a ${optionText("greenWeight")}.`,
    );
  }
  const chosen =
    where === undefined
      ? undefined
      : await withResults(project, async (db, facts) => {
          const query = await rankQuery(db, facts, { ...settings, word: [], top: facts.guesses });
          return new Set(wordsOf(await queryObjects<Ranking>(db, query)));
        });
  // The solver takes longer to load than the other rankings take to print.
  const [{ withCall }, { rankPairs }] = await Promise.all([
    import("./call.ts"),
    import("../analysis/fixed-pairs.ts"),
  ]);
  return withCall(project, (call) => {
    checkFamiliar(call.lexicon, settings.familiar);
    const among = call.lexicon.words.filter(
      (one) => (chosen?.has(one) ?? true) && (!settings.familiar || familiarWords(call.lexicon).has(one)),
    );
    return rankPairs(call, { by, top, among, firsts: listedWords(word, call.lexicon) });
  });
}

/** The table of `guesswork rank`. It may stream, so it lasts only as long as `print`. */
export async function withRankingTable(
  project: ProjectSettings,
  settings: RankSettings,
  print: (table: OutputTable) => Promise<void>,
): Promise<void> {
  const { note } = reporterFrom(project.reporter);
  const inGuesses = await rankingsInGuesses(project, settings);
  if (inGuesses) return print(rowsTable(OPENER_RANKING_COLUMNS, inGuesses));
  const { by = settings.pairs ? "entropy" : DEFAULT_MEASURE } = settings;
  const aim = MEASURES.find(({ name }) => name === by)?.aim;
  if (settings.pairs) {
    const pairs = await pairRankings(project, settings);
    note(
      `Which fixed pair ${aim}? This looks at two turns alone. For whole games, use solve ${optionText("pairs")}.`,
    );
    return print(rowsTable(PAIR_COLUMNS, pairs));
  }
  await withResults(project, async (db, facts) => {
    const query = await rankQuery(db, facts, settings);
    note(
      aim
        ? `Which first word ${aim}? This looks at one turn alone. For whole games, use ${optionText("by")} guesses.`
        : `Which word has the highest score in your model ${by}?`,
    );
    await print(queryTable(db, query));
  });
}
