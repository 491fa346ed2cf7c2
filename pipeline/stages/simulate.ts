import { withEngine } from "../engine/engine.ts";
import {
  GAME_COLUMNS,
  type GameRow,
  gameRows,
  HISTOGRAM_COLUMNS,
  type HistogramRow,
  histogramRows,
  type RunName,
  SUMMARY_COLUMNS,
} from "../engine/run-tables.ts";
import { playRuns, type Run } from "../engine/simulator.ts";
import type { Summary } from "../game/summary.ts";
import { withProgress } from "../reporter.ts";
import { counted, listed } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import type { Database, Schema } from "../warehouse/database.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import { programmeFor, type RankedWord, type Series } from "./experiments.ts";
import { type Build, modelsFor } from "./stage.ts";

interface Id {
  simulation_id: number;
}

interface Setting extends Id {
  experiment: string;
  rule: string;
  pool: string;
  pool_size: number;
  green_weight: number;
}

type Played = Setting & RunName & Run;

const ID_COLUMN: Schema<Id> = { simulation_id: "integer" };
const SETTING_COLUMNS: Schema<Setting> = {
  ...ID_COLUMN,
  experiment: "varchar",
  rule: "varchar",
  pool: "varchar",
  pool_size: "integer",
  green_weight: "double",
};

async function playSeries(allSeries: Series[], { threads, reporter }: Build): Promise<Played[]> {
  const played: Played[] = [];
  const total = allSeries.reduce((sum, { runs }) => sum + runs.length, 0);
  await withEngine(threads, (engine) =>
    withProgress(reporter, "simulate", total, async (progress) => {
      for (const { pool, field, runs } of allSeries) {
        for (const [i, run] of (await playRuns(engine, field, runs, progress)).entries()) {
          const { experiment, strategy, mode, greenWeight } = runs[i];
          const setting = {
            experiment,
            rule: field.rule,
            pool,
            pool_size: field.pool.length,
            green_weight: greenWeight,
          };
          played.push({ simulation_id: played.length + 1, ...setting, strategy, mode, ...run });
        }
      }
    }),
  );
  return played;
}

async function stageRuns(db: Database, played: Played[]): Promise<void> {
  function* withIds<Row>(rowsOf: (run: Played) => Row[]): Iterable<Id & Row> {
    for (const run of played)
      for (const row of rowsOf(run)) yield { simulation_id: run.simulation_id, ...row };
  }
  await db.load<Setting & RunName & Summary>(
    "staging.main.runs",
    { ...SETTING_COLUMNS, ...SUMMARY_COLUMNS },
    played,
  );
  await db.load<Id & HistogramRow>(
    "staging.main.histograms",
    { ...ID_COLUMN, ...HISTOGRAM_COLUMNS },
    withIds(histogramRows),
  );
  await db.load<Id & GameRow>(
    "staging.main.played_games",
    { ...ID_COLUMN, ...GAME_COLUMNS },
    withIds(gameRows),
  );
}

export async function run(build: Build): Promise<Facts> {
  const { db, facts, reporter } = build;
  const lexicon = await readLexicon(db, facts);
  const models = await modelsFor(build, lexicon.length);
  const { series, cuts } = programmeFor(
    lexicon,
    await db.rows<RankedWord>(models.sql("staging/leading_words")),
  );
  if (cuts.length > 0) reporter.warn(`  The game is large, so ${listed(cuts)}.`);

  const played = await playSeries(series, build);
  await stageRuns(db, played);
  await models.table("marts/simulations");
  await models.table("marts/guess_counts");
  await models.table("marts/games");
  await models.audit("audits/games_add_up");

  const games = played.reduce((sum, run) => sum + run.games, 0);
  reporter.note(`  ${counted(games, "game")} in ${counted(played.length, "run")}`);
  return { "cuts.simulate": listed(cuts) };
}
