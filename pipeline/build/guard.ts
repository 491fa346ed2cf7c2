// Keeps writers out of the published warehouse while a build works on a copy of it.
// DuckDB admits no writer while someone reads, so the guard is a reader. It is a process of its own,
// because a process loses its lock on a file as soon as it closes any handle on that file.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { UserError } from "../errors.ts";
import { packageFile } from "../system/paths.ts";

export class Guard {
  private constructor(
    private readonly warehouse: string,
    /** Absent where there was no warehouse to guard. */
    private readonly reader?: ChildProcess,
  ) {}

  /** Refuses where a writer is there already. */
  static async take(warehouse: string): Promise<Guard> {
    if (!existsSync(warehouse)) return new Guard(warehouse);
    const reader = fork(packageFile("dist/warehouse/reader-process.js"), [warehouse], {
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    const [reply] = await Promise.race([once(reader, "message"), once(reader, "disconnect")]);
    if (reply && !reply.refusal) return new Guard(warehouse, reader);
    reader.kill();
    throw new UserError(
      reply?.refusal ?? `The process that guards ${warehouse} did not start. Run it again.`,
    );
  }

  /** Refuses where someone could have written to the warehouse since the guard was taken. */
  assertHeld(): void {
    if (this.reader ? this.reader.connected : !existsSync(this.warehouse)) return;
    const cause = this.reader ? "may have written to" : "created";
    throw new UserError(
      `Another program ${cause} ${this.warehouse} while the build ran, so nothing was replaced. ` +
        "Close that program, and run the pipeline again.",
    );
  }

  async release(): Promise<void> {
    if (this.reader?.kill()) await once(this.reader, "exit");
  }
}
