import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { expect } from "vitest";
import { solve } from "../../pipeline/index.ts";
import { root } from "../support/cli.ts";
import { listener } from "../support/project.ts";
import { localTotals, middlingProject, testOnQueue, until } from "../support/queue.ts";
import { scratch } from "../support/scratch.ts";

/** The BullMQ queue of the one search, once it has jobs waiting. */
async function withSearchQueue(rig, work) {
  const key = await until(async () => (await rig.keys("*:wait"))[0]);
  return rig.withClient(async (connection) => {
    const queue = new Queue(key.split(":")[1], { connection, prefix: "guesswork", skipMetasUpdate: true });
    return work(queue, connection);
  });
}

/** Without any worker, a search for the best pair sends all its jobs at once. */
async function pairsWaiting(rig) {
  return {
    outcome: solve({ dir: await middlingProject(), pairs: true, queue: rig.url }).catch((error) => error),
  };
}

testOnQueue("a killed worker's job runs again", async (rig) => {
  const doomed = await rig.worker({ fault: "hang:20" });
  const run = rig.solveAll(await middlingProject());
  await doomed.says("hanging");
  await doomed.kill();
  await rig.worker();
  await rig.expectAllTotals(run);
});

testOnQueue("a job that runs twice counts once", async (rig) => {
  const sleeper = await rig.worker({ fault: "slow:1000" });
  const dir = await middlingProject();
  const count = (await localTotals()).length;
  const run = rig.solveAll(dir);
  await sleeper.says("job ");
  sleeper.child.kill("SIGSTOP");
  const other = await rig.worker();
  await until(() => other.jobs().length + sleeper.jobs().length > count);
  sleeper.child.kill("SIGCONT");
  await rig.expectAllTotals(run);
  const [file] = readdirSync(join(dir, "data/searches"));
  const lines = readFileSync(join(dir, "data/searches", file), "utf8").match(/"guess"/g);
  expect(lines).toHaveLength(count);
});

testOnQueue(
  "Ctrl-C on a worker hands its job back, and the search says how to start another",
  async (rig) => {
    const worker = await rig.worker({ fault: "hang:20" });
    const run = rig.solveAll(await middlingProject());
    await worker.says("hanging");
    expect(await worker.kill("SIGINT")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("handed back 1 job"),
    });
    expect(await withSearchQueue(rig, (queue) => queue.getActiveCount())).toBe(0);
    await run.says("run `guesswork worker`");
    await rig.worker();
    await rig.expectAllTotals(run);
  },
);

testOnQueue("a killed search resumes, and takes in what was finished meanwhile", async (rig) => {
  const [dir, first] = await Promise.all([middlingProject(), rig.worker({ fault: "hang:20" })]);
  const killed = rig.killableSolveAll(dir);
  await first.says("hanging");
  await killed.kill();
  await first.kill("SIGTERM");
  const second = await rig.worker();
  await until(async () => (await rig.keys("*:wait")).length + (await rig.keys("*:active")).length === 0);
  await second.kill("SIGTERM");

  const resumed = rig.solveAll(dir);
  await resumed.says("finished meanwhile");
  // Only a result that was on its way to the file at the kill is left to do.
  const third = await rig.worker();
  await rig.expectAllTotals(resumed);
  expect(third.jobs().length).toBeLessThanOrEqual(20);
});

testOnQueue("Ctrl-C on a search takes its jobs back, and stops the workers' threads", async (rig) => {
  const worker = await rig.worker({ fault: "hang:20" });
  const run = rig.killableSolveAll(await middlingProject());
  await worker.says("hanging");
  expect((await run.kill("SIGINT")).signal).toBe("SIGINT");
  await worker.says("That search has ended");
  expect(await rig.keys()).toEqual([]);
});

testOnQueue("Redis restarts with an old state, and then with none", async (rig) => {
  const worker = await rig.worker({ fault: "slow:15" });
  const run = rig.solveAll(await middlingProject());
  const afterJobs = (count) => {
    const goal = worker.jobs().length + count;
    return until(() => worker.jobs().length >= goal);
  };
  await afterJobs(20);
  await rig.withClient((redis) => redis.save());
  for (const file of ["dump.rdb", "none.rdb"]) {
    await afterJobs(20);
    await rig.server.kill();
    await rig.startServer("--dbfilename", file);
  }
  await rig.expectAllTotals(run);
  expect(run.text()).toMatch(/is lost.*is back/s);
  expect(worker.said.match(/Working on a search/g)).toHaveLength(1);
});

