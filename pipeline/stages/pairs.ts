import pLimit from "p-limit";
import { UserError } from "../errors.ts";
import { withProgress } from "../reporter.ts";
import { counted, grouped } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { perPosition } from "../warehouse/models.ts";
import { type Build, modelsFor } from "./stage.ts";

/** Large enough to fill whole row groups, which go straight to the file; small enough to share out. */
const PAIRS_PER_INSERT = 4_000_000;

// Storing a value costs more than computing it, so the tiles are generated from one stored code.
// Their type is inferred: declaring it adds a cast that DuckDB binds anew for every chunk inserted.
const CREATE_TABLE = `
  create or replace table pair_tiles (
    guess_id integer using compression bitpacking,
    answer_id integer using compression bitpacking,
    pattern_code integer using compression bitpacking,
    {{ t# generated always as (mod(pattern_code // (3 ** (# - 1))::integer, 3)), }}
  )`;

// DuckDB binds and runs each generated column for every chunk inserted, only to see that it does not
// fail. That doubles the time, and these cannot fail. So an inserting connection shadows `mod` with a
// constant. The macro ends with the connection, and readers get the real function.
const SKIP_TILE_CHECK = "create temp macro mod(dividend, divisor) as 0";

/** DuckDB runs a cross join of two small tables on one thread, so each connection takes some guesses. */
async function insertPairs(select: string, guesses: number, answers: number, build: Build): Promise<void> {
  const { db, threads, reporter } = build;
  const inserts = Math.ceil((guesses * answers) / PAIRS_PER_INSERT);
  const step = Math.ceil(guesses / inserts);
  const limit = pLimit(threads);
  // DuckDB counts its caller as one, and this caller only waits.
  await db.run(`set threads = ${threads + 1}`);
  await withProgress(reporter, "pairs", inserts, async (progress) => {
    const failures: unknown[] = [];
    // All inserts end before a failure is raised, since the database is closed after it.
    await limit.map(Array.from({ length: inserts }), async (_, i) => {
      if (failures.length > 0) return;
      await db
        .alongside(async (other) => {
          await other.setVariables({ first_guess: i * step + 1, last_guess: (i + 1) * step });
          await other.run(SKIP_TILE_CHECK);
          await other.runOnOwnThreads(`insert into pair_tiles\n${select}`);
        })
        .catch((error) => failures.push(error));
      progress.advance();
    });
    if (failures.length > 0) throw failures[0];
  });
  await db.run(`set threads = ${threads}`);
}

export async function run(build: Build): Promise<Facts> {
  const { db, facts, settings } = build;
  const [length, guesses, answers] = [facts.length, facts.guesses, facts.answers].map(Number);
  const pairs = guesses * answers;
  if (pairs > settings.maxPairs) {
    throw new UserError(
      `${counted(guesses, "guess", "guesses")} × ${counted(answers, "answer")} make ${grouped(pairs)} pairs, ` +
        `and the limit is ${grouped(settings.maxPairs)}. Choose fewer with --answers, or raise --max-pairs.`,
    );
  }

  const models = await modelsFor(build, length);
  await models.stage("staging/word_letters");
  await models.stage("staging/placings");
  await models.stage("staging/tile_rule");
  await models.stage("staging/guess_placings");
  await models.stage("staging/answer_shares");

  await db.run(perPosition(CREATE_TABLE, length));
  await models.describe("marts/pair_tiles", "table");
  await insertPairs(models.sql("marts/pair_tiles"), guesses, answers, build);
  await db.run("drop table staging.main.answer_shares");
  await models.view("marts/pairs");

  await models.audit("audits/pairs_are_complete");
  await models.audit("audits/all_green_is_equal");
  build.reporter.note(`  ${counted(pairs, "pair")}`);
  return {};
}
