// A rebuild never loses what the user put into the warehouse.
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { query, runPipeline } from "../../pipeline/index.ts";
import { Database, using } from "../../pipeline/warehouse/database.ts";
import { guesswork, launchUntil, refusal, root, start } from "../support/cli.ts";
import { built, edit, scalar, smallProject, warehouseIn } from "../support/project.ts";

const ingested = () => built({ until: "ingest" }, smallProject());

test.each([
  ["create table games as select 42 as n", "games", "table"],
  ['create view "Openers" as select 42 as n', "openers", "view"],
])("after `%s`, a build keeps it, or refuses by name", async (sql, name, kind) => {
  const dir = await ingested();
  await edit(dir, sql);
  await runPipeline({ dir, until: "rank" });
  const [rename] = (await refusal(dir, "pipeline")).match(new RegExp(`alter ${kind} ${name} rename.*`));
  await edit(dir, rename);
  await runPipeline({ dir, until: "solve" });
  expect(await scalar(dir, `from my_${name}`)).toBe(42);
});

test.each([
  "create or replace table rejected as select 42 as n",
  "alter table words add column n integer default 42",
])("after `%s`, the table is the user's", async (sql) => {
  const dir = await ingested();
  await edit(dir, sql);
  await expect(runPipeline({ dir, until: "ingest", force: true })).rejects.toThrow(
    /which you made or changed/,
  );
  expect(await scalar(dir, `select max(n) from ${/words|rejected/.exec(sql)}`)).toBe(42);
});

test("the user's tables and schemas may have the names of the build's steps", async () => {
  const dir = await ingested();
  await edit(
    dir,
    "create schema staging; create table staging.words as select 42 as n; create schema steps; create table patterns as select 7",
  );
  await runPipeline({ dir, force: true, until: "rank" });
  expect(await scalar(dir, "from staging.words")).toBe(42);
});

describe("a writer", () => {
  test.each([
    ["the command", (dir) => refusal(dir, "pipeline --until rank")],
    ["the library in the same process", (dir) => runPipeline({ dir, until: "rank" }).catch(String)],
    [
      "the library, after a query has cost it its lock,",
      (dir) =>
        query("select 1", { dir })
          .then(() => runPipeline({ dir, until: "rank" }))
          .catch(String),
    ],
  ])("that is there first makes %s refuse, and loses nothing", async (_, build) => {
    const dir = await ingested();
    await using(Database.open(warehouseIn(dir)), async (db) => {
      expect(await build(dir)).toMatch(/open for writing.*duckdb -readonly/);
      await db.run("create table mine as select 42 as n");
    });
    expect(await scalar(dir, "from mine")).toBe(42);
  });

  async function duringBuild(dir, work) {
    const { child, ended } = await launchUntil(dir, "pipeline --until rank", "pairs: running");
    child.kill("SIGSTOP");
    await work().finally(() => child.kill("SIGCONT"));
    return ended;
  }

  test("is kept out until the build has published", async () => {
    const dir = await ingested();
    const write = () => edit(dir, "create table mine as select 42 as n");
    expect(await duringBuild(dir, () => expect(write()).rejects.toThrow(/lock/))).toMatchObject({
      status: 0,
    });
    await write();
  });

  test("that creates the file during the first build keeps it", async () => {
    const dir = smallProject();
    const { status, stderr } = await duringBuild(dir, () => edit(dir, "create table mine as select 42 as n"));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Another program created/)]);
    await edit(dir, "from mine");
  });

  test("that died before its checkpoint has its log taken in", async () => {
    const dir = await ingested();
    const script = `import { DuckDBInstance } from "@duckdb/node-api";
      const db = await (await DuckDBInstance.create(process.argv[1])).connect();
      await db.run("create table mine as select 42 as n");
      process.kill(process.pid, "SIGKILL");`;
    await start(root, process.execPath, ["--input-type=module", "-e", script, warehouseIn(dir)]).ended;
    expect(existsSync(`${warehouseIn(dir)}.wal`)).toBe(true);
    await guesswork(dir, "pipeline --until rank");
    expect([existsSync(`${warehouseIn(dir)}.wal`), await scalar(dir, "from mine")]).toEqual([false, 42]);
  });
});
