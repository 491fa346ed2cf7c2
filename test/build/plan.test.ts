// Which stages rerun, and why.
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { buildOf } from "../../pipeline/api/pipeline.ts";
import { runPipeline, simulate, solve } from "../../pipeline/index.ts";
import { planTasks, readPublished } from "../../pipeline/stages/tasks.ts";
import { root, start } from "../support/cli.ts";
import {
  built,
  builtCheaply,
  builtFrom,
  everyNthWord,
  listener,
  reportHashes,
  SMALL,
  scalar,
  select,
  smallProject,
  WORDS_FILE,
  warehouseIn,
  withSmallBuild,
} from "../support/project.ts";
import { scratch } from "../support/scratch.ts";

const first = smallProject();
beforeAll(() => withSmallBuild(first));

function copyOfFirst() {
  const dir = scratch();
  cpSync(first, dir, { recursive: true });
  return dir;
}

async function reruns(dir, options = {}) {
  const { stages } = await runPipeline({ dir, ...options });
  return Object.fromEntries(stages.filter(({ ran }) => ran).map(({ stage, reason }) => [stage, reason]));
}

/** Why each stage is stale before any has run. */
async function planned(options = {}, dir = first) {
  const tasks = await planTasks(
    await buildOf({ dir }, options),
    await readPublished(warehouseIn(dir), false),
  );
  return Object.fromEntries(tasks.flatMap(({ stage, stale }) => (stale ? [[stage.name, stale]] : [])));
}

const changed = (what, ...stages) => Object.fromEntries(stages.map((stage) => [stage, `${what} changed`]));

test("nothing reruns where nothing changed", async () => {
  expect(await reruns(copyOfFirst(), { threads: 1 })).toEqual({});
});

test.each([
  [{ rule: "naive" }, changed("--rule", "pairs", "rank", "simulate", "solve", "report")],
  [{ seed: 2 }, changed("--seed", "simulate", "solve", "report")],
  [{ greenWeight: 4 }, changed("--green-weight", "rank", "simulate", "report")],
  [{ maxGuesses: 7 }, changed("--max-guesses", "simulate", "solve", "report")],
  [{ prior: "frequency" }, changed("--prior", "ingest", "report")],
  [{ maxPairs: 9999 }, {}],
  [{ force: true, until: "ingest" }, { ingest: "--force" }],
])("%j makes stale %j", async (options, expected) => expect(await planned(options)).toEqual(expected));

test("a new green weight keeps the pairs, whose view follows it", async () => {
  const dir = copyOfFirst();
  expect(await reruns(dir, { greenWeight: 4, until: "simulate" })).toEqual({
    rank: "--green-weight changed",
    simulate: "--green-weight and the rank stage changed",
  });
  expect(await scalar(dir, "select max(strength) from pairs")).toBe(20);
});

test("a stage that makes the same rows again disturbs no other", async () => {
  expect(await reruns(copyOfFirst(), { encoding: "utf-8" })).toEqual(
    changed("--encoding", "ingest", "report"),
  );
});

