import { existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError, writingTo } from "../errors.ts";
import { realPathOf, splitListPath } from "./paths.ts";
import { inheritMode, move } from "./swap.ts";
import { withTemporary } from "./temporary.ts";

/** Has `write` fill a file beside `path`, then renames it, so that `path` is never half written. */
export function replaceFile(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  return writingTo(path, async () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new UserError(`${path} is a folder. Name a file.`);
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return write(path);
    const target = realPathOf(path);
    mkdirSync(dirname(target), { recursive: true });
    const draft = join(dirname(target), `.${basename(target)}.${process.pid}.draft`);
    await withTemporary(draft, async () => {
      await write(draft);
      inheritMode(draft, target);
      move(draft, target);
    });
  });
}

/** Whether two paths lead to one file, through links too. */
export function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return false;
  const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
  return first.isFile() && first.dev === second.dev && first.ino === second.ino;
}

/** Refuses to write `output` where it would replace one of `inputs`. */
export function protectInputs(output: string, inputs: readonly string[], remedy: string): void {
  const input = inputs.find((path) => isSameFile(splitListPath(path).file, output));
  if (input) throw new UserError(`${input} is an input, and would be overwritten. ${remedy}`);
}
