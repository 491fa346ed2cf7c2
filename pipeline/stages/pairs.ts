import pLimit from "p-limit";
import { UserError } from "../errors.ts";
import { withProgress } from "../reporter.ts";
import { counted, grouped } from "../text.ts";
import type { Facts } from "../warehouse/build-info.ts";
import { type Build, modelsFor } from "./stage.ts";

/** Large enough to fill whole row groups, which go straight to the file; small enough to share out. */
const PAIRS_PER_INSERT = 4_000_000;

/** DuckDB runs a cross join of two small tables on one thread, so each connection takes some guesses. */
async function insertPairs(select: string, guesses: number, answers: number, build: Build): Promise<void> {
  const { db, threads, reporter } = build;
  const inserts = Math.ceil((guesses * answers) / PAIRS_PER_INSERT);
  const step = Math.ceil(guesses / inserts);
  const limit = pLimit(threads);
  // Each caller then runs its own insert. With a shared worker, it would spin while it waits.
  await db.run("set threads = 1");
  await withProgress(reporter, "pairs", inserts, async (progress) => {
    const failures: unknown[] = [];
    // All inserts end before a failure is raised, since the database is closed after it.
    await limit.map(Array.from({ length: inserts }), async (_, i) => {
      if (failures.length > 0) return;
      await db
        .alongside(async (other) => {
          await other.setVariables({ first_guess: i * step + 1, last_guess: (i + 1) * step });
          await other.run(`insert into pair_tiles\n${select}`);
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
  await models.stage("staging/answer_tiles");

  // An empty range of guesses makes the table. Its tiles are stored, because DuckDB binds and checks
  // generated columns for every chunk inserted, which costs more than storing them.
  await db.setVariables({ first_guess: 1, last_guess: 0 });
  await models.table("marts/pair_tiles");
  await insertPairs(models.sql("marts/pair_tiles"), guesses, answers, build);
  await db.run("drop table staging.answer_tiles");
  await models.view("marts/pairs");

  await models.audit("audits/pairs_are_complete");
  await models.audit("audits/all_green_is_equal");
  build.reporter.note(`  ${counted(pairs, "pair")}`);
  return {};
}
