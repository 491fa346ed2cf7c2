// The SQL models: what they declare, what `sql --model` prints, and what the audits catch.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { lineageOf, modelsOf } from "../../pipeline/stages/graph.ts";
import { factsFor } from "../../pipeline/stages/ingredients.ts";
import { STAGES } from "../../pipeline/stages/list.ts";
import { Database, using } from "../../pipeline/warehouse/database.ts";
import { readFacts } from "../../pipeline/warehouse/facts.ts";
import { ModelBuilder } from "../../pipeline/warehouse/model-builder.ts";
import { allModels, isMacro, modelNamed, queryOf, selectOf } from "../../pipeline/warehouse/models.ts";
import { readWarehouse } from "../../pipeline/warehouse/open.ts";
import { referencesIn } from "../../pipeline/warehouse/parser.ts";
import { guesswork, refusal } from "../support/cli.ts";
import { testNeeding } from "../support/programs.ts";
import { builtFrom, smallProject, warehouseIn, withSmallBuild } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const dir = smallProject();
beforeAll(() => withSmallBuild(dir));

const TABLES = allModels().filter(({ kind }) => kind === "marts" || kind === "reports");

test("each model declares just the tables that DuckDB's parser finds in it", () =>
  readWarehouse(warehouseIn(dir), {}, async (db, facts) => {
    for (const model of allModels()) {
      // The parser takes only queries, so it gets a macro's body.
      const query = selectOf(model, facts).replace(/^create macro .*? as (table)?/m, (_, table) =>
        table ? "" : "select ",
      );
      const references = await referencesIn(db, query);
      const read = new Set(
        references.flatMap(({ kind, name }) => (kind === "table" || isMacro(name) ? name : [])),
      );
      expect([...read].sort(), model.name).toEqual([...model.inputs, ...model.loaded].sort());
    }
  }));

test("the stages that each builds on follow from the models, and no model is left unused", () => {
  expect(
    Object.fromEntries(
      STAGES.map((stage) => [
        stage.name,
        lineageOf(stage)
          .map(({ name }) => name)
          .join(" "),
      ]),
    ),
  ).toEqual({
    ingest: "",
    pairs: "ingest",
    rank: "ingest pairs",
    simulate: "ingest pairs rank",
    solve: "ingest pairs rank",
    report: "ingest pairs rank simulate solve",
  });
  const used = STAGES.flatMap(modelsOf);
  expect(
    allModels()
      .filter((model) => !used.includes(model))
      .map(({ name }) => name),
  ).toEqual(["best_words", "build_info"]);
});

test("a stage cannot read an option that its fingerprint does not cover", async () => {
  const facts = await readWarehouse(warehouseIn(dir), {}, async (_, facts) => facts);
  const ofPairs = factsFor(STAGES[1], facts, {});
  expect([ofPairs["option.rule"], ofPairs["option.seed"]]).toEqual(["wordle", undefined]);
  expect(() => selectOf(modelNamed("rankings"), ofPairs)).toThrow(/reads green_weight/);
});

describe("sql --model", () => {
  /** The number of rows that only one side has, and then the query's columns beside the table's. */
  const comparison = (name, sql) => `
    create or replace temp table printed as ${sql}
    select count(*) from ((from printed except all from ${name}) union all (from ${name} except all from printed));
    select (select list((column_name, column_type)) from (describe printed)) = (select list((column_name, column_type)) from (describe ${name}));`;

  testNeeding("duckdb", "every table's SQL gives its rows in the stock command line", async (duckdb) => {
    const odd = {
      rule: "naive",
      greenWeight: 0.3,
      answerWeights: "prior",
      prior: "frequency",
      answers: "top:8",
    };
    const other = await builtFrom(
      "assess sasses banana cabana bandit pundit dipped tipped ripped sipped".split(" "),
      odd,
    );
    for (const project of [dir, other]) {
      const queries = await readWarehouse(warehouseIn(project), {}, async (_, facts) =>
        TABLES.filter(({ loaded }) => loaded.length === 0).map((model) =>
          comparison(model.name, `${queryOf(model, facts)};`),
        ),
      );
      const { stdout, stderr } = spawnSync(duckdb, ["-readonly", "-csv", "-noheader", warehouseIn(project)], {
        input: queries.join("\n"),
      });
      expect(queries.length).toBeGreaterThan(10);
      expect(String(stdout), String(stderr)).toBe("0\ntrue\n".repeat(queries.length));
    }
  });

  test.each([
    ["rankings", ""],
    ["games", "worked out by the pipeline's TypeScript"],
  ])("prints what gives %s, row for row", async (name, warning) => {
    const { stdout, stderr } = await guesswork(dir, `sql --model ${name} --quiet`);
    expect(stdout).not.toMatch(/getvariable|\{\{/);
    expect(stderr).toContain(warning);
    const rowsOf = async (sql) => (await guesswork(dir, "sql --format csv", sql)).stdout;
    expect(await rowsOf(stdout)).toBe(await rowsOf(`from ${name}`));
  });

  test("names the models, where it is given another", async () => {
    expect(await refusal(dir, "sql --model ranks")).toMatch(/no model "ranks".*rankings/);
  });
});

test.each([
  ["pairs_are_complete", "delete from pair_tiles where guess_id = 3 and answer_id = 3"],
  ["all_green_is_equal", "update pair_tiles set pattern_code = 242 where guess_id = 3"],
  [
    "tiles_follow_rule",
    "update pair_tiles set pattern_code = pattern_code - 1 where t1 = 1 and guess_id = 3",
  ],
  ["words_are_sound", "update words set prior = 0 where word_id = 1"],
  ["groups_cover_answers", "delete from pattern_groups where pattern = 'GGGGG'"],
  ["scores_are_complete", "delete from opener_scores where mode = 'hard' and word = 'crane'"],
  ["greens_match_letters", "update rankings set mean_greens = mean_greens + 0.01"],
])("the audit %s fails after: %s", async (audit, damage) => {
  const copy = scratch();
  cpSync(dir, copy, { recursive: true });
  await using(Database.open(warehouseIn(copy)), async (db) =>
    ModelBuilder.run(db, await readFacts(db), { makes: [], reads: [] }, async (models) => {
      await models.audit(modelNamed(audit));
      await db.run(damage);
      await expect(models.audit(modelNamed(audit))).rejects.toThrow(/audit \w+ failed/);
    }),
  );
});
