// Runs jobs on the calling thread, in memory of its own. It needs nothing of Node.

import { KERNELS } from "#kernels";
import type { GameSpec } from "../game/spec.ts";
import { runJob } from "./jobs/list.ts";
import { atATime, pauser } from "./pacing.ts";
import type { Runner, Workspace, WorkspaceRequest } from "./runner.ts";
import { Kernel } from "./workspace/kernel.ts";
import { type KernelSource, WorkspaceLoader } from "./workspace/loader.ts";
import { mapMemory } from "./workspace/memory-map.ts";
import { Numbering } from "./workspace/numbering.ts";

export class InlineRunner implements Runner {
  private readonly loader: WorkspaceLoader;
  private readonly inTurn = atATime(1);

  constructor(kernels: KernelSource) {
    this.loader = new WorkspaceLoader(kernels, false);
  }

  withWorkspace<T>(
    spec: GameSpec,
    request: WorkspaceRequest,
    work: (workspace: Workspace) => Promise<T>,
  ): Promise<T> {
    return this.inTurn(request.signal, async () => {
      const numbering = new Numbering(spec, request.isClustered);
      const map = mapMemory(spec, numbering, request, 1);
      const loaded = await this.loader.load(spec, numbering, map);
      const nextJob = atATime(1);
      const pause = pauser(request.signal);
      const run: Workspace["run"] = (name, input) =>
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
