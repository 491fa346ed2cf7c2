import { callOf } from "../analysis/call.ts";
import { playRuns, type Run } from "../analysis/simulate/runs.ts";
import type { Summary } from "../analysis/simulate/summary.ts";
import { withThreads } from "../engine/threads.ts";
import type { Lexicon } from "../game/lexicon.ts";
import { withProgress } from "../support/reporter.ts";
import { counted, listed } from "../support/text.ts";
import type { Schema } from "../warehouse/database.ts";
import { readLexicon } from "../warehouse/lexicon.ts";
import type { ModelBuilder } from "../warehouse/model-builder.ts";
import {
  GAME_COLUMNS,
  type GameRow,
  gameRows,
  HISTOGRAM_COLUMNS,
  type HistogramRow,
  histogramRows,
  type RunName,
  SUMMARY_COLUMNS,
} from "../warehouse/solver-rows.ts";
import { experimentsFor, type RankedWord, type Series } from "./experiments.ts";
import type { Build } from "./stage.ts";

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

async function playSeries(
  allSeries: Series[],
  lexicon: Lexicon,
  build: Build<"simulate">,
): Promise<Played[]> {
  const { threads, reporter } = build;
  const played: Played[] = [];
  const total = allSeries.reduce((sum, { runs }) => sum + runs.length, 0);
  await withThreads(threads, (runner) =>
    withProgress(reporter, "simulate", total, async (progress) => {
      for (const { pool, field, runs } of allSeries) {
        for (const [i, run] of (
          await playRuns(callOf({ ...build, lexicon, runner }), field, runs, progress)
        ).entries()) {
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

async function stageRuns(models: ModelBuilder, played: Played[]): Promise<void> {
  function* withIds<Row>(rowsOf: (run: Played) => Row[]): Iterable<Id & Row> {
    for (const run of played)
      for (const row of rowsOf(run)) yield { simulation_id: run.simulation_id, ...row };
  }
  await models.load<Setting & RunName & Summary>("runs", { ...SETTING_COLUMNS, ...SUMMARY_COLUMNS }, played);
  await models.load<Id & HistogramRow>(
    "histograms",
    { ...ID_COLUMN, ...HISTOGRAM_COLUMNS },
    withIds(histogramRows),
  );
  await models.load<Id & GameRow>("played_games", { ...ID_COLUMN, ...GAME_COLUMNS }, withIds(gameRows));
}

export async function run(build: Build<"simulate">, models: ModelBuilder): Promise<void> {
  const [{ db, facts }, { reporter, budget }] = [models, build];
  const lexicon = await readLexicon(db, facts);
  const { series, cuts } = experimentsFor(lexicon, budget, await models.rows<RankedWord>("leading_words"));
  if (cuts.length > 0) reporter.warn(`  The game is large, so ${listed(cuts)}.`);
  facts["cuts.simulate"] = listed(cuts);

  const played = await playSeries(series, lexicon, build);
  await stageRuns(models, played);
  const games = played.reduce((sum, run) => sum + run.games, 0);
  reporter.note(`  ${counted(games, "game")} in ${counted(played.length, "run")}`);
}
