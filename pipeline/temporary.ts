import { rmSync } from "node:fs";
import { createRequire } from "node:module";

/** Runs `work`, and then removes the file or folder at `path`, also where Ctrl-C ends the process first. */
export async function withTemporary<T>(path: string, work: () => Promise<T>): Promise<T> {
  const { onExit }: typeof import("signal-exit") = createRequire(import.meta.url)("signal-exit");
  const remove = (): void => rmSync(path, { recursive: true, force: true });
  const forget = onExit(remove);
  try {
    return await work();
  } finally {
    forget();
    remove();
  }
}
