import { beforeAll, expect, test } from "vitest";
import { query } from "../../pipeline/index.ts";
import { root, start } from "../support/cli.ts";
import { smallProject, warehouseIn, withSmallBuild } from "../support/project.ts";

const dir = smallProject();
beforeAll(() => withSmallBuild(dir));
const value = async (sql, ...params) => (await query(sql, { dir, params })).getChildAt(0).get(0);

test.each([[[null, "crane"]], [[0, 0.5]], [[]], [[null]], [[1, 2 ** 40]], [[[], [null, 1.5]]]])(
  "the array %j arrives whole",
  async (array) => expect(JSON.parse(await value("select to_json(?)::varchar", array))).toEqual(array),
);

test("an empty array holds no word, and a mixed one is refused", async () => {
  expect(await value("select count(*) from words where list_contains(?, word)", [])).toBe(0n);
  await expect(value("select ?", [1, "one"])).rejects.toThrow(/array of one of those kinds/);
});

test("a decimal arrives as its value, however wide its type", async () => {
  expect(await value("select sum(2.5 * word_id) from words")).toBe(4882.5);
  expect([...(await value("select [sum(-0.25)] from words"))]).toEqual([-15.5]);
  await expect(value("select 12345678901234567.89")).rejects.toThrow(/more digits.*DOUBLE or VARCHAR/);
});

test("a result that fails on its way to Arrow leaves the warehouse free", async () => {
  await expect(value("select (2::hugeint ** 70)::hugeint from range(1000000)")).rejects.toThrow(/64-bit/);
  const script = 'await (await import("@duckdb/node-api")).DuckDBInstance.create(process.argv[1]);';
  const writer = start(root, process.execPath, ["--input-type=module", "-e", script, warehouseIn(dir)]);
  expect(await writer.ended).toMatchObject({ status: 0, stderr: "" });
});
