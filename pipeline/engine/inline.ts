// Runs jobs on the calling thread, in memory of its own. It needs nothing of Node.

import { KERNELS } from "#kernels";
import type { GameSpec } from "../game/spec.ts";
import { Kernel } from "./board/kernel.ts";
import { BoardLoader, type KernelSource } from "./board/loader.ts";
import { mapMemory } from "./board/memory-map.ts";
import { Numbering } from "./board/numbering.ts";
import { runJob } from "./jobs/list.ts";
import { atATime, pauser } from "./pacing.ts";
import type { Board, BoardRequest, Runner } from "./runner.ts";

export class InlineRunner implements Runner {
  private readonly loader: BoardLoader;
  private readonly inTurn = atATime(1);

  constructor(kernels: KernelSource) {
    this.loader = new BoardLoader(kernels, false);
  }

  withBoard<T>(spec: GameSpec, request: BoardRequest, work: (board: Board) => Promise<T>): Promise<T> {
    return this.inTurn(request.signal, async () => {
      const numbering = new Numbering(spec, request.isClustered);
      const map = mapMemory(spec, numbering, request, 1);
      const loaded = await this.loader.load(spec, numbering, map);
      const nextJob = atATime(1);
      const pause = pauser(request.signal);
      const run: Board["run"] = (name, input) =>
        nextJob(undefined, async () => {
          await pause();
          return runJob(new Kernel(loaded, 0), name, input);
        });
      await run("fill", { part: 0, parts: 1 });
      return work({ spec, numbering, threads: 1, run });
    });
  }

  async close(): Promise<void> {}
}

// The kernels travel inside the JavaScript, so that a bundler needs no setting and a page no second file.

const compiled: Record<string, Promise<WebAssembly.Module>> = {};

export const embeddedKernels: KernelSource = (cells) => {
  compiled[cells] ??= WebAssembly.compile(
    Uint8Array.from(atob(KERNELS[cells]), (byte) => byte.charCodeAt(0)),
  );
  return compiled[cells];
};
