import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tableFromIPC } from "apache-arrow";
import { beforeAll, describe, expect, test } from "vitest";
import { query, UserError } from "../../pipeline/index.ts";
import { guesswork, launch, launchAfter, refusal, rows } from "../support/cli.ts";
import { testNeeding } from "../support/programs.ts";
import { built, select, smallProject, warehouseIn, withSmallRankings } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const dir = smallProject({ "query.sql": "\ufeff-- a comment\r\nselect 1 as n;\r\n" });
beforeAll(() => withSmallRankings(dir));

const sql = async (text, ...flags) => (await guesswork(dir, ["sql", text, ...flags])).stdout;

describe("awkward text", () => {
  const TEXT = '=1+1,"<b>|\x1b[2J';
  const QUERY = `select '${TEXT}' as text, -2::bigint as n, 0.5::double as x, null::integer as gap`;
  const ROW = { text: TEXT, n: -2, x: 0.5, gap: null };

  test.each([
    [
      "table",
      'text                  n         x  gap\n-------------------  --  --------  ---\n=1+1,"<b>|\\u001b[2J  -2  0.500000\n',
    ],
    ["csv", `text,n,x,gap\n"'=1+1,""<b>|\x1b[2J",-2,0.5,\n`],
    [
      "markdown",
      '| text | n | x | gap |\n| --- | ---: | ---: | ---: |\n| =1+1,"&lt;b&gt;\\|\\\\u001b\\[2J | -2 | 0.500000 |  |\n',
    ],
  ])("stays text in %s", async (format, expected) => {
    expect(await sql(QUERY, "--format", format)).toBe(expected);
  });

  test("is exact in JSON", async () => {
    expect(await rows(dir, ["sql", QUERY])).toEqual([ROW]);
  });

  test.each(["arrow", "parquet"])("is exact in %s, in a file and on stdout", async (format) => {
    const [saved, piped] = [join(dir, `saved.${format}`), join(dir, `piped.${format}`)];
    await sql(QUERY, "--output", saved);
    writeFileSync(piped, (await guesswork(dir, ["sql", QUERY, "--format", format])).bytes);
    for (const file of [saved, piped]) {
      if (format === "parquet") expect(await select(dir, `from '${file}'`)).toEqual([ROW]);
      else expect(tableFromIPC(readFileSync(file)).get(0).toJSON()).toEqual({ ...ROW, n: -2n });
    }
  });
});

test("a query comes from an argument, a file or stdin, and the last statement is printed", async () => {
  const expected = "n\n1\n";
  expect(
    await sql("create temp table t as select ';' as s; select length(s) as n from t;", "--format", "csv"),
  ).toBe(expected);
  expect((await guesswork(dir, "sql --file query.sql --format csv")).stdout).toBe(expected);
  expect((await guesswork(dir, "sql --format csv", "select 1 as n")).stdout).toBe(expected);
});

test.each([
  ["select sum(9007199254740993) as n", "9007199254740993"],
  ["pivot (select 'n' as name) on name using count(*)", "1"],
])("Parquet holds the result of: %s", async (text, n) => {
  await sql(text, "--output", "exact.parquet");
  expect(await sql("select n, typeof(n) as type from 'exact.parquet'", "--format", "csv")).toBe(
    `n,type\n${n},BIGINT\n`,
  );
});

test("an empty result keeps its columns", async () => {
  const empty = "select word from words where false";
  expect([await sql(empty, "--format", "csv"), await sql(empty, "--format", "json")]).toEqual([
    "word\n",
    "[]\n",
  ]);
  expect((await query(empty, { dir })).schema.names).toEqual(["word"]);
});

test("a result too large to hold streams, and stops when its reader does", async () => {
  const { child, ended } = launch(dir, ["sql", "from range(100000000000)", "--format", "csv"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(/^range\n/) });
});

test("a query that fails half way fails the command, and leaves the old file", async () => {
  const failing = "select if(range < 900000, range, error('out of luck')) from range(1000000)";
  writeFileSync(join(dir, "kept.csv"), "old");
  expect(await refusal(dir, ["sql", failing, "--output", "kept.csv"])).toMatch(/out of luck/);
  expect(readFileSync(join(dir, "kept.csv"), "utf8")).toBe("old");
});

test("the warehouse is read-only", async () => {
  expect(await refusal(dir, ["sql", "delete from words"])).toMatch(/read-only/);
});

test("the library gives a typed Arrow table, and a UserError for a wrong query", async () => {
  const table = await query(
    "select guess, greens, strength, [t1] as tiles, sum(t2) over () as total from pairs",
    { dir },
  );
  expect(table.numRows).toBe(62 * 50);
  expect(table.schema.fields.map(({ type }) => String(type))).toEqual([
    "Utf8",
    "Int32",
    "Float64",
    "List<Int32>",
    "Int64",
  ]);
  await expect(query("from nowhere", { dir })).rejects.toThrow(UserError);
});

test.each(["select md5(word) as checksum, wrod from words", "select error('Corrupt database file')"])(
  "a wrong query does not make the warehouse damaged: %s",
  async (text) => expect(await refusal(dir, ["sql", text])).not.toMatch(/damaged|delete/),
);

