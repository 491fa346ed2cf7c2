/** After this much work, timers and events get a turn: a progress bar, a click or an abort. */
const BREATHE_AFTER_MS = 50;

/** Returns a function to await between the steps of long work on the calling thread. It fails once `signal` is aborted. */
export function breather(signal?: AbortSignal): () => Promise<void> {
  let lastBreath = performance.now();
  return async () => {
    if (performance.now() - lastBreath > BREATHE_AFTER_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      lastBreath = performance.now();
    }
    signal?.throwIfAborted();
  };
}
