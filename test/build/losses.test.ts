// A build loses nothing of the user's: not their game, their edits, their links or their permissions.
import { chmodSync, lstatSync, mkdirSync, readdirSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { query, rank, runPipeline, solve } from "../../pipeline/index.ts";
import { hashFile } from "../../pipeline/support/node/hash.ts";
import { digestOf } from "../../pipeline/warehouse/build/edits.ts";
import { Database, using } from "../../pipeline/warehouse/database.ts";
import { guesswork, launchAfter } from "../support/cli.ts";
import {
  built,
  edit,
  reportFile,
  scalar,
  smallProject,
  warehouseIn,
  withSmallBuild,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

describe("a run that leaves something out", () => {
  const files = { "a.txt": "crane\nslate\n", "b.txt": "house\nmouse\n" };
  const following = async (first) => {
    const dir = scratch(files);
    await guesswork(dir, `pipeline --until ingest ${first}`);
    return (second) => ({ dir, run: () => guesswork(dir, `pipeline --until ingest ${second}`.trim()) });
  };

  test.each([
    ["--dictionary a.txt", ""],
    ["--dictionary a.txt b.txt", "--dictionary a.txt"],
    ["--dictionary a.txt --answers b.txt", "--dictionary a.txt"],
    ["--dictionary a.txt --fold-accents", "--dictionary a.txt"],
  ])("after %s stops with %j, until it has --replace", async (first, second) => {
    const next = await following(first);
    const { dir, run } = next(second);
    const before = await hashFile(warehouseIn(dir));
    await expect(run()).rejects.toThrow(/The last build had.*guesswork pipeline .*a\.txt.*--replace/s);
    expect(await hashFile(warehouseIn(dir))).toBe(before);
    expect((await next(`--replace ${second}`).run()).stderr).toMatch(/ingest: running/);
  });

  test.each([
    ["--dictionary a.txt --locale en", "--dictionary b.txt"],
    ["--dictionary a.txt --seed 4 --green-weight 3", "--dictionary a.txt"],
  ])("after %s goes ahead with %s, and says so", async (first, second) => {
    expect((await (await following(first))(second).run()).stderr).toMatch(/The last build had/);
  });
});

describe("an edit to one of our tables", () => {
  test.each([
    ["words", "update words set is_answer = not is_answer where word = 'watch'"],
    ["opener_scores", "delete from opener_scores where word = 'crane'"],
  ])("stops the build and the commands, until --replace: %s", async (table, sql) => {
    const dir = await withSmallBuild();
    const rows = () => scalar(dir, `select md5(string_agg(${table}::varchar order by rowid)) from ${table}`);
    const made = await rows();
    await edit(dir, sql);
    for (const call of [runPipeline, solve, rank])
      await expect(call({ dir })).rejects.toThrow(
        new RegExp(`The rows of ${table} were edited.*replace`, "s"),
      );
    expect((await query(`from ${table}`, { dir })).numRows).toBeGreaterThan(0);
    expect(await rows()).not.toBe(made);
    await runPipeline({ dir, replace: true });
    expect(await rows()).toBe(made);
  });

  test("is noticed among the pairs", async () => {
    const dir = await withSmallBuild();
    await edit(
      dir,
      "update pair_tiles set pattern_code = pattern_code + 1 where guess_id = 3 and answer_id = (select max(answer_id) from pair_tiles)",
    );
    await expect(runPipeline({ dir })).rejects.toThrow(/The rows of pair_tiles were edited/);
  });

  test("is not seen where the user only added a table", async () => {
    const dir = await withSmallBuild();
    await edit(dir, "create table mine as from words");
    expect((await runPipeline({ dir })).stages.filter(({ ran }) => ran)).toEqual([]);
  });

  test("that adds an index stops only a build that would drop it", async () => {
    const dir = await built({ until: "ingest" }, smallProject());
    await edit(dir, "create index mine on words (word)");
    await runPipeline({ dir, until: "pairs" });
    await expect(runPipeline({ dir, until: "ingest", force: true })).rejects.toThrow(
      /words, and lose the index/,
    );
    expect(await scalar(dir, "select index_name from duckdb_indexes()")).toBe("mine");
    await runPipeline({ dir, until: "ingest", force: true, replace: true });
  });

  // If a new DuckDB hashes differently, every stored warehouse looks edited. Its format then needs a new version.
  test("is told by a digest that stays the same from release to release", () =>
    using(Database.open(join(scratch(), "guesswork.duckdb")), async (db) => {
      await db.run(
        "create table t as from (values ('señor', 0.1::double, 7, 7::bigint, true, null::varchar))",
      );
      expect(await digestOf(db, "t")).toBe("1 9145433291786496046");
    }));
});

test.skipIf(process.platform === "win32")("links stay links, and files keep their permissions", async () => {
  const dir = await withSmallBuild();
  const elsewhere = join(scratch(), "disk");
  mkdirSync(elsewhere);
  const links = { "data/guesswork.duckdb": "big.db", "reports/rankings.csv": "ranks.csv" };
  for (const [link, name] of Object.entries(links)) {
    renameSync(join(dir, link), join(elsewhere, name));
    symlinkSync(join(elsewhere, name), join(dir, link));
  }
  const files = [...Object.keys(links), "reports/index.html"].map((name) => join(dir, name));
  for (const file of files) chmodSync(file, 0o600);
  const before = reportFile(dir, "rankings.csv");

  await runPipeline({ dir, greenWeight: 4 });
  await guesswork(dir, "rank --output reports/index.html --format csv");
  expect(files.map((file) => [lstatSync(file).isSymbolicLink(), statSync(file).mode & 0o777])).toEqual([
    [true, 0o600],
    [true, 0o600],
    [false, 0o600],
  ]);
  expect(readdirSync(elsewhere)).toEqual(Object.values(links));
  expect(reportFile(dir, "rankings.csv")).not.toBe(before);
  expect(await scalar(dir, "select value from build_info where key = 'option.green-weight'")).toBe("4");
});

test("a rename that fails for a moment, as under a virus scanner, is tried again", async () => {
  const dir = smallProject();
  const scanner = `const { renameSync } = fs; let tries = 0; fs.renameSync = (from, to) => {
    if (++tries > 2) return renameSync(from, to);
    throw Object.assign(new Error("EPERM: operation not permitted, rename"), { code: "EPERM" }); }`;
  expect(await launchAfter(scanner, dir, "pipeline --until ingest")).toMatchObject({ status: 0 });
  expect(await scalar(dir, "select count(*) from words")).toBe(62);
});
