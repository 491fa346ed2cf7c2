// Whatever happens to a build, the last good warehouse and reports stay.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { runPipeline } from "../../pipeline/index.ts";
import { hashFile } from "../../pipeline/support/node/hash.ts";
import { Database, using } from "../../pipeline/warehouse/database.ts";
import { CLI, guesswork, launchAfter, launchUntil, refusal, start } from "../support/cli.ts";
import {
  built,
  builtCheaply,
  edit,
  reportHashes,
  scalar,
  smallProject,
  stateOf,
  WORDS_FILE,
  warehouseIn,
  withSmallBuild,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const rebuildUpTo = (dir, stage) => launchUntil(dir, "pipeline --answers top:12", `${stage}: running`);

describe("a rebuild", () => {
  const dir = smallProject();
  let before = [];
  beforeAll(async () => {
    before = await stateOf(await withSmallBuild(dir));
  });

  test.each([
    ["SIGKILL", "ingest"],
    ["SIGKILL", "rank"],
    ["SIGKILL", "report"],
    ["SIGINT", "pairs"],
  ])("that gets %s during %s changes nothing", async (signal, stage) => {
    const { child, ended } = await rebuildUpTo(dir, stage);
    child.kill(signal);
    expect((await ended).signal).toBe(signal);
    expect(await stateOf(dir)).toEqual(before);
    expect(await scalar(dir, "select count(distinct answer) from pairs")).toBe(50);
  });

  test("that Ctrl-C ends leaves no draft", async () => {
    const { child, ended } = await rebuildUpTo(dir, "rank");
    child.kill("SIGINT");
    await ended;
    expect(existsSync(join(dir, "data/.build"))).toBe(false);
  });

  test("that Ctrl-C ends leaves no draft, even if a file is added to it meanwhile", async () => {
    const interrupted = `const { mkdirSync, rmSync } = fs; let isFirst = true;
      fs.mkdirSync = (path, options) => {
        if (path.endsWith(".build")) process.kill(process.pid, "SIGINT");
        return mkdirSync(path, options); };
      fs.rmSync = (path, options) => {
        if (!(isFirst && path.endsWith(".build") && fs.existsSync(path))) return rmSync(path, options);
        isFirst = false;
        throw Object.assign(new Error("ENOTEMPTY: directory not empty, rmdir"), { code: "ENOTEMPTY" }); }`;
    const { signal } = await launchAfter(interrupted, dir, "pipeline --answers top:12 --threads 1");
    expect([signal, existsSync(join(dir, "data/.build"))]).toEqual(["SIGINT", false]);
  });

  test.each(["data/guesswork.duckdb", "reports/rankings.csv"])(
    "that finds %s open, as Windows reports it, names it and changes nothing",
    async (file) => {
      const open = `const { renameSync } = fs; fs.renameSync = (from, to) => {
        if (![from, to].some((path) => path.endsWith("${file}"))) return renameSync(from, to);
        throw Object.assign(new Error("EPERM: operation not permitted, rename"), { code: "EPERM" }); }`;
      const { status, stderr } = await launchAfter(open, dir, "pipeline --green-weight 3 --threads 1");
      expect([status, stderr]).toEqual([
        2,
        expect.stringContaining(`${file}: it is open in another program`),
      ]);
      expect(await stateOf(dir)).toEqual(before);
    },
  );

  test("that is refused half way changes nothing", async () => {
    expect(await refusal(dir, "pipeline --answers all --max-pairs 1000")).toMatch(/3,844 pairs.*--max-pairs/);
    expect(await stateOf(dir)).toEqual(before);
  });

  test.skipIf(process.platform === "win32")(
    "that runs out of room says so, and changes nothing",
    async () => {
      const limited = 'trap "" XFSZ; ulimit -f 200; exec "$@"';
      const call = ["-c", limited, "sh", process.execPath, CLI, "pipeline", "--force"];
      const { status, stderr } = await start(dir, "sh", call).ended;
      expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot write to .*data/)]);
      expect(await stateOf(dir)).toEqual(before);
    },
  );

  test("keeps a second one out, lets readers in, and clears up after the killed ones", async () => {
    const { child, ended } = await launchUntil(
      dir,
      "pipeline --answers top:40 --until pairs",
      "ingest: running",
    );
    child.kill("SIGSTOP");
    try {
      expect(await refusal(dir, "pipeline")).toMatch(/Another build is running/);
      expect(await scalar(dir, "select count(*) from words where is_answer")).toBe(50);
    } finally {
      child.kill("SIGCONT");
    }
    expect((await ended).status).toBe(0);
    expect(existsSync(join(dir, "data/.build"))).toBe(false);
  });
});

test("a reader does not block a rebuild", async () => {
  const dir = await built({ until: "ingest" }, smallProject());
  await using(Database.open(warehouseIn(dir), { readOnly: true }), async (db) => {
    await guesswork(dir, "pipeline --until ingest --answers top:7");
    expect(await db.rows("select count(*) as answers from words where is_answer")).toEqual([{ answers: 50 }]);
  });
  expect(await scalar(dir, "select count(*) from words where is_answer")).toBe(7);
});

