// Keeps writers out of the published warehouse while a build works on a copy of it.
// DuckDB admits no writer while someone reads, so the guard is a reader. It is a process of its own,
// because a process loses its lock on a file as soon as it closes any handle on that file.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, fstatSync, readdirSync, statSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { UserError } from "../../support/errors.ts";
import { packageFile } from "../../support/node/paths.ts";
import { openForWriting } from "../open.ts";
import { stateOf } from "./edits.ts";

/** For that same reason, a writer in this process may have lost its lock to an earlier call of the library. */
function isWritableHere(path: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file || !existsSync("/dev/fd")) return false;
  return readdirSync("/dev/fd").some((handle) => {
    try {
      const { dev, ino } = fstatSync(Number(handle));
      // Writing nothing succeeds only on a handle that is open for writing.
      return dev === file.dev && ino === file.ino && writeSync(Number(handle), "") === 0;
    } catch {
      return false;
    }
  });
}

export class Guard {
  /** The warehouse's state when the guard was made. */
  readonly state: string;
  /** Absent until it is held, and where there was no warehouse to guard. */
  private reader?: ChildProcess;

  /** Notes the warehouse's state, so that `assertHeld` sees any write from now on. */
  constructor(private readonly warehouse: string) {
    if (isWritableHere(warehouse)) throw openForWriting(warehouse);
    this.state = stateOf(warehouse);
  }

  /** Refuses where a writer is there already. A run with nothing to do is spared the process. */
  async hold(): Promise<void> {
    const { warehouse } = this;
    if (!existsSync(warehouse)) return;
    const reader = spawn(process.execPath, [packageFile("dist/warehouse/reader-process.js"), warehouse], {
      stdio: ["pipe", "pipe", "ignore"],
    });
    await once(reader, "spawn");
    for await (const line of createInterface(reader.stdout)) {
      // A module that NODE_OPTIONS loads may print too.
      if (line === "{}") {
        this.reader = reader;
        return;
      }
      if (line.startsWith('{"refusal":')) throw new UserError(JSON.parse(line).refusal);
    }
    throw new UserError(
      `The process that guards ${warehouse} did not start. Free some memory, and run it again.`,
    );
  }

  /** Refuses where someone has written to the warehouse since the guard was made, or still could. */
  assertHeld(): void {
    const { reader, warehouse } = this;
    const hasEnded = reader && (reader.exitCode !== null || reader.signalCode !== null);
    if (!hasEnded && stateOf(warehouse) === this.state && !isWritableHere(warehouse)) return;
    throw new UserError(
      `Another program ${reader ? "may have written to" : "created"} ${warehouse} while the build ran, so nothing was replaced. ` +
        "Close that program, and run the pipeline again.",
    );
  }

  async release(): Promise<void> {
    if (this.reader?.kill()) await once(this.reader, "exit");
  }
}
