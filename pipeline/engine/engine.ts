// Holds one board at a time in shared memory, and runs jobs on it: in a pool, or here for one thread.
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import {
  type Board,
  type BoardSpec,
  type Layout,
  PAGE_BYTES,
  planLayout,
  Spelling,
  writeWords,
} from "../game/board.ts";
import runTask, { type JobInput, type JobName, type JobOutput } from "../game/jobs.ts";
import { Kernel } from "../game/kernel.ts";
import type { Mode } from "../game/modes.ts";
import { usableMegabytes } from "../machine.ts";
import { packageFile } from "../paths.ts";

/** Filling fewer pairs than this takes less time than starting a thread. */
const PAIRS_WORTH_A_THREAD = 100_000_000;

/** Shared memory reserves addresses for its maximum, and `ulimit -v` counts them. */
const PAGES_TO_GROW_TO = 4096;

const modules = new Map<string, WebAssembly.Module>();

function kernelsFor({ isWide }: Layout): WebAssembly.Module {
  const file = packageFile(isWide ? "dist/kernels/wide.wasm" : "dist/kernels/byte.wasm");
  const module = modules.get(file) ?? new WebAssembly.Module(readFileSync(file));
  modules.set(file, module);
  return module;
}

/** A loaded board. It is valid until the engine loads the next. */
export interface Game {
  spelling: Spelling;
  threads: number;
  run<Name extends JobName>(name: Name, input: JobInput<Name>, mode?: Mode): Promise<JobOutput<Name>>;
  /** A kernel on the calling thread, for use while no job runs. */
  kernel(mode?: Mode): Kernel;
}

export class Engine {
  private pool?: Promise<Piscina>;
  private memory?: WebAssembly.Memory;

  constructor(private readonly threads: number) {}

  async load(spec: BoardSpec): Promise<Game> {
    const spelling = new Spelling(spec);
    const cacheBytes = Math.min(spec.cacheBytes ?? 0, (usableMegabytes() / 4) * 2 ** 20);
    const layout = planLayout({ ...spec, cacheBytes }, spelling, this.threads);
    const board: Board = {
      ...layout,
      module: kernelsFor(layout),
      memory: this.memoryFor(layout),
      view: 0,
      answerKeys: 0,
    };
    const { at, poolSize, guessCount, isGuessMajor, threads } = layout;
    // The workers start while the matrix is filled.
    if (threads > 1) await this.startPool(threads);
    writeWords(board.memory.buffer, layout, spec, spelling);

    if (!isGuessMajor) {
      const { call } = new Kernel(board, 0);
      call.setScratch(at.common, at.matrix - at.common);
      board.view = call.makeBoard(at.guessLetters, layout.playableCount, at.poolGuesses);
      board.answerKeys = call.makeAnswerKeys(poolSize);
    }

    const game: Game = {
      spelling,
      threads,
      run: this.runnerFor(board),
      kernel: (mode) => new Kernel(board, 0, mode),
    };
    const rows = isGuessMajor ? guessCount : poolSize;
    if (poolSize * guessCount < PAIRS_WORTH_A_THREAD) {
      runTask({ board, slot: 0, mode: "normal", name: "fill", input: { first: 0, last: rows } });
    } else {
      const edge = (part: number): number => Math.round((rows * part) / threads);
      const parts = Array.from({ length: threads }, (_, part) => ({
        first: edge(part),
        last: edge(part + 1),
      }));
      await Promise.all(parts.map((part) => game.run("fill", part)));
    }
    return game;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  /** One board overwrites the last, unless it has a cache, which must start as zeros. */
  private memoryFor({ totalBytes, cacheBytes }: Layout): WebAssembly.Memory {
    const pages = Math.ceil(totalBytes / PAGE_BYTES);
    if (!this.memory || cacheBytes > 0 || pages > PAGES_TO_GROW_TO) {
      const maximum = Math.max(pages, PAGES_TO_GROW_TO);
      this.memory = new WebAssembly.Memory({ initial: pages, maximum, shared: true });
    }
    this.memory.grow(Math.max(pages - this.memory.buffer.byteLength / PAGE_BYTES, 0));
    return this.memory;
  }

  private startPool(threads: number): Promise<Piscina> {
    const filename = pathToFileURL(packageFile("dist/game/jobs.js")).href;
    // A worker must not inherit flags such as --input-type, which are about the main script.
    const options = {
      filename,
      minThreads: threads,
      maxThreads: this.threads,
      idleTimeout: Infinity,
      execArgv: [],
    };
    this.pool ??= import("piscina").then(({ Piscina }) => new Piscina(options));
    return this.pool;
  }

  private runnerFor(board: Board): Game["run"] {
    const limit = pLimit(board.threads);
    const freeSlots = Array.from({ length: board.threads }, (_, slot) => slot);
    return (name, input, mode = "normal") =>
      limit(async () => {
        const slot = freeSlots.pop() ?? 0;
        const task = { board, slot, mode, name, input };
        try {
          if (this.pool) return await (await this.pool).run(task);
          // Gives timers, and so the progress bar, a turn.
          await setImmediate();
          return runTask(task);
        } catch (error) {
          limit.clearQueue();
          throw error;
        } finally {
          freeSlots.push(slot);
        }
      });
  }
}

export async function withEngine<T>(threads: number, work: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = new Engine(threads);
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}