test("a new green weight or seed searches nothing again, and gives the bytes of a build from nothing", {
  tags: ["slow"],
}, async () => {
  const words = everyNthWord(100);
  const [dir, labels] = [await builtFrom(words, {}, builtCheaply), []];
  const file = join(dir, "words.json");
  const progress = (label) => labels.push(label) && { advance() {}, stop() {} };
  const rebuild = (options) =>
    builtCheaply(
      { dictionary: file, frequencies: file, answers: "all", reporter: { progress }, ...options },
      dir,
    );
  await rebuild({ greenWeight: 7 });
  expect(labels).toEqual(["simulate", "report"]);
  await rebuild({ greenWeight: 7, seed: 2 });
  expect(new Set(labels)).toEqual(new Set(["simulate", "casual", "report"]));
  const fresh = reportHashes(await builtFrom(words, { greenWeight: 7, seed: 2 }, builtCheaply));
  expect(reportHashes(dir)).toEqual(fresh);

  const cache = join(dir, "data/cache/solve.json");
  writeFileSync(cache, readFileSync(cache, "utf8").replace(/(?<=total\\":)\d/g, "9"));
  await rebuild({ greenWeight: 6, seed: 2, until: "solve" });
  expect(labels).toContain("solve");
  await rebuild({ greenWeight: 7, seed: 2 });
  expect(reportHashes(dir)).toEqual(fresh);
});

test.each([{ rule: "naive" }, { greenWeight: 0.5 }, { answerWeights: "prior" }, { seed: 2 }])(
  "%j reaches the commands, although its stage lies past --until",
  async (option) => {
    const [dir, fresh] = [copyOfFirst(), smallProject()];
    const play = (dir) => simulate({ dir, strategy: ["random", "strength"], games: 1000 });
    const before = await play(dir);
    expect(await reruns(dir, { ...option, until: "ingest" })).toEqual({});
    await built({ ...option, until: "ingest" }, fresh);
    expect(await play(dir)).toEqual(await play(fresh));
    expect(await play(dir)).not.toEqual(before);
    expect(await select(dir, "show tables")).not.toContainEqual({ name: "simulations" });
  },
);

test("an input counts by its content, wherever it lies", async () => {
  const dir = copyOfFirst();
  const dictionary = join(dir, "words.csv");
  writeFileSync(dictionary, readFileSync(WORDS_FILE));
  expect(await planned({ dictionary }, dir)).toEqual({});
  appendFileSync(dictionary, "zebra,1\n");
  expect(await planned({ dictionary }, dir)).toEqual(changed("the dictionary file", "ingest", "report"));
});

test.each([
  ["sql/staging/patterns.sql", changed("its SQL", "rank")],
  ["sql/audits/tiles_follow_rule.sql", changed("its SQL", "pairs")],
  ["dist/sources/bytes.js", changed("its code", "ingest")],
  ["dist/analysis/evaluator.js", changed("its code", "solve")],
  ["dist/kernels/byte-shared.wasm", changed("its code", "simulate", "solve", "report")],
  ["dist/pages/article/style.css", changed("its code", "report")],
  ["dist/cli/flags.js", {}],
])("a change to %s makes stale only the stages that use it", async (file, expected) => {
  const install = scratch();
  for (const name of ["dist", "sql", "package.json"])
    cpSync(join(root, name), join(install, name), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(install, "node_modules"));
  appendFileSync(join(install, file), "\n/* changed */\n");
  const program = `
    import { buildOf } from "./dist/api/pipeline.js";
    import { planTasks, readPublished } from "./dist/stages/tasks.js";
    const build = await buildOf({ dir: process.argv[2] }, {});
    const tasks = await planTasks(build, await readPublished(build.paths.warehouse, false));
    console.log(JSON.stringify(Object.fromEntries(tasks.map(({ stage, stale }) => [stage.name, stale]))));`;
  const { stdout, stderr } = await start(
    install,
    process.execPath,
    ["--input-type=module", "-", first],
    program,
  ).ended;
  expect(JSON.parse(stdout), stderr).toEqual(expected);
});

test("a deleted report file is written again", async () => {
  const dir = copyOfFirst();
  rmSync(join(dir, "reports/rankings.csv"));
  expect(await reruns(dir)).toEqual({ report: "rankings.csv is missing or was changed" });
  expect(reportHashes(dir)).toEqual(reportHashes(first));
});

test("the packed files alone write the same report", { tags: ["slow"] }, async () => {
  const [dir, install] = [smallProject(), scratch()];
  const { stdout } = await start(root, "npm", ["pack", "--dry-run", "--json", "--ignore-scripts"]).ended;
  for (const { path } of JSON.parse(stdout)[0].files) cpSync(join(root, path), join(install, path));
  // A user gets none of the packages that are only for development.
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const needed = Object.keys(packages).filter(
    (path) => path.lastIndexOf("node_modules/") === 0 && !packages[path].dev,
  );
  expect(needed).not.toContain("node_modules/esbuild");
  for (const path of needed) {
    mkdirSync(dirname(join(install, path)), { recursive: true });
    symlinkSync(join(root, path), join(install, path));
  }
  const command = ["--preserve-symlinks", join(install, "dist/cli.js"), "pipeline"];
  const { status, stderr } = await start(dir, process.execPath, command).ended;
  expect(status, stderr).toBe(0);
  expect(reportHashes(dir)).toEqual(reportHashes(first));
});

test("stale tables past --until go, with a warning about the report", async () => {
  const [dir, { reporter, text }] = [copyOfFirst(), listener()];
  await runPipeline({ dir, reporter, rule: "naive", until: "rank" });
  expect(await select(dir, "from (show tables) where name in ('simulations', 'openers', 'claims')")).toEqual(
    [],
  );
  expect(text()).toMatch(/still describes an earlier build/);
  const keys = "select key from build_info";
  const clean = await built({ rule: "naive", until: "rank" }, smallProject());
  expect(await select(dir, keys)).toEqual(await select(clean, keys));
});

test("a run that leaves out the last one's file says so", async () => {
  const [dir, { reporter, text }] = [copyOfFirst(), listener()];
  await runPipeline({
    dir,
    excludeAnswers: join(scratch({ "past.txt": "house\n" }), "past.txt"),
    until: "ingest",
  });
  await runPipeline({ dir, reporter, until: "ingest", replace: true });
  expect(text()).toMatch(/The last build had `excludeAnswers` \S+past.txt, and this one does not/);
});

test("a search that the pipeline does not take in leaves it up to date", async () => {
  const dir = copyOfFirst();
  await solve({ dir, opener: "house", maxGuesses: 5 });
  await solve({ dir, opener: "house", mode: "strict" });
  expect(await planned({}, dir)).toEqual({});
});

test("a clean build on three threads writes the same bytes as one on a single thread", async () => {
  expect(reportHashes(await built({ ...SMALL, threads: 3 }))).toEqual(reportHashes(first));
});

test("the solve stage takes in saved proofs", { tags: ["slow"] }, async () => {
  // With a few words fewer, the build would search them all in full.
  const unproven = (options, dir) => builtCheaply(options, dir, { proofCost: 0 });
  const dir = await builtFrom(everyNthWord(120), {}, unproven);
  const file = join(dir, "words.json");
  const statuses = "select distinct status from openers where mode = 'normal' and rank = 1";
  expect(await select(dir, statuses)).toEqual([{ status: "upper-bound" }]);
  await solve({ dir, best: 1 });
  const { reporter, text } = listener();
  await unproven({ dictionary: file, frequencies: file, answers: "all", reporter }, dir);
  expect(text()).toMatch(/solve: running \(the saved searches changed\)/);
  expect(await select(dir, statuses)).toEqual([{ status: "proven" }]);
  // The other totals that the search came by depend on its threads.
  expect(await scalar(dir, "select count(*) from openers where status = 'proven'")).toBe(1);
  expect(readFileSync(join(dir, "reports/best-first-words.md"), "utf8")).toMatch(/This is proven/);
});