testOnQueue("a worker and a search both stop on Ctrl-C while Redis is away", async (rig) => {
  const worker = await rig.worker({ fault: "hang:0" });
  const run = rig.killableSolveAll(await middlingProject());
  await worker.says("hanging");
  await rig.server.kill();
  await Promise.all([worker.says("is lost"), run.says("is lost")]);
  const ends = await Promise.all([worker.kill("SIGINT"), run.kill("SIGINT")]);
  expect(ends).toMatchObject([{ status: 0 }, { signal: "SIGINT" }]);
});

testOnQueue(
  "a job that keeps failing ends the search with its cause, and what was done is kept",
  async (rig) => {
    const [dir] = await Promise.all([
      middlingProject(),
      rig.worker({ fault: "fail:20" }),
      rig.worker({ fault: "fail:0" }),
    ]);
    await expect(solve({ dir, all: true, queue: rig.url })).rejects.toThrow(
      /keeps failing.*The thread caught fire/,
    );
    await until(async () => (await rig.keys()).length === 0);
    const { reporter, text } = listener();
    expect(await solve({ dir, all: true, reporter })).toEqual(await localTotals());
    expect(text()).toContain("Resuming with 20 saved");
  },
);

testOnQueue("a machine that keeps failing leaves the jobs to a sound one", async (rig) => {
  const [dir, faulty] = await Promise.all([
    middlingProject(),
    rig.worker({ fault: "fail:0" }),
    rig.worker({ fault: "slow:5" }),
  ]);
  await rig.expectAllTotals(rig.solveAll(dir));
  expect(faulty.said).toContain("leaves them to the other workers");
});

testOnQueue("a worker of another version refuses the jobs, and both ends say so", async (rig) => {
  const other = scratch();
  for (const name of ["dist", "sql", "package.json"])
    cpSync(join(root, name), join(other, name), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(other, "node_modules"), "junction");
  writeFileSync(join(other, "dist/engine/pacing.js"), "// Changed.\n", { flag: "a" });
  const stranger = await rig.worker({ cli: join(other, "dist/cli.js") });
  const run = rig.solveAll(await middlingProject());
  await Promise.all([
    stranger.says("refuses the jobs"),
    run.says("refuses the jobs"),
    run.says("waiting for a worker"),
  ]);
  await rig.worker();
  await rig.expectAllTotals(run);
  expect(stranger.jobs()).toEqual([]);
});

testOnQueue("a worker refuses a job that is malformed", async (rig) => {
  const { outcome } = await pairsWaiting(rig);
  await withSearchQueue(rig, async (queue) => {
    const [job] = await queue.getWaiting(0, 0);
    await job.updateData({ ...job.data, input: { ...job.data.input, word: 1e6 } });
  });
  await rig.worker();
  expect((await outcome).message).toMatch(/keeps failing.*A job is malformed, at word/);
});

testOnQueue("a worker refuses a game that does not have its hash", async (rig) => {
  const { outcome } = await pairsWaiting(rig);
  await withSearchQueue(rig, async ({ name }, redis) => {
    const key = `guesswork:${name}:game`;
    await redis.set(key, (await redis.get(key)).replace('"maxGuesses":6', '"maxGuesses":5'));
  });
  const worker = await rig.worker();
  expect((await outcome).message).toContain("not the one that the search named");
  expect(worker.jobs()).toEqual([]);
});

testOnQueue("a search refuses a result that is malformed", async (rig) => {
  const { outcome } = await pairsWaiting(rig);
  await withSearchQueue(rig, async ({ name }) => {
    const answer = async () => ({ pairs: [{ partner: 0, total: 7 }], othersReach: 8 });
    const connection = new Redis(rig.url, { maxRetriesPerRequest: null });
    const worker = new Worker(name, answer, { connection, prefix: "guesswork" }).on("error", () => {});
    expect((await outcome).message).toContain("A worker's result is malformed");
    await worker.close(true);
    connection.disconnect();
  });
});

testOnQueue("a server that stops taking writes ends the search with its cause", async (rig) => {
  const { outcome } = await pairsWaiting(rig);
  await withSearchQueue(rig, (_, redis) => redis.config("SET", "min-replicas-to-write", "1"));
  expect((await outcome).message).toMatch(/refuses the search's commands.*NOREPLICAS/);
});
