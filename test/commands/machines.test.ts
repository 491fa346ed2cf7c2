// Machines with many cores or little memory, and games that are too large for any.
import { beforeAll, describe, expect, test } from "vitest";
import { coreQuota } from "../../pipeline/support/node/machine.ts";
import { CLI, launchAfter, rows, start } from "../support/cli.ts";
import { withDefaultWords } from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

describe("on the default lists", () => {
  const dir = scratch();
  beforeAll(() => withDefaultWords(dir));

  test("a search on more threads than fit gives the same total", async () => {
    const call = "solve --opener crane --width 2 --fresh --threads";
    expect(await rows(dir, `${call} 96`)).toEqual(await rows(dir, `${call} 1`));
  });

  test("a container's memory limit caps DuckDB's memory and threads", async () => {
    const settings =
      "select current_setting('threads') as threads, current_setting('memory_limit') as memory";
    const small = "os.availableParallelism = () => 64; process.constrainedMemory = () => 800 * 2 ** 20";
    const { stdout } = await launchAfter(small, dir, ["sql", settings, "--format", "json"]);
    expect(JSON.parse(stdout)).toEqual([{ threads: expect.toSatisfy((n) => n <= 3), memory: "381.4 MiB" }]);
  });

  test.runIf(process.platform === "linux")("under ulimit -v, the remedy that is given works", async () => {
    const limited = (setting) =>
      start(dir, "sh", [
        "-c",
        `ulimit -v 3500000; ${setting} exec "$@"`,
        "sh",
        process.execPath,
        CLI,
        "solve",
        "crane:BYBBG",
      ]).ended;
    const { status, stderr } = await limited("");
    expect([status, stderr]).toEqual([2, expect.stringMatching(/not enough memory.*ulimit -v/)]);
    expect(await limited(`export ${/NODE_OPTIONS=[\w-]+/.exec(stderr)};`)).toMatchObject({ status: 0 });
  });
});

test.each([
  [{ "cpu.max": "150000 100000\n" }, "0::/\n", 2],
  [
    { "cpu.max": "max 100000\n", "jobs/cpu.max": "400000 100000\n", "jobs/7/cpu.max": "max 100000\n" },
    "0::/jobs/7\n",
    4,
  ],
  [{ "cpu/cpu.cfs_quota_us": "300000\n", "cpu/cpu.cfs_period_us": "100000\n" }, "3:cpu:/\n", 3],
  [{ "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" }, "", Infinity],
  [{}, "", Infinity],
])("the control groups %j allow their quota of cores", (files, membership, cores) => {
  expect(coreQuota(scratch(files), membership)).toBe(cores);
});
