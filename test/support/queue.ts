// A real Redis server on loopback, and workers as processes of their own.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Redis } from "ioredis";
import { expect, vi } from "vitest";
import { solve } from "../../pipeline/index.ts";
import { CLI, root, start } from "./cli.ts";
import { freePort } from "./ports.mjs";
import { testNeeding } from "./programs.ts";
import { built, builtFrom, copiesOf, everyNthWord, listener } from "./project.ts";
import { scratch } from "./scratch.ts";

export const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 20 });

/** A new folder with a game that is just large enough for an opener to be cut into its groups. */
export const middlingProject = copiesOf("middling", (dir) =>
  builtFrom(everyNthWord(40), { until: "ingest" }, built, dir),
);

let solving = null;

/** What `solve --all` gives for that game on local threads. */
export function localTotals() {
  solving ??= middlingProject().then((dir) => solve({ dir, all: true }));
  return solving;
}

/** The processes of one test. */
class Rig {
  running = [];

  constructor(serverPath, port) {
    Object.assign(this, { serverPath, port, url: `redis://127.0.0.1:${port}`, folder: scratch() });
  }

  start(dir, command, args, env = {}) {
    const started = { ...start(dir, command, args, "", env), said: "" };
    for (const stream of [started.child.stdout, started.child.stderr])
      stream.on("data", (chunk) => {
        started.said += chunk;
      });
    started.says = (text) => until(() => started.said.includes(text));
    started.kill = (signal = "SIGKILL") => started.child.kill(signal) && started.ended;
    this.running.push(started);
    return started;
  }

  async startServer(...flags) {
    const usual = ["--port", String(this.port), "--bind", "127.0.0.1", "--save", ""];
    this.server = this.start(this.folder, this.serverPath, [...usual, ...flags]);
    await this.server.says("Ready to accept");
  }

  /** In an empty folder, since a worker needs no files. */
  async worker({ fault = "", url = this.url, env = {}, cli = CLI } = {}) {
    const preload = pathToFileURL(join(root, "test/support/faulty-threads.mjs")).href;
    const args = ["--import", preload, cli, "worker", "--queue", url, "--threads", "1"];
    const worker = this.start(scratch(), process.execPath, args, { FAULT: fault, ...env });
    worker.jobs = () => Array.from(worker.said.matchAll(/^job (.*)\n/gm), ([, job]) => JSON.parse(job));
    await worker.says("Waiting for searches");
    return worker;
  }

  command(dir, call, env = {}) {
    return this.start(dir, process.execPath, [CLI, ...call.split(" ")], env);
  }

  /** In this process, which spares the start of another. */
  solveAll(dir) {
    const { reporter, text } = listener();
    const totals = solve({ dir, all: true, queue: this.url, reporter, threads: 1 });
    // It is awaited later.
    totals.catch(() => {});
    return { totals, text, says: (part) => until(() => text().includes(part)) };
  }

  killableSolveAll(dir) {
    return this.command(dir, `solve --all --threads 1 --queue ${this.url}`);
  }

  async withClient(work) {
    const redis = new Redis(this.url);
    return work(redis).finally(() => redis.disconnect());
  }

  keys(pattern = "*") {
    return this.withClient((redis) => redis.keys(pattern));
  }

  /** The run gave the local totals, and left nothing in Redis. */
  async expectAllTotals({ totals }) {
    expect(await totals).toEqual(await localTotals());
    await until(async () => (await this.keys()).length === 0);
  }
}

/** Tests mostly wait, so they run side by side, each with a server of its own. */
export function testOnQueue(name, work, serverFlags = []) {
  const run = async (serverPath) => {
    const rig = new Rig(serverPath, await freePort());
    try {
      await rig.startServer(...serverFlags);
      await work(rig);
    } finally {
      await Promise.all(rig.running.map(({ kill }) => kill()));
    }
  };
  testNeeding("redis-server", name, run, { concurrent: true });
}
