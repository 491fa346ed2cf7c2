import { rmSync } from "node:fs";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const paths = new Set<string>();

const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/** It must hear a signal first, while a program's one-time listeners can still be counted. */
function listen(how: "prependListener" | "off"): void {
  for (const signal of ENDING_SIGNALS) process[how](signal, endBy);
}

function endBy(signal: NodeJS.Signals): void {
  // A program that listens too decides for itself whether to end.
  if (process.listenerCount(signal) > 1) return;
  listen("off");
  try {
    for (const path of paths) remove(path);
  } finally {
    process.kill(process.pid, signal);
  }
}

/** Runs `work`, and then removes these files or folders, also where Ctrl-C ends the process first. */
export async function withTemporary<T>(given: string | string[], work: () => Promise<T>): Promise<T> {
  const own = [given].flat();
  // Node hears a signal only between pieces of work, so it listens no longer than it must.
  if (paths.size === 0) listen("prependListener");
  for (const path of own) paths.add(path);
  try {
    return await work();
  } finally {
    for (const path of own) paths.delete(path);
    if (paths.size === 0) listen("off");
    for (const path of own) remove(path);
  }
}
