import pLimit from "p-limit";

export type InTurn = <T>(signal: AbortSignal | undefined, work: () => Promise<T>) => Promise<T>;

/** Returns a function that runs `count` pieces of work at a time. Work that is aborted while it waits fails at once. */
export function atATime(count: number): InTurn {
  const limit = pLimit(count);
  return (signal, work) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const giveUp = (): void => reject(signal?.reason);
      signal?.addEventListener("abort", giveUp);
      limit(() => {
        signal?.removeEventListener("abort", giveUp);
        signal?.throwIfAborted();
        return work();
      }).then(resolve, reject);
    });
}

/** After this much work, timers and events get a turn: a progress bar, a click or an abort. */
const PAUSE_AFTER_MS = 50;

/** Returns a function to await between the steps of long work on the calling thread. It fails once `signal` is aborted. */
export function pauser(signal?: AbortSignal): () => Promise<void> {
  let lastPause = performance.now();
  return async () => {
    if (performance.now() - lastPause > PAUSE_AFTER_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      lastPause = performance.now();
    }
    signal?.throwIfAborted();
  };
}
