// Hands one search's jobs to BullMQ, and takes their results back. What is still wanted is known here and not only
// in Redis, so whatever Redis loses is simply sent again.

import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Queue } from "bullmq";
import type { Redis } from "ioredis";
import { optionText, UserError } from "../../support/errors.ts";
import { shortHash } from "../../support/node/hash.ts";
import type { Reporter } from "../../support/reporter.ts";
import type { JobInput } from "../jobs/list.ts";
import type { Contest } from "../runner.ts";
import type { JobData, RemoteJob } from "./checks.ts";
import { refusalText } from "./connection.ts";
import { type Announcement, announce, keepAnnounced, limitsKey, PREFIX, withdraw } from "./searches.ts";
import type { Workers } from "./workers.ts";

const RETRIES = { attempts: 3, backoff: 1000, stackTraceLimit: 1 };
/** Results are looked for often while the next jobs wait for them, and seldom while the workers have plenty to do. */
const PAUSE_MS = { least: 4, most: 100 };
const PLENTY_PER_THREAD = 4;
/** How often to look whether Redis still has the search. */
const UPKEEP_MS = 1000;
/** Jobs that list many words wait here instead, once Redis holds this much of them. */
const MOST_SENT_BYTES = 128 << 20;
/** A restart can fail a command or two. A server that fails this many rounds in a row is full, or read-only. */
const MOST_FAULTS = 5;

export interface Posting {
  id: string;
  announcement: Announcement;
  game: string;
}

export interface Link {
  redis: Redis;
  workers: Workers;
  reporter: Reporter;
}

/** A job as it comes back, not yet checked. */
export interface Returned {
  data: unknown;
  output: unknown;
}

interface Wanted {
  name: RemoteJob;
  data: JobData;
  bytes: number;
  isSent: boolean;
  listeners: { resolve(output: unknown): void; reject(error: unknown): void }[];
}

function failureOf({ failedReason = "It ended without a result." }: Job): Error {
  const cause = failedReason.includes("stalled more than")
    ? `Each worker that took it died or lost its connection. The workers may need more memory, or a lower ${optionText("memory")}.`
    : failedReason;
  return new Error(`A job keeps failing, so the search has stopped. ${cause}`);
}

export class Dispatch {
  isAnnounced = false;
  private readonly queue: Queue;
  private readonly wanted = new Map<string, Wanted>();
  private readonly contests = new Map<Contest, { hash: string; sentLimit?: number }>();
  private readonly stopping = new AbortController();
  private readonly opened: Promise<void>;
  private readonly looping: Promise<void>;
  private lastUpkeep = Number.NEGATIVE_INFINITY;
  private wake = (): void => {};

  constructor(
    private readonly posting: Posting,
    private readonly link: Link,
  ) {
    this.queue = new Queue(posting.id, { connection: link.redis, prefix: PREFIX, skipMetasUpdate: true });
    // The connection tells of its own faults.
    this.queue.on("error", () => {});
    this.opened = this.retried(() => this.open());
    this.looping = this.opened.then(() => this.loop()).catch((error) => this.stop(error));
  }

  /** A job's id is the hash of its content, so one that is sent or run twice has a single result. */
  async run(name: RemoteJob, input: JobInput<RemoteJob>, contest?: Contest): Promise<Returned> {
    this.stopping.signal.throwIfAborted();
    const data = { input, contest: contest && this.hashOf(contest) };
    const content = JSON.stringify([name, contest ? { ...input, limit: data.contest } : input]);
    const id = `${name}-${shortHash(content)}`;
    const job = this.wanted.get(id) ?? { name, data, bytes: content.length, isSent: false, listeners: [] };
    this.wanted.set(id, job);
    if (!this.hasPlenty) this.wake();
    return { data, output: await new Promise((resolve, reject) => job.listeners.push({ resolve, reject })) };
  }

  /** Removes and returns the finished jobs of a kind that nobody here waits for. */
  takeFinished(name: RemoteJob): Promise<Returned[]> {
    return this.unlessStopped(async () => {
      await this.opened;
      const jobs = await this.retried(() => this.queue.getCompleted());
      const strays = jobs.filter((job) => job.name === name && !this.wanted.has(job.id ?? ""));
      await this.retried(() => Promise.all(strays.map((job) => this.queue.remove(job.id ?? ""))));
      return strays.map(({ data, returnvalue }) => ({ data, output: returnvalue }));
    });
  }

  whenWorkerJoins(): Promise<void> {
    const { workers } = this.link;
    return this.unlessStopped(async () => {
      for (await workers.count(true); workers.workers === 0; await workers.count(true))
        await sleep(PAUSE_MS.most, undefined, { signal: this.stopping.signal });
    });
  }

  /** Fails all jobs that are still wanted, and any later ones. */
  stop(reason: unknown): void {
    this.stopping.abort(reason);
    for (const { listeners } of this.wanted.values()) for (const { reject } of listeners) reject(reason);
    this.wanted.clear();
    this.wake();
  }

