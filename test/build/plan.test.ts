// Which stages rerun, and why.
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runPipeline, simulate, solve } from "../../pipeline/index.ts";
import { root, start } from "../support/cli.ts";
import {
  built,
  builtFrom,
  everyNthWord,
  listener,
  reportHashes,
  SMALL,
  scalar,
  select,
  smallProject,
  WORDS_FILE,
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

test("nothing reruns where nothing changed", async () => {
  expect(await reruns(copyOfFirst(), { threads: 1 })).toEqual({});
});

test("a new green weight keeps the pairs, whose view follows it", async () => {
  const dir = copyOfFirst();
  expect(await reruns(dir, { greenWeight: 4, until: "simulate" })).toEqual({
    rank: "--green-weight changed",
    simulate: "the rank stage changed",
  });
  expect(await scalar(dir, "select max(strength) from pairs")).toBe(20);
});

test.each([
  [{ rule: "naive", until: "pairs" }, { pairs: "--rule changed" }],
  [
    { seed: 2, until: "solve" },
    { simulate: "--seed changed", solve: "the simulate stage changed" },
  ],
  [{ maxGuesses: 7, until: "simulate" }, { simulate: "--max-guesses changed" }],
  [{ force: true, until: "ingest" }, { ingest: "--force" }],
])("%j reruns %j", async (options, expected) => {
  expect(await reruns(copyOfFirst(), options)).toEqual(expected);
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
  expect(await reruns(dir, { dictionary })).toEqual({});
  appendFileSync(dictionary, "zebra,1\n");
  expect(await reruns(dir, { dictionary, until: "ingest" })).toEqual({
    ingest: "the dictionary file changed",
  });
});

test.each([
  ["sql/staging/patterns.sql", /pairs: up to date\nrank: running \(its SQL changed\)/],
  ["sql/audits/tiles_follow_rule.sql", /ingest: up to date\npairs: running \(its SQL changed\)/],
  ["dist/rules/tiles.js", /ingest: running \(its code changed\)/],
])("a change to %s reruns the stages that use it", async (file, notes) => {
  const [dir, install] = [copyOfFirst(), scratch()];
  for (const name of ["dist", "sql", "package.json"])
    cpSync(join(root, name), join(install, name), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(install, "node_modules"));
  appendFileSync(join(install, file), "\n/* changed */\n");
  const { stderr } = await start(dir, process.execPath, [
    join(install, "dist/cli.js"),
    "pipeline",
    "--until",
    "rank",
  ]).ended;
  expect(stderr).toMatch(notes);
});

test("a deleted report file is written again", async () => {
  const dir = copyOfFirst();
  rmSync(join(dir, "reports/rankings.csv"));
  expect(await reruns(dir)).toEqual({ report: "rankings.csv is missing or was changed" });
  expect(reportHashes(dir)).toEqual(reportHashes(first));
});

test("the packed files alone write the same report", async () => {
  const [dir, install] = [smallProject(), scratch()];
  const { stdout } = await start(root, "npm", ["pack", "--dry-run", "--json", "--ignore-scripts"]).ended;
  for (const { path } of JSON.parse(stdout)[0].files) cpSync(join(root, path), join(install, path));
  symlinkSync(join(root, "node_modules"), join(install, "node_modules"));
  await start(dir, process.execPath, [join(install, "dist/cli.js"), "pipeline"]).ended;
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
  expect(await reruns(dir)).toEqual({});
});

test("two clean builds write the same bytes, on any number of threads", async () => {
  expect(reportHashes(await built({ ...SMALL, threads: 1 }))).toEqual(reportHashes(first));
  expect(reportHashes(await built({ ...SMALL, threads: 3 }))).toEqual(reportHashes(first));
});

test("the solve stage takes in saved proofs", async () => {
  // With a few words fewer, the build would search them all in full.
  const dir = await builtFrom(everyNthWord(120));
  const file = join(dir, "words.json");
  const statuses = "select distinct status from openers where mode = 'normal' and rank = 1";
  expect(await select(dir, statuses)).toEqual([{ status: "upper-bound" }]);
  await solve({ dir, best: 1 });
  expect(await reruns(dir, { dictionary: file, frequencies: file, answers: "all" })).toMatchObject({
    solve: "the saved searches changed",
  });
  expect(await select(dir, statuses)).toEqual([{ status: "proven" }]);
  // The other totals that the search came by depend on its threads.
  expect(await scalar(dir, "select count(*) from openers where status = 'proven'")).toBe(1);
  expect(readFileSync(join(dir, "reports/best-first-words.md"), "utf8")).toMatch(/This is proven/);
});