test("a build goes on when nobody reads its notes", async () => {
  const dir = smallProject();
  const { child, ended } = await launchUntil(dir, "pipeline --until rank", "ingest: running");
  child.stderr.destroy();
  expect((await ended).status).toBe(0);
  expect(await scalar(dir, "select count(*) from rankings")).toBe(62);
});

test("a warehouse that Windows reports as busy is not called damaged", async () => {
  const dir = await built({ until: "ingest" }, smallProject());
  const busy = `const { openSync } = fs; fs.openSync = (path, ...rest) => {
    if (String(path).endsWith(".duckdb")) throw Object.assign(new Error("EBUSY: resource busy or locked"), { code: "EBUSY" });
    return openSync(path, ...rest); }`;
  const { stderr } = await launchAfter(busy, dir, "next");
  expect(stderr).toMatch(/Another program has .* open/);
  expect(stderr).not.toMatch(/damaged|delete/);
});

test("the user's own tables and files outlive a rebuild", async () => {
  const dir = await built({ until: "ingest" }, smallProject({ "reports/notes.md": "mine" }));
  await edit(dir, "create table mine as select 42 as n");
  await builtCheaply({ force: true }, dir);
  expect(await scalar(dir, "from mine")).toBe(42);
  expect(readFileSync(join(dir, "reports/notes.md"), "utf8")).toBe("mine");
});

describe.each([
  ["someone else's database", (dir) => edit(dir, "drop table build_info"), /did not make/],
  [
    "a later format",
    (dir) => edit(dir, "update build_info set value = '99' where key = 'format_version'"),
    /version 99.*Upgrade/,
  ],
  ["another kind of file", (dir) => writeFileSync(warehouseIn(dir), "SQLite format 3"), /damaged/],
  [
    "a file cut short",
    (dir) => writeFileSync(warehouseIn(dir), readFileSync(warehouseIn(dir)).subarray(0, 20_000)),
    /damaged/,
  ],
])("%s", (_, spoil, message) => {
  test("is refused, and left as it is", async () => {
    const dir = await built({ until: "ingest" }, smallProject());
    await spoil(dir);
    const before = await hashFile(warehouseIn(dir));
    for (const call of ["pipeline --force", "next"]) expect(await refusal(dir, call)).toMatch(message);
    expect(await hashFile(warehouseIn(dir))).toBe(before);
  });
});

test("an input is never overwritten", async () => {
  const words = readFileSync(WORDS_FILE, "utf8");
  const dir = smallProject({ "reports/words.csv": words });
  for (const flags of ["", " --output reports/words.csv"]) {
    expect(await refusal(dir, `pipeline --dictionary reports/words.csv${flags}`)).toMatch(/is an input/);
  }
  expect(readFileSync(join(dir, "reports/words.csv"), "utf8")).toBe(words);
});

test("an input is not overwritten after an edit either, nor one that only guesswork.json names", async () => {
  const dir = scratch({ "old.txt": "crane\nslate\n", "new.txt": "house\n" });
  await built({ dictionary: join(dir, "old.txt"), until: "ingest" }, dir);
  writeFileSync(join(dir, "old.txt"), "crane\nslate\ntrace\n");
  writeFileSync(join(dir, "guesswork.json"), '{"dictionary": "new.txt"}');
  for (const call of ["next --output old.txt", "solve --tree old.txt", "next --output new.txt"]) {
    expect(await refusal(dir, call)).toMatch(/is an input/);
  }
});

test("a user's file with a report's name is copied aside, and the last report is not", async () => {
  const dir = smallProject({ "reports/index.html": "mine", "reports/manifest.json": "{}" });
  const replaced = join(dir, "reports/replaced");
  const copies = () =>
    readdirSync(replaced)
      .map((name) => readFileSync(join(replaced, name), "utf8"))
      .sort();
  const { stderr } = await guesswork(dir, "pipeline --quiet");
  expect(stderr).toMatch(/replaced index.html and manifest.json.*Copies are in/);
  writeFileSync(join(dir, "reports/words.csv"), "edited");
  await runPipeline({ dir });
  expect(copies()).toEqual(["edited", "mine", "{}"]);
});

test("a file in the place of a folder is named", async () => {
  expect(await refusal(smallProject({ data: "" }), "pipeline")).toMatch(
    /a file stands where a folder is needed/,
  );
});

test("a folder that DuckDB cannot write in is named", async () => {
  expect(await refusal(scratch(), "pipeline --dir why?")).toMatch(/has a "\?"\. Rename/);
});

test("a folder with quotes and bars in its name builds", async () => {
  const dir = join(scratch(), `it's a "<folder>" | * [1]\t`);
  mkdirSync(dir);
  await builtCheaply({ dictionary: WORDS_FILE, frequencies: WORDS_FILE }, dir);
  expect(Object.keys(reportHashes(dir))).toContain("rankings.parquet");
});
