// What the commands that can use a queue have in common: GUESSWORK_QUEUE, and a Ctrl-C that tidies up first.
import { writeNote } from "./terminal.ts";

/** Only the command line reads it, so that a program never uses a queue that it did not name. */
export const usualQueue = (): string | undefined => process.env.GUESSWORK_QUEUE || undefined;

/** Runs `work` with a signal that any of the system's `signals` aborts. A second one ends the process at once. */
export function untilSignalled<T>(
  signals: NodeJS.Signals[],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stopping = new AbortController();
  const stopListening = (): void => {
    for (const name of signals) process.off(name, stop);
  };
  const stop = (): void => {
    stopListening();
    stopping.abort();
  };
  for (const name of signals) process.on(name, stop);
  return work(stopping.signal).finally(stopListening);
}

/**
 * On a queue, Ctrl-C takes the search's jobs back before it ends the process, so that the workers stop too. Any other
 * end, such as a lost terminal, leaves them working for the run that resumes.
 */
export function withdrawingOnCtrlC<T>(
  queue: string | undefined,
  work: (signal?: AbortSignal) => Promise<T>,
): Promise<T> {
  if (queue === undefined) return work();
  return untilSignalled(["SIGINT"], (signal) =>
    work(signal).catch((error) => {
      if (signal.aborted) {
        writeNote("Stopped. Run the same command to resume.");
        process.kill(process.pid, "SIGINT");
      }
      throw error;
    }),
  );
}
