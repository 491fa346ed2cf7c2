// Runs jobs on several threads, which share one matrix.
import { readFile } from "node:fs/promises";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import type { GameSpec } from "../game/spec.ts";
import { megabytesForCaches } from "../support/node/machine.ts";
import { packageFile } from "../support/node/paths.ts";
import { embeddedKernels, InlineRunner } from "./inline.ts";
import type { JobName } from "./jobs/list.ts";
import { atATime } from "./pacing.ts";
import type { Runner, Workspace, WorkspaceRequest } from "./runner.ts";
import runDelivery from "./thread.ts";
import type { WorkspaceMemory } from "./workspace/kernel.ts";
import { type KernelSource, WorkspaceLoader } from "./workspace/loader.ts";
import { mapMemory } from "./workspace/memory-map.ts";
import { Numbering } from "./workspace/numbering.ts";

/** Filling fewer pairs than this takes less time than starting a thread. */
const PAIRS_WORTH_A_THREAD = 100_000_000;

/** These take less time than waiting for a thread to start. */
const BRIEF_JOBS: JobName[] = ["split", "boundGuesses"];

const compiled: Record<string, Promise<WebAssembly.Module>> = {};

const sharedKernels: KernelSource = (cells) => {
  compiled[cells] ??= readFile(packageFile(`dist/kernels/${cells}-shared.wasm`)).then(WebAssembly.compile);
  return compiled[cells];
};

function jobsOn(pool: Piscina, loaded: WorkspaceMemory, stopped: AbortSignal): Workspace["run"] {
  const limit = pLimit(loaded.map.threads);
  const freeSlots = Array.from({ length: loaded.map.threads }, (_, slot) => slot);
  return (name, input) =>
    limit(async () => {
      stopped.throwIfAborted();
      const delivery = { loaded, slot: freeSlots.pop() ?? 0, name, input };
      try {
        return BRIEF_JOBS.includes(name) ? runDelivery(delivery) : await pool.run(delivery);
      } finally {
        freeSlots.push(delivery.slot);
      }
    });
}

async function fill(loaded: WorkspaceMemory, run: Workspace["run"]): Promise<void> {
  const { guessCount, answerCount, threads: parts } = loaded.map;
  if (!loaded.map.hasMatrix || guessCount * answerCount < PAIRS_WORTH_A_THREAD)
    return runDelivery({ loaded, slot: 0, name: "fill", input: { part: 0, parts: 1 } });
  await Promise.all(Array.from({ length: parts }, (_, part) => run("fill", { part, parts })));
}

export class ThreadRunner implements Runner {
  private readonly loader = new WorkspaceLoader(sharedKernels, true);
  private readonly inline = new InlineRunner(embeddedKernels);
  private readonly inTurn = atATime(1);
  private pool?: Promise<Piscina>;

  constructor(private readonly threads: number) {}

  withWorkspace<T>(
    spec: GameSpec,
    wanted: WorkspaceRequest,
    work: (workspace: Workspace) => Promise<T>,
  ): Promise<T> {
    const { signal } = wanted;
    const request = {
      ...wanted,
      cacheBytes: Math.min(wanted.cacheBytes ?? 0, megabytesForCaches() * 2 ** 20),
    };
    // Only a job on another thread can be stopped half way.
    if (this.threads === 1 && !signal) return this.inline.withWorkspace(spec, request, work);

    return this.inTurn(signal, async () => {
      const numbering = new Numbering(spec, request.isClustered);
      const map = mapMemory(spec, numbering, request, this.threads);
      const stopping = new AbortController();
      let closing: Promise<void> | undefined;
      const stop = (): Promise<void> => {
        stopping.abort();
        closing ??= this.close();
        return closing;
      };
      signal?.addEventListener("abort", stop);
      try {
        // The threads start while the workspace is laid out.
        const pool = await this.startPool(map.threads);
        const loaded = await this.loader.load(spec, numbering, map);
        const run = jobsOn(pool, loaded, stopping.signal);
        await fill(loaded, run);
        return await work({ spec, numbering, threads: map.threads, run });
      } catch (error) {
        // Jobs that still run must not write into the next workspace.
        await stop();
        throw signal?.aborted ? signal.reason : error;
      } finally {
        signal?.removeEventListener("abort", stop);
      }
    });
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }

  private startPool(minThreads: number): Promise<Piscina> {
    const filename = packageFile("dist/engine/thread-entry.cjs");
    // A thread must not inherit flags such as --input-type, which are about the main script.
    const options = { filename, minThreads, maxThreads: this.threads, idleTimeout: Infinity, execArgv: [] };
    this.pool ??= import("piscina").then(({ Piscina }) => new Piscina(options));
    return this.pool;
  }
}

export async function withThreads<T>(threads: number, work: (runner: Runner) => Promise<T>): Promise<T> {
  const runner = new ThreadRunner(threads);
  try {
    return await work(runner);
  } finally {
    await runner.close();
  }
}
