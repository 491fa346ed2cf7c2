// What the queue costs beside local threads, and what follows from that for many cores. It needs redis-server.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { workloadOf } from "../../dist/analysis/search/order.js";
import { withCall } from "../../dist/api/call.js";
import { UNSOLVABLE } from "../../dist/engine/jobs/search.js";
import { withQueue } from "../../dist/engine/queue/runner.js";
import { onEachLane } from "../../dist/engine/runner.js";
import { wholeGame } from "../../dist/game/spec.js";
import { sum } from "../../dist/support/numbers.js";
import { durationText } from "../../dist/support/text.js";
import { freePort } from "../support/ports.mjs";
import {
  ingest,
  LISTS,
  listFlags,
  ours,
  race,
  refuseDisagreements,
  report,
  spreadIn,
  times,
  workFolder,
} from "./measure.mjs";

const FULL_SEARCH = { width: 0, isMidGame: false };
const REQUEST = { isClustered: true, cacheBytes: 2 ** 30 };
const EMPTY_JOBS = 5000;
const CORES = [8, 64, 512];

/** Starts a program, and returns how to stop it once it has said that it is ready. */
async function background(command, args, readySign) {
  const child = spawn(command, args, { cwd: workFolder });
  process.on("exit", () => child.kill());
  await new Promise((ready) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => String(chunk).includes(readySign) && ready());
  });
  return () => child.kill() && once(child, "exit");
}

function besideThreads({ rounds }, url, what, call, openers = []) {
  const solving = (flags) => () => ours.run("2022", `solve --fresh ${flags}${call}`, openers);
  const [queued, local] = race({ rounds }, [solving(`--queue ${url} `), solving("")]);
  if (queued.stdout !== local.stdout) throw new Error(`${what} differs on the queue`);
  report(
    `${what}, time of two workers over two threads`,
    queued.seconds / local.seconds,
    "×",
    { most: 1.15 },
    times(queued, local),
  );
  return queued;
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** A limit that no opener can meet makes a job that is over at once. */
function secondsPerEmptyJob(url) {
  return withCall({ dir: ours.folder("2022"), threads: 1 }, (call) =>
    withQueue(url, call.reporter, (queue) =>
      queue
        .serve(call, "empty jobs")
        .runner.withWorkspace(wholeGame(call.lexicon, "normal"), REQUEST, async (workspace) => {
          const send = (word) =>
            workspace.run("evaluateOpeners", { ...FULL_SEARCH, openers: [[word]], limit: 1 });
          await Promise.all([0, 1].map(send));
          const words = Array(EMPTY_JOBS).keys();
          const seconds = await secondsOf(() =>
            onEachLane(workspace, async () => {
              for (const word of words) await send(word);
            }),
          );
          return seconds / EMPTY_JOBS;
        }),
    ),
  );
}

/** On one thread: the time to plan `solve --all`, the mean time of an opener of the spread, and that of the slowest of all. */
function costsIn(mode) {
  return withCall({ dir: ours.folder("2022"), threads: 1 }, ({ lexicon, runner }) =>
    runner.withWorkspace(wholeGame(lexicon, mode), REQUEST, async (workspace) => {
      const timeOf = (word) =>
        secondsOf(() =>
          workspace.run("evaluateOpeners", {
            ...FULL_SEARCH,
            openers: [workspace.numbering.numbersOf(word)],
            limit: UNSOLVABLE,
          }),
        );
      let workload = [];
      const planning = await secondsOf(async () => {
        workload = await workloadOf(workspace, lexicon.words, FULL_SEARCH);
      });
      const slowest = await timeOf(workload.reduce((a, b) => (b.cost > a.cost ? b : a)).opener);
      const seconds = [];
      for (const word of spreadIn(mode).keys()) seconds.push(await timeOf(word));
      return { openers: workload.length, planning, slowest, mean: sum(seconds) / seconds.length };
    }),
  );
}

/** docs/queue.md explains the formula. */
function project(mode, { openers, planning, slowest, mean }, perJob) {
  const on = (cores) => planning + Math.max((openers * (mean + perJob)) / cores, openers * perJob, slowest);
  const costs = `an opener ${times({ seconds: mean })}, the slowest ${times({ seconds: slowest })}, planning ${times({ seconds: planning })}`;
  const projected = CORES.map((cores) => durationText(on(cores))).join(", ");
  console.log(
    `| \`solve --all --mode ${mode}\`, projected for ${CORES.join(", ")} cores | ${projected} | | ${costs} |`,
  );
}

export async function queue(settings) {
  if (spawnSync("redis-server", ["--version"]).error)
    return console.log("| The queue | no redis-server | | |");
  ingest({}, "2022", listFlags(LISTS[2022]));
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const stopServer = await background(
    "redis-server",
    ["--port", port, "--bind", "127.0.0.1", "--save", ""],
    "Ready to accept",
  );
  // A worker drops its cache when a search ends, so each round starts cold.
  const worker = [join(ours.root, "dist/cli.js"), "worker", "--queue", url, "--threads", "1"];
  const workers = await Promise.all(
    [0, 1].map(() => background(process.execPath, worker, "Waiting for searches")),
  );

  for (const mode of ["normal", "hard"]) {
    const published = spreadIn(mode);
    const run = besideThreads(settings, url, `The spread in ${mode} mode`, `--mode ${mode} --opener`, [
      ...published.keys(),
    ]);
    refuseDisagreements(run, published);
  }
  const perJob = await secondsPerEmptyJob(url);
  report("A job that does nothing, there and back", 1000 * perJob, " ms", { most: 5 });
  for (const stop of [...workers, stopServer]) await stop();
  for (const mode of ["normal", "hard"]) project(mode, await costsIn(mode), perJob);
}
