// The user's own models, in the folder models/.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { rank, runPipeline } from "../../pipeline/index.ts";
import { hashFile } from "../../pipeline/support/node/hash.ts";
import { parquet } from "../sources/files.ts";
import { guesswork, launchUntil, refusal, rows } from "../support/cli.ts";
import {
  edit,
  listener,
  reportFile,
  reportHashes,
  scalar,
  select,
  warehouseIn,
  withSmallBuild,
  withSmallRankings,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const add = (dir, files) => cpSync(scratch(files), join(dir, "models"), { recursive: true });

/** What the build says that it runs or drops. */
async function work(dir, options = { until: "rank" }) {
  const { reporter, text } = listener();
  await runPipeline({ dir, reporter, ...options });
  return text().match(/^\S+(: running.*|: dropped| has not run.*)/gm) ?? [];
}

test("models are built in order, and each runs again only when it or its inputs have changed", async () => {
  const dir = await withSmallRankings();
  add(dir, {
    "a_best.sql":
      "with Bonus as (from BONUS) select word, strength + points as score from rankings join bonus using (word);\n-- done",
    "bonus.csv": "word;points\ncrane;0,5\nhouse;9\n",
    "more/tiles.sql":
      "\ufeff-- The tiles.\r\n/* Of each word. */\r\n-- seen: Its colours\r\nselect [{{ l#, }}] as tiles, colour(word, 'crane') as seen from words",
    "left.sql":
      "select count(*) as n from words_left('') cross join 'raw/one.csv' cross join read_csv('models/raw/one.csv')",
    "greens.sql": "select max(strength) as most from pairs -- getvariable('nope')",
    "late.sql": "from difficulty",
    "raw/one.csv": "a\n1\n",
    "made.parquet": readFileSync(await parquet("select 7 as n")),
    "audits/positive.sql": "from a_best where score < 0",
    ".#lock.sql": "nonsense",
  });
  const waiting = "models/late.sql has not run, since difficulty comes only with the solve stage.";
  expect((await work(dir)).map((line) => line.replace(/^models\/|: running \(not built yet\)/g, ""))).toEqual(
    [
      ...["bonus.csv", "made.parquet", "greens.sql", "left.sql", "more/tiles.sql"],
      "a_best.sql",
      "audits/positive.sql",
      waiting.slice(7),
    ],
  );
  expect(await select(dir, 'select n from "left" union all from made')).toEqual([{ n: 50 }, { n: 7 }]);
  expect(await scalar(dir, "select comment from duckdb_tables() where table_name = 'tiles'")).toBe(
    "The tiles. Of each word.",
  );
  expect(await scalar(dir, "select comment from duckdb_columns() where column_name = 'seen'")).toBe(
    "Its colours",
  );
  expect((await guesswork(dir, "sql --model TILES")).stdout).toContain("l1,  l2,");

  const state = await hashFile(warehouseIn(dir));
  expect([await work(dir), await hashFile(warehouseIn(dir))]).toEqual([[waiting], state]);

  // Other text with the same rows disturbs nothing that reads them.
  add(dir, { "bonus.csv": "word,points\ncrane,0.5\nhouse,9\n", "raw/one.csv": "a\n1\n2\n" });
  rmSync(join(dir, "models/late.sql"));
  rmSync(join(dir, "models/made.parquet"));
  expect(await work(dir)).toEqual([
    "made: dropped",
    "models/bonus.csv: running (its file changed)",
    "models/left.sql: running (models/raw/one.csv changed)",
  ]);
  await expect(select(dir, "from made")).rejects.toThrow(/does not exist/);
  expect(await work(dir, { until: "rank", greenWeight: 3 })).toEqual([
    "models/greens.sql: running (pairs changed)",
    "rank: running (--green-weight changed)",
    "models/a_best.sql: running (rankings changed)",
    "models/audits/positive.sql: running (a_best changed)",
  ]);
  expect(await scalar(dir, "from greens")).toBe(15);

  // Without its input, a model's table would be out of date.
  await work(dir, { until: "pairs", greenWeight: 4 });
  await expect(select(dir, "from a_best")).rejects.toThrow(/does not exist/);
});

test("rank --by takes a model, with the usual filters, and a table made by hand is followed", async () => {
  const dir = await withSmallRankings();
  await edit(
    dir,
    "create table mine as from (values ('CRANE', 1), ('house', 3), ('zzzzz', 2), ('catch', null)) as t (word, points)",
  );
  add(dir, {
    "my-score.sql": "select points as Score, word, 'x' as prior from mine",
    "plain.sql": "select 1 as word",
  });
  await work(dir);
  expect(await rank({ dir, by: "My-Score" })).toEqual(
    [
      [1, "house", 3],
      [2, "zzzzz", 2],
      [3, "crane", 1],
      [null, "catch", null],
    ].map(([rank, word, score]) => ({ rank, word, score, prior: "x" })),
  );
  expect(
    await rows(dir, [
      "rank",
      "--by",
      "my-score",
      "--familiar",
      "--where",
      "l1 = 'c' and entropy > 0 and prior = 'x'",
      "--word",
      "crane",
      "house",
    ]),
  ).toMatchObject([{ rank: 3 }]);
  expect(await refusal(dir, "rank --by plain")).toMatch(
    /needs a column named word, and one of numbers named score/,
  );
  expect(await refusal(dir, "rank --by mine")).toMatch(
    /a model that the pipeline has built \(my-score and plain\)/,
  );

  await edit(dir, "update mine set points = 9 where word = 'CRANE'");
  expect(await work(dir)).toEqual(["models/my-score.sql: running (mine changed)"]);
  await edit(dir, "update plain set word = 2");
  await expect(work(dir)).rejects.toThrow(/rows of plain were edited/);
  expect(await work(dir, { until: "rank", replace: true })).toEqual([
    "models/plain.sql: running (its table was edited)",
  ]);
});

test("only a model that says so is published, for as long as it does, and no stage runs for that", async () => {
  const dir = await withSmallBuild();
  const before = reportHashes(dir);
  add(dir, {
    "open.sql": "-- export\nselect '=1' as a",
    "secret.sql": "/*\n-- export\n*/ select '\n-- export\n' as hunter2 -- export",
  });
  expect(await work(dir, {})).toHaveLength(2);
  expect(reportFile(dir, "open.csv")).toBe("a\n'=1\n");
  const { "manifest.json": _, ...hashes } = reportHashes(dir);
  expect(hashes).toEqual({
    ...before,
    "manifest.json": undefined,
    "open.csv": expect.any(String),
    "open.parquet": expect.any(String),
  });
  expect(
    Object.fromEntries(
      JSON.parse(reportFile(dir, "manifest.json")).files.map(({ name, sha256 }) => [name, sha256]),
    ),
  ).toEqual(hashes);

  rmSync(join(dir, "reports/open.csv"));
  expect([await work(dir, {}), reportFile(dir, "open.csv")]).toEqual([[], "a\n'=1\n"]);
  add(dir, { "open.sql": "select 1 as a" });
  expect(await work(dir)).toEqual(["models/open.sql: running (its file changed)"]);
  expect([await work(dir, {}), reportHashes(dir)]).toEqual([[], before]);
});

describe("a wrong model stops the build, and changes nothing", () => {
  const dir = scratch({ "secret.csv": "a\nhunter2\n" });
  beforeAll(async () => {
    await withSmallRankings(dir);
    await edit(
      dir,
      `create table mine as select 1; create view seen as from '${join(dir, "secret.csv")}'; create macro hidden() as 1`,
    );
  });

  async function refusalOf(files, prepare = () => {}) {
    rmSync(join(dir, "models"), { recursive: true, force: true });
    add(dir, typeof files === "string" ? { "m.sql": files } : files);
    prepare();
    const state = [await hashFile(warehouseIn(dir)), readdirSync(dir)];
    const message = await refusal(dir, "pipeline --until rank");
    expect([await hashFile(warehouseIn(dir)), readdirSync(dir)]).toEqual(state);
    expect(message).not.toContain("hunter2");
    return message;
  }

  test.each([
    ["-- é\nselect 'é😀',\nfrom words wher x y", /m.sql, line 3: There is a syntax error at or near "x"/],
    ["select\n{{ l#,\n}}\nwrod from words", /m.sql, line 4: Binder Error: .*"wrod"/],
    ["-- A.\nselect error('no ' || word) from words", /m.sql, line 2: .*no \w+/],
    ["select 'é' from\nwrods", /m.sql, line 2: There is no table wrods/],
    ["select ';'; -- ;\n\nselect 2", /m.sql, line 3: This is a second statement/],
    ["select 1;\ndrop table words", /m.sql, line 2: This is a second statement/],
    ["\ncopy words to 'out.csv'", /m.sql, line 2: This is not a SELECT/],
    ["-- Later.", /There is no query/],
    ["from {{ ref('words') }}", /without ref\(\)/],
    ["select getvariable( 'home' )", /no variable home/],
    [
      { "a.sql": "from b", "b.sql": "select 1\nfrom a" },
      /b.sql, line 2: This makes a cycle: a reads b reads a/,
    ],
    [{ "Words.sql": "select 1" }, /name words is Guesswork's own/],
    [{ "entropy.csv": "a\n1" }, /name entropy is Guesswork's own/],
    [{ "mine.sql": "select 2" }, /a table mine that you made or changed by hand/],
    [{ "a.sql": "select 1", "a.csv": "a\n1" }, /a.sql: models\/a.csv has the same name/],
    [
      { "audits/few.sql": "select word from words order by word;" },
      /few.sql found 6\d wrong rows.*first 10:\n\nword\n-----\n\w{5}\n/s,
    ],
    ["from 'secret.csv'", /no such file in models/],
    ["from read_text('../secret.csv')", /no such file in models/],
    ["from read_csv('sec' || 'ret.csv')", /as plain text/],
    ["from query('from words')", /cannot call query/],
    ["from enable_logging(storage = 'file', storage_path = 'models/log')", /cannot call enable_logging/],
    ["from seen", /the view seen by hand/],
    ["select hidden()", /the macro hidden by hand/],
  ])("%j", async (files, message) => expect(await refusalOf(files)).toMatch(message));

  test("a link out of the folder", async () => {
    const link = () => symlinkSync(join(dir, "secret.csv"), join(dir, "models/inside.csv"));
    expect(await refusalOf("select 1", link)).toMatch(/inside.csv is a link to no file in models/);
  });
});

test("a kill in the middle of a model leaves the last warehouse, and the next build goes on", async () => {
  const dir = await withSmallRankings();
  add(dir, {
    "a.sql": "select 1 as n",
    "endless.sql": "select max(hash(range)) from range(1e15::bigint), a",
  });
  const state = await hashFile(warehouseIn(dir));
  const { child, ended } = await launchUntil(dir, "pipeline --until rank", "endless.sql: running");
  child.kill("SIGKILL");
  await ended;
  expect(await hashFile(warehouseIn(dir))).toBe(state);
  writeFileSync(join(dir, "models/endless.sql"), "from a");
  expect(await work(dir)).toHaveLength(2);
  expect(existsSync(join(dir, "data/.build"))).toBe(false);
});
