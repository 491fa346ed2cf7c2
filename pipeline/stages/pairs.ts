import pLimit from "p-limit";
import { UserError } from "../errors.ts";
import { withProgress } from "../reporter.ts";
import { counted, grouped } from "../text.ts";
import { FIND_STEPS_FIRST } from "../warehouse/model-builder.ts";
import { perPosition } from "../warehouse/models.ts";
import type { Build } from "./stage.ts";

/** Large enough to fill whole row groups, which go straight to the file; small enough to share out. */
const PAIRS_PER_INSERT = 4_000_000;

// Storing a value costs more than computing it, so the tiles are generated from one stored code.
// Their type is inferred: declaring it adds a cast that DuckDB binds anew for every chunk inserted.
const COLUMNS = `(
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
async function insertPairs(
  select: string,
  guesses: number,
  answers: number,
  build: Build<"pairs">,
): Promise<void> {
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
          await other.run(`${FIND_STEPS_FIRST}; ${SKIP_TILE_CHECK}`);
          await other.runOnOwnThreads(`
            insert into pair_tiles
            select guess_id, answer_id, pattern_code from (\n${select}\n)
            where guess_id between ${i * step + 1} and ${(i + 1) * step}`);
        })
        .catch((error) => failures.push(error));
      progress.advance();
    });
    if (failures.length > 0) throw failures[0];
  });
  await db.run(`set threads = ${threads}`);
}

export async function run(build: Build<"pairs">): Promise<void> {
  const { db, facts, models, settings } = build;
  const [length, guesses, answers] = [facts.length, facts.guesses, facts.answers].map(Number);
  const pairs = guesses * answers;
  if (pairs > settings.maxPairs) {
    throw new UserError(
      `${counted(guesses, "guess", "guesses")} × ${counted(answers, "answer")} make ${grouped(pairs)} pairs, ` +
        `and the limit is ${grouped(settings.maxPairs)}. Choose fewer with --answers, or raise --max-pairs.`,
    );
  }

  await models.make("pair_tiles", async (relation, select) => {
    await db.run(`create table ${relation} ${perPosition(COLUMNS, length)}`);
    await insertPairs(select, guesses, answers, build);
    return "table";
  });
  await models.make("pairs", async (relation, select) => {
    await db.run(`create view ${relation} as\n${select}`);
    return "view";
  });
  build.reporter.note(`  ${counted(pairs, "pair")}`);
}
