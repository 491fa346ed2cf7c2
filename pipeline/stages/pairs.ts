import pLimit from "p-limit";
import { optionText, UserError } from "../support/errors.ts";
import { withProgress } from "../support/reporter.ts";
import { counted, grouped } from "../support/text.ts";
import type { Database } from "../warehouse/database.ts";
import { FIND_STEPS_FIRST, type ModelBuilder } from "../warehouse/model-builder.ts";
import type { Build } from "./stage.ts";

/** DuckDB's unit of work. With this many guesses to an insert, each unit is full and has a single answer. */
const GUESSES_PER_INSERT = 2048;
/** Enough to fill whole row groups, which go straight to the file; few enough to share out. */
const ANSWERS_PER_INSERT = 1260;

// Storing a value costs more than computing it, so the tiles are generated from one stored code.
// Their type is inferred: declaring it adds a cast that DuckDB binds anew for every chunk inserted.
const columnsFor = (length: number): string => `(
    guess_id integer using compression bitpacking,
    answer_id integer using compression rle,
    pattern_code integer using compression bitpacking,
    ${Array.from({ length }, (_, i) => `t${i + 1} generated always as (mod(pattern_code // ${3 ** i}, 3))`)}
  )`;

// DuckDB binds and runs each generated column for every chunk inserted, only to see that it does not
// fail. That doubles the time, and these cannot fail. So an inserting connection shadows `mod` with a
// constant. The macro ends with the connection, and readers get the real function.
const SKIP_TILE_CHECK = "create temp macro mod(dividend, divisor) as 0";

/** Conditions that cut all pairs into blocks. */
async function blocksOf(db: Database, guesses: number): Promise<string[]> {
  const ranges = await db.rows<{ first: number; last: number }>(`
    select min(word_id) as first, max(word_id) as last
    from (select word_id, row_number() over (order by word_id) - 1 as place from words where is_answer)
    group by place // ${ANSWERS_PER_INSERT}
    order by first`);
  return Array.from({ length: Math.ceil(guesses / GUESSES_PER_INSERT) }).flatMap((_, band) =>
    ranges.map(
      ({ first, last }) =>
        `guess_id between ${band * GUESSES_PER_INSERT + 1} and ${(band + 1) * GUESSES_PER_INSERT}
        and answer_id between ${first} and ${last}`,
    ),
  );
}

/** DuckDB runs a cross join of two small tables on one thread, so each connection takes some blocks. */
async function insertPairs(
  select: string,
  { db, facts }: ModelBuilder,
  { threads, reporter }: Build<"pairs">,
): Promise<void> {
  const blocks = await blocksOf(db, facts.guesses);
  const limit = pLimit(threads);
  // DuckDB counts its caller as one, and this caller only waits.
  await db.run(`set threads = ${threads + 1}`);
  await withProgress(reporter, "pairs", blocks.length, async (progress) => {
    const failures: unknown[] = [];
    // All inserts end before a failure is raised, since the database is closed after it.
    await limit.map(blocks, async (block) => {
      if (failures.length > 0) return;
      await db
        .alongside(async (other) => {
          await other.run(`${FIND_STEPS_FIRST}; ${SKIP_TILE_CHECK}`);
          await other.runOnOwnThreads(`
            insert into pair_tiles
            select guess_id, answer_id, pattern_code from (\n${select}\n)
            where ${block}`);
        })
        .catch((error) => failures.push(error));
      progress.advance();
    });
    if (failures.length > 0) throw failures[0];
  });
  await db.run(`set threads = ${threads}`);
}

export async function run(build: Build<"pairs">, models: ModelBuilder): Promise<void> {
  const [{ db, facts }, { settings }] = [models, build];
  const { length, guesses, answers } = facts;
  const pairs = guesses * answers;
  if (pairs > settings.maxPairs) {
    throw new UserError(
      `${counted(guesses, "guess", "guesses")} × ${counted(answers, "answer")} make ${grouped(pairs)} pairs, ` +
        `and the limit is ${grouped(settings.maxPairs)}. Choose fewer with ${optionText("answers")}, or raise ${optionText("maxPairs")}.`,
    );
  }

  await models.make("pair_tiles", async (relation, select) => {
    await db.run(`create table ${relation} ${columnsFor(length)}`);
    await insertPairs(select, models, build);
    return "table";
  });
  await models.make("pairs", async (relation, select) => {
    await db.run(`create view ${relation} as\n${select}`);
    return "view";
  });
  build.reporter.note(`  ${counted(pairs, "pair")}`);
}
