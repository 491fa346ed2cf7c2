// Holds one board at a time in shared memory, and runs jobs on it: in a pool, or here for one thread.
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import pLimit, { type LimitFunction } from "p-limit";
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
import { packageFile } from "../paths.ts";

/** Filling fewer pairs than this takes less time than starting a thread. */
const PAIRS_WORTH_A_THREAD = 100_000_000;
const MOST_PAGES = 65_536;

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
  private readonly limit: LimitFunction;
  private readonly freeSlots: number[];

  constructor(readonly threads: number) {
    this.limit = pLimit(threads);
    this.freeSlots = Array.from({ length: threads }, (_, slot) => slot);
  }

  async load(spec: BoardSpec): Promise<Game> {
    // The workers start while the board is laid out.
    if (this.threads > 1) await this.startPool();
    const spelling = new Spelling(spec);
    const layout = planLayout(spec, spelling, this.threads);
    const board: Board = {
      ...layout,
      module: kernelsFor(layout),
      memory: this.memoryFor(layout),
      view: 0,
      answerKeys: 0,
    };
    writeWords(board.memory.buffer, layout, spec, spelling);

    const { at, poolSize, guessCount, isGuessMajor } = layout;
    if (!isGuessMajor) {
      const { call } = new Kernel(board, 0);
      call.setScratch(at.common, at.matrix - at.common);
      board.view = call.makeBoard(at.guessLetters, layout.playableCount, at.poolGuesses);
      board.answerKeys = call.makeAnswerKeys(poolSize);
    }

    const game: Game = {
      spelling,
      threads: this.threads,
      run: (name, input, mode = "normal") => this.run(board, name, input, mode),
      kernel: (mode) => new Kernel(board, 0, mode),
    };
    const rows = isGuessMajor ? guessCount : poolSize;
    if (poolSize * guessCount < PAIRS_WORTH_A_THREAD) {
      runTask({ board, slot: 0, mode: "normal", name: "fill", input: { first: 0, last: rows } });
    } else {
      const edge = (part: number): number => Math.round((rows * part) / this.threads);
      const parts = Array.from({ length: this.threads }, (_, part) => ({
        first: edge(part),
        last: edge(part + 1),
      }));
      await Promise.all(parts.map((part) => game.run("fill", part)));
    }
    return game;
  }

  async close(): Promise<void> {
    this.limit.clearQueue();
    await (await this.pool)?.destroy();
  }

  /** One board overwrites the last, unless it has a cache, which must start as zeros. */
  private memoryFor({ totalBytes, cacheBytes }: Layout): WebAssembly.Memory {
    const pages = Math.ceil(totalBytes / PAGE_BYTES);
    if (!this.memory || cacheBytes > 0) {
      this.memory = new WebAssembly.Memory({ initial: pages, maximum: MOST_PAGES, shared: true });
    }
    this.memory.grow(Math.max(pages - this.memory.buffer.byteLength / PAGE_BYTES, 0));
    return this.memory;
  }

  private startPool(): Promise<Piscina> {
    const filename = pathToFileURL(packageFile("dist/game/jobs.js")).href;
    // A worker must not inherit flags such as --input-type, which are about the main script.
    const options = { filename, minThreads: this.threads, maxThreads: this.threads, execArgv: [] };
    this.pool ??= import("piscina").then(({ Piscina }) => new Piscina(options));
    return this.pool;
  }

  private run<Name extends JobName>(
    board: Board,
    name: Name,
    input: JobInput<Name>,
    mode: Mode,
  ): Promise<JobOutput<Name>> {
    return this.limit(async () => {
      const slot = this.freeSlots.pop() ?? 0;
      const task = { board, slot, mode, name, input };
      try {
        if (this.pool) return await (await this.pool).run(task);
        // Gives timers, and so the progress bar, a turn.
        await setImmediate();
        return runTask(task);
      } finally {
        this.freeSlots.push(slot);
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
