import pLimit from "p-limit";

/** Returns a function that runs one piece of work at a time. Work that is aborted while it waits fails at once. */
export function oneAtATime(): <T>(signal: AbortSignal | undefined, work: () => Promise<T>) => Promise<T> {
  const limit = pLimit(1);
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
