// Runs jobs on the calling thread, in memory of its own. It needs nothing of Node.
import type { GameSpec } from "../rules/spec.ts";
import { Kernel } from "../solver/board/kernel.ts";
import { BoardLoader, type KernelSource } from "../solver/board/loader.ts";
import { mapMemory } from "../solver/board/memory-map.ts";
import { Numbering } from "../solver/board/numbering.ts";
import { runJob } from "../solver/jobs/list.ts";
import type { Board, BoardRequest, Runner } from "../solver/runner.ts";
import { oneAtATime } from "./queueing.ts";

/** After this much work, timers and events get a turn: a progress bar, a click or an abort. */
const BREATHE_AFTER_MS = 50;

export class InlineRunner implements Runner {
  private readonly loader: BoardLoader;
  private readonly inTurn = oneAtATime();

  constructor(kernels: KernelSource) {
    this.loader = new BoardLoader(kernels, false);
  }

  withBoard<T>(spec: GameSpec, request: BoardRequest, work: (board: Board) => Promise<T>): Promise<T> {
    return this.inTurn(request.signal, async () => {
      const numbering = new Numbering(spec);
      const map = mapMemory(spec, numbering, request, 1);
      const loaded = await this.loader.load(spec, numbering, map);
      const nextJob = oneAtATime();
      let lastBreath = performance.now();
      const run: Board["run"] = (name, input) =>
        nextJob(undefined, async () => {
          if (performance.now() - lastBreath > BREATHE_AFTER_MS) {
            await new Promise((resolve) => setTimeout(resolve));
            lastBreath = performance.now();
          }
          request.signal?.throwIfAborted();
          return runJob(new Kernel(loaded, { slot: 0 }), name, input);
        });
      await run("fill", { first: 0, last: map.isGuessMajor ? map.guessCount : map.answerCount });
      return work({ spec, numbering, threads: 1, run });
    });
  }

  async close(): Promise<void> {}
}
