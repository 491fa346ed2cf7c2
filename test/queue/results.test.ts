import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createGame } from "../../pipeline/core.ts";
import { UNSOLVABLE } from "../../pipeline/engine/jobs/search.ts";
import { paceText } from "../../pipeline/engine/queue/progress.ts";
import { runPipeline, simulate, solve } from "../../pipeline/index.ts";
import { launchAfter, refusal } from "../support/cli.ts";
import { listener, select, smallProject } from "../support/project.ts";
import { localTotals, middlingProject, testOnQueue, until } from "../support/queue.ts";

testOnQueue("every kind of search gives what local threads give, and leaves no keys", async (rig) => {
  const [here, there, ...workers] = await Promise.all([
    middlingProject(),
    middlingProject(),
    rig.worker(),
    rig.worker(),
  ]);
  const ranked = (await localTotals()).map(({ guess }) => guess);
  const [good, poor] = [ranked[0], ranked.at(-1)];
  for (const [call, options] of [
    [solve, { opener: [poor, `${good}+${poor}`] }],
    [solve, { opener: poor, mode: "hard", maxGuesses: 4 }],
    [solve, { best: 3, weights: "prior" }],
    [solve, { best: 2, width: 5 }],
    [solve, { pairs: true, best: 2 }],
    [solve, { within: 3, best: 2 }],
    [solve, { turns: `${poor}:BBBBB` }],
    [simulate, { strategy: "random", exact: true }],
  ]) {
    expect(await call({ dir: there, queue: rig.url, ...options })).toEqual(
      await call({ dir: here, ...options }),
    );
  }
  const kinds = new Set(workers.flatMap((worker) => worker.jobs().map(({ name }) => name)));
  expect([...kinds].sort()).toEqual([
    "bestPartners",
    "evaluateOpeners",
    "randomExtras",
    "searchGroup",
    "tryMoves",
  ]);
  await until(async () => (await rig.keys()).length === 0);
});

testOnQueue(
  "a search moves from threads to the queue and back, and progress tells of the workers",
  async (rig) => {
    const [dir, totals, worker] = await Promise.all([
      middlingProject(),
      localTotals(),
      rig.worker({ fault: "slow:10" }),
    ]);
    await solve({ dir, opener: totals.slice(0, 100).map(({ guess }) => guess) });
    const statuses = [];
    const progress = () => ({ advance() {}, stop() {}, describe: (status) => statuses.push(status) });
    expect(await solve({ dir, all: true, queue: rig.url, reporter: { progress } })).toEqual(totals);
    expect(worker.jobs()).toHaveLength(totals.length - 100);
    expect(worker.said.match(/Working on a search/g)).toHaveLength(1);
    expect(statuses.join("\n")).toMatch(/^1 worker, [\d.]+ jobs\/\w+, [\d.]+ \w+ left; \d+\/\d+ done$/m);

    const { reporter, text } = listener();
    expect(await solve({ dir, all: true, reporter })).toEqual(totals);
    expect(text()).toContain(`Resuming with ${totals.length} saved`);
  },
);

testOnQueue("a better limit reaches the jobs that are waiting", async (rig) => {
  const [dir, totals, worker] = await Promise.all([
    middlingProject(),
    localTotals(),
    rig.worker({ fault: "slow:40" }),
  ]);
  // One total is too few for a limit on three places, so the jobs are all sent without one.
  expect(await solve({ dir, best: 3, queue: rig.url })).toEqual(totals.slice(0, 3));
  const limits = worker.jobs().flatMap(({ name, limit }) => (name === "evaluateOpeners" ? limit : []));
  expect([limits[0], limits.at(-1)]).toEqual([UNSOLVABLE, totals[2].total_guesses + 1]);
});

testOnQueue("searches share a queue, even the same search twice", async (rig) => {
  const [a, b, c] = await Promise.all([middlingProject(), middlingProject(), middlingProject()]);
  const hard = { best: 2, mode: "hard" };
  const runs = Promise.all([
    solve({ dir: a, all: true, queue: rig.url }),
    solve({ dir: b, all: true, queue: rig.url }),
    solve({ dir: c, ...hard, queue: rig.url }),
  ]);
  await until(async () => (await rig.keys("*:game")).length === 2);
  await rig.worker();
  expect(await runs).toEqual([await localTotals(), await localTotals(), await solve({ dir: a, ...hard })]);
  await until(async () => (await rig.keys()).length === 0);
});

testOnQueue(
  "pipeline --prove takes GUESSWORK_QUEUE, proves the same, and stores no password",
  async (rig) => {
    const url = rig.url.replace("//", "//:open%23sesame@");
    const [here, there, worker] = [smallProject(), smallProject(), await rig.worker({ url })];
    const run = rig.command(there, "pipeline --prove --until solve", { GUESSWORK_QUEUE: url });
    await runPipeline({ dir: here, prove: true, until: "solve" });
    expect((await run.ended).status, run.said).toBe(0);
    expect(worker.jobs().map(({ name }) => name)).toContain("bestPartners");
    for (const sql of ["from openers", "from opening_pairs", "from build_info where key like 'best%'"])
      expect(await select(there, `${sql} order by all`)).toEqual(await select(here, `${sql} order by all`));

    const files = readdirSync(there, { recursive: true }).map((name) => join(there, name));
    const stored = files
      .filter((file) => statSync(file).isFile())
      .map((file) => readFileSync(file, "latin1"));
    expect([...stored, run.said, worker.said].filter((text) => text.includes("sesame"))).toEqual([]);
  },
  ["--requirepass", "open#sesame"],
);

test("the pace is worked out from two samples", () => {
  const first = { workers: 2, threads: 16, jobsDone: 100, seconds: 10, share: 0.1 };
  const paceAt = (change) => paceText(first, { ...first, seconds: 110, ...change });
  expect(paceAt({ jobsDone: 410, share: 0.2 })).toBe("2 workers, 3.1 jobs/s, 13 minutes left");
  expect(paceAt({ jobsDone: 105, share: 0.101 })).toBe("2 workers, 3 jobs/min, 1 day left");
  expect(paceAt({})).toBe("2 workers");
  expect(paceAt({ workers: 0 })).toBe("no workers");
});

test("a queue is refused where nothing would go to it", async () => {
  const [dir, queue] = [await middlingProject(), "redis://127.0.0.1:1"];
  await expect(simulate({ dir, queue })).rejects.toThrow("Add `exact`");
  await expect(runPipeline({ dir: smallProject(), queue })).rejects.toThrow("Add `prove`");
  const game = await createGame({ guesses: ["cat", "cot"], answers: ["cat"] });
  await expect(game.solve({ queue })).rejects.toThrow("cannot use a queue");
  expect(await refusal(dir, "worker")).toContain("GUESSWORK_QUEUE");
});

test("a search without a queue loads neither BullMQ nor its client", async () => {
  const listing = 'process.on("exit", () => console.error(Object.keys(module._cache).join()))';
  const { status, stderr } = await launchAfter(listing, await middlingProject(), "solve --width 1");
  expect({ status, loaded: [...new Set(stderr.match(/duckdb|bullmq|ioredis/g))] }).toEqual({
    status: 0,
    loaded: ["duckdb"],
  });
});