test("a row without field names keeps all its fields, at any depth", async () => {
  const text = "select row(1, 2, 3) as flat, [row('a', row(4, 5))] as deep";
  const expected = [{ flat: { v1: 1, v2: 2, v3: 3 }, deep: [{ v1: "a", v2: { v1: 4, v2: 5 } }] }];
  expect(await rows(dir, ["sql", text])).toEqual(expected);
  expect(JSON.parse(JSON.stringify((await query(text, { dir })).toArray()))).toEqual(expected);
});

test("times arrive in Arrow as times, to the last digit", async () => {
  const moments =
    "from range(3000) select 1110000000000001 + range * 987654321 as n, make_timestamp(n) as moment";
  const table = await query(moments, { dir });
  const ticks = (name) =>
    table.getChild(name).data.flatMap(({ values, length }) => [...values.slice(0, length)]);
  expect(ticks("moment")).toEqual(ticks("n"));

  const kinds = await query(
    `select now(), t::timestamp_s, t::timestamp_ms, t::timestamp_ns, t::time, t::date, [{moment: t}]
    from (select timestamp '2005-03-05 06:07:08' as t)`,
    { dir },
  );
  expect(kinds.schema.fields.map(({ type }) => String(type))).toEqual([
    "Timestamp<MICROSECOND, UTC>",
    "Timestamp<SECOND>",
    "Timestamp<MILLISECOND>",
    "Timestamp<NANOSECOND>",
    "Time64<MICROSECOND>",
    "Date32<DAY>",
    "List<Struct<{moment:Timestamp<MICROSECOND>}>>",
  ]);
  const [, seconds, millis, nanos, time, date, list] = kinds.get(0).toArray();
  expect([seconds, millis, nanos, list.get(0).moment]).toEqual(
    Array(4).fill(Date.parse("2005-03-05T06:07:08Z")),
  );
  expect([time, date]).toEqual([22_028_000_000n, Date.parse("2005-03-05")]);
});

describe("--output", () => {
  test.each([
    ["sql", "from 'input.csv'"],
    ["sql", "set variable pattern = 'inp' || '*.csv'; from read_csv(getvariable('pattern'))"],
    ["rank", "--where", "word in (from 'input.csv')"],
  ])("does not replace a file that the query reads: %s %s", async (...call) => {
    writeFileSync(join(dir, "input.csv"), "word\r\ncrane\r\n");
    expect(await refusal(dir, [...call, "--output", "input.csv"])).toMatch(/input\.csv is an input/);
    expect(readFileSync(join(dir, "input.csv"), "utf8")).toBe("word\r\ncrane\r\n");
  });

  test("takes ~ for the home folder", async () => {
    const home = scratch();
    await launchAfter(
      `process.env.HOME = process.env.USERPROFILE = ${JSON.stringify(home)}`,
      dir,
      "rank --output=~/x.parquet",
    );
    expect(readdirSync(home)).toEqual(["x.parquet"]);
  });

  test("leaves no draft after Ctrl-C", async () => {
    const folder = scratch();
    const { child, ended } = launch(dir, [
      "sql",
      "from range(100000000000)",
      "--output",
      join(folder, "x.csv"),
    ]);
    while (readdirSync(folder).length === 0) await setTimeout(10);
    child.kill("SIGINT");
    expect([(await ended).signal, readdirSync(folder)]).toEqual(["SIGINT", []]);
  });
});

describe("rank", () => {
  test.each([
    ["weighted-strength", "weighted_strength desc"],
    ["strength", "strength desc"],
    ["entropy", "entropy desc"],
    ["remaining", "expected_remaining"],
    ["minimax", "worst_case"],
    ["groups", "group_count desc"],
  ])("--by %s orders by %s", async (by, order) => {
    const plain = `select row_number() over (order by ${order}, is_answer desc, word) as rank, word from rankings order by rank limit 9`;
    expect(await rows(dir, `rank --by ${by} --top 9`)).toMatchObject(await select(dir, plain));
  });

  test("a word keeps its rank among all words under a filter", async () => {
    const expected = await select(
      dir,
      "select entropy_rank as rank, word from rankings where word = 'queen'",
    );
    expect(await rows(dir, "rank --by entropy --word QUEEN")).toMatchObject(expected);
    expect(await rows(dir, "rank --by entropy --where l1='q'")).toMatchObject(expected);
  });

  test("--green-weight gives what a build with that weight does", async () => {
    const other = await built({ until: "rank", greenWeight: 7 }, smallProject());
    expect(await rows(dir, "rank --green-weight 7")).toEqual(await rows(other, "rank"));
  });
});

testNeeding("duckdb", "the stock DuckDB command line reads pairs and rankings", (duckdb) => {
  const text =
    "select pattern, worst_case > 1 from pairs join rankings on word = guess where word = 'geese' and answer = 'those'";
  expect(
    String(spawnSync(duckdb, ["-readonly", "-csv", "-noheader", warehouseIn(dir), text]).stdout).trim(),
  ).toBe("BBBGG,true");
});
