// Who is working. A worker listens on a channel that names it, so it needs no key, and is struck off when it dies.
import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { sum } from "../../support/numbers.ts";
import type { Reporter } from "../../support/reporter.ts";
import { counted } from "../../support/text.ts";
import type { Address } from "./address.ts";
import { GRACE_MS } from "./connection.ts";
import { PREFIX, SOLVER_VERSION } from "./searches.ts";

const channelPrefixOf = (redis: Redis): string => `${PREFIX}:${redis.options.db}:worker:`;

export const workerChannel = (redis: Redis, threads: number): string =>
  `${channelPrefixOf(redis)}${SOLVER_VERSION}:${threads}:${randomUUID()}`;

export async function listWorkers(redis: Redis): Promise<{ version: string; threads: number }[]> {
  const channels = (await redis.pubsub("CHANNELS", `${channelPrefixOf(redis)}*`)) as string[];
  return channels.map((channel) => {
    const [version, threads] = channel.slice(channelPrefixOf(redis).length).split(":");
    return { version, threads: Number(threads) || 0 };
  });
}

export class Workers {
  workers = 0;
  threads = 0;
  /** How many results have come back. */
  jobsDone = 0;
  private lastSeen = Number.NEGATIVE_INFINITY;
  private lastSaid?: "some" | "none";
  private readonly otherVersions = new Set<string>();

  constructor(
    private readonly redis: Redis,
    private readonly address: Address,
    private readonly reporter: Reporter,
  ) {}

  get isConnected(): boolean {
    return this.redis.status === "ready";
  }

  /** Counts the workers again. `isNeeded` says whether any job waits for one. */
  async count(isNeeded: boolean): Promise<void> {
    const all = await listWorkers(this.redis);
    const ours = all.filter(({ version }) => version === SOLVER_VERSION);
    this.workers = ours.length;
    this.threads = sum(ours.map(({ threads }) => threads));
    if (ours.length > 0) this.lastSeen = performance.now();
    for (const { version } of all) if (version !== SOLVER_VERSION) this.warnOf(version);
    if (isNeeded) this.tellOfChange();
  }

  private warnOf(version: string): void {
    if (this.otherVersions.has(version)) return;
    this.otherVersions.add(version);
    this.reporter.warn(
      `A worker has solver version ${version}, and refuses the jobs of this one, ${SOLVER_VERSION}. Install the same Guesswork on every machine.`,
    );
  }

  private tellOfChange(): void {
    const { shown } = this.address;
    const state = performance.now() - this.lastSeen < GRACE_MS ? "some" : "none";
    if (state === this.lastSaid) return;
    this.lastSaid = state;
    if (state === "some")
      this.reporter.note(
        `The queue at ${shown} has ${counted(this.workers, "worker")}, with ${counted(this.threads, "thread")} in all.`,
      );
    else
      this.reporter.warn(
        `The search is waiting for a worker at ${shown}. To start one, run \`guesswork worker\` on any machine, ` +
          "with the queue's address in GUESSWORK_QUEUE.",
      );
  }
}