  /** Leaves no key of the search behind. */
  async close(): Promise<void> {
    this.stop(new Error("The search has ended."));
    await this.looping;
    // This fails if another run of the same search is clearing it at this very moment.
    await this.queue.obliterate({ force: true }).catch(() => this.queue.obliterate({ force: true }));
    await withdraw(this.link.redis, this.posting.id);
    await this.queue.close();
  }

  private get hasPlenty(): boolean {
    return this.wanted.size > PLENTY_PER_THREAD * Math.max(this.link.workers.threads, 1);
  }

  private hashOf(contest: Contest): string {
    const known = this.contests.get(contest) ?? { hash: shortHash(contest.terms) };
    this.contests.set(contest, known);
    return known.hash;
  }

  /** A command waits for as long as the server is away, but a call that is aborted must not. */
  private unlessStopped<T>(work: () => Promise<T>): Promise<T> {
    const { signal } = this.stopping;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (): void => reject(signal.reason);
      signal.addEventListener("abort", giveUp);
      work()
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", giveUp));
    });
  }

  private async retried<T>(work: () => Promise<T>): Promise<T> {
    for (let faults = 1; ; faults++) {
      try {
        return await work();
      } catch (error) {
        if (faults === MOST_FAULTS)
          throw new UserError(
            `The queue's server refuses the search's commands, so the search has stopped. ${refusalText(error)}`,
          );
        await sleep(UPKEEP_MS / 2, undefined, { signal: this.stopping.signal });
      }
    }
  }

  /** A run that was killed may have left jobs waiting or failed. This one cuts its own. */
  private async open(): Promise<void> {
    await Promise.all([this.queue.drain(true), this.queue.clean(0, 0, "failed")]);
    const { id, announcement, game } = this.posting;
    await announce(this.link.redis, id, announcement, game);
    this.isAnnounced = true;
  }

  private async loop(): Promise<void> {
    for (let pause = PAUSE_MS.least; !this.stopping.signal.aborted; ) {
      const woken = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      const hasMoved = await this.retried(async () => {
        if (performance.now() - this.lastUpkeep > UPKEEP_MS) await this.keepUp();
        return (await this.send()) + (await this.collect()) > 0;
      });
      pause = hasMoved && !this.hasPlenty ? PAUSE_MS.least : Math.min(2 * pause, PAUSE_MS.most);
      await Promise.race([woken, sleep(this.hasPlenty ? PAUSE_MS.most : pause)]);
    }
  }

  /** Redis may have started again without the search, or with an older state of it. */
  private async keepUp(): Promise<void> {
    const { redis, workers } = this.link;
    const { id, announcement, game } = this.posting;
    await workers.count(this.wanted.size > 0);
    await keepAnnounced(redis, id, announcement, game);
    // Another run of the same search pauses the queue to clear it, and may die before it has.
    if (await this.queue.isPaused()) await this.queue.resume();
    const sent = [...this.wanted].filter(([, { isSent }]) => isSent);
    const areAllThere =
      sent.length === 0 || (await redis.exists(sent.map(([job]) => this.queue.toKey(job)))) === sent.length;
    if (!areAllThere) for (const [, job] of sent) job.isSent = false;
    for (const contest of this.contests.values()) contest.sentLimit = undefined;
    this.lastUpkeep = performance.now();
  }

  /** Sends the limits that have fallen, and the new jobs. Returns how many jobs that was. */
  private async send(): Promise<number> {
    for (const [{ limit }, contest] of this.contests) {
      if (limit !== contest.sentLimit)
        await this.link.redis.hset(limitsKey(this.posting.id), contest.hash, limit);
      contest.sentLimit = limit;
    }
    const fresh: [string, Wanted][] = [];
    let bytes = 0;
    for (const [id, job] of this.wanted) {
      if (!job.isSent && bytes < MOST_SENT_BYTES) fresh.push([id, job]);
      bytes += job.bytes;
    }
    if (fresh.length === 0) return 0;
    await this.queue.addBulk(
      // The parts of a slow opener wait for one another, so they go ahead of whole openers.
      fresh.map(([jobId, { name, data }]) => ({
        name,
        data,
        opts: { ...RETRIES, jobId, lifo: "answers" in data.input },
      })),
    );
    for (const [, job] of fresh) job.isSent = true;
    return fresh.length;
  }

  /** Hands over the results that have come, and returns how many there were. */
  private async collect(): Promise<number> {
    if (this.wanted.size === 0) return 0;
    const ended = (await this.queue.getRanges(["completed", "failed"], 0, -1)).filter((id) =>
      this.wanted.has(id),
    );
    const jobs = await Promise.all(ended.map((id) => this.queue.getJob(id)));
    const finished = jobs.flatMap((job, i) =>
      job?.finishedOn && job.returnvalue !== null ? { id: ended[i], job } : [],
    );
    for (const { id, job } of finished) {
      for (const { resolve } of this.wanted.get(id)?.listeners ?? []) resolve(job.returnvalue);
      this.wanted.delete(id);
    }
    this.link.workers.jobsDone += finished.length;
    await Promise.all(finished.map(({ id }) => this.queue.remove(id)));
    const failed = jobs.find((job) => job?.finishedOn && job.returnvalue === null);
    if (failed) this.stop(failureOf(failed));
    return finished.length;
  }
}
