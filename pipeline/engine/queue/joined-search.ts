// A worker's part in one search: it takes the search's jobs, and keeps one workspace warm for all of them.

import { randomUUID } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import { hostname } from "node:os";
import { type Job, UnrecoverableError, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { GameSpec } from "../../game/spec.ts";
import { messageOf, withMemoryRemedy } from "../../support/errors.ts";
import { hashText } from "../../support/node/hash.ts";
import type { Reporter } from "../../support/reporter.ts";
import { counted } from "../../support/text.ts";
import type { InTurn } from "../pacing.ts";
import type { Workspace } from "../runner.ts";
import { withThreads } from "../threads.ts";
import { checkedData, checkedLimit, checkedName, checkedSpec, Malformed } from "./checks.ts";
import {
  type Announcement,
  failingKey,
  gameKey,
  limitsKey,
  PREFIX,
  removeTraces,
  SOLVER_VERSION,
} from "./searches.ts";
import { listWorkers } from "./workers.ts";

/** A job whose worker has been silent for ten seconds goes to another. After five such moves, it has failed. */
const STALLS = { lockDuration: 10_000, lockRenewTime: 2000, stalledInterval: 1000, maxStalledCount: 5 };
const RETRY_MS = 500;
/** How long a machine that keeps failing leaves the jobs to the others, before it tries again. */
const REST_MS = 60_000;
/** A search that was killed may never come back, so its workspace is not kept for ever. */
const IDLE_MS = 10 * 60_000;

export interface Machine {
  redis: Redis;
  threads: number;
  /** All searches share the machine's threads. */
  onThread: InTurn;
  reporter: Reporter;
  tellOfRefusal(error: unknown): void;
}

export class JoinedSearch {
  jobsDone = 0;
  private readonly worker: Worker;
  private readonly ending = new AbortController();
  private readonly idleTimer = setTimeout(() => this.running === 0 && this.dropWorkspace(), IDLE_MS);
  private readonly failures: Failures;
  private restTimer?: NodeJS.Timeout;
  private held?: { workspace: Promise<Workspace>; release: AbortController };
  private running = 0;

  constructor(
    private readonly id: string,
    readonly announcement: Announcement,
    private readonly machine: Machine,
  ) {
    setMaxListeners(0, this.ending.signal);
    this.failures = new Failures(machine.redis, id);
    this.worker = new Worker(id, (job, token) => this.take(job, token), {
      ...STALLS,
      connection: machine.redis,
      prefix: PREFIX,
      concurrency: machine.threads,
      runRetryDelay: RETRY_MS,
    });
    // The others are about jobs that Redis has lost, which are sent again, or about the connection, which tells of itself.
    this.worker.on("error", (error) => error.name === "ReplyError" && machine.tellOfRefusal(error));
  }

  /** Hands back the jobs that are running, and returns how many there were. */
  async end(): Promise<number> {
    const { running } = this;
    const closed = this.worker.close();
    clearTimeout(this.idleTimer);
    clearTimeout(this.restTimer);
    this.ending.abort();
    this.dropWorkspace();
    await closed;
    await removeTraces(this.machine.redis, this.id);
    return running;
  }

  private async take(job: Job, token?: string): Promise<unknown> {
    this.running++;
    try {
      const output = await this.machine.onThread(this.ending.signal, () => this.run(job));
      this.jobsDone++;
      await this.failures.forget();
      return output;
    } catch (error) {
      if (!this.ending.signal.aborted) await this.failOrRest(job, error);
      // Where the search has ended, there is no job to hand back.
      await job.moveToWait(token).catch(() => {});
      throw new WaitingError();
    } finally {
      this.running--;
      if (!this.ending.signal.aborted) this.idleTimer.refresh();
    }
  }

  /** Throws what BullMQ is to count against the job, unless the fault lies with this machine. */
  private async failOrRest(job: Job, error: unknown): Promise<void> {
    const { reporter } = this.machine;
    const cause = messageOf(withMemoryRemedy(error));
    const reason = `The worker on ${hostname()} said: ${cause}`;
    reporter.warn(`A job failed: ${cause}`);
    if (error instanceof Malformed) throw new UnrecoverableError(reason);
    if (!(await this.failures.blamesThisMachine(job.id))) throw new Error(reason);
    if (this.worker.isPaused() || this.ending.signal.aborted) return;
    reporter.warn("Jobs keep failing on this machine, so it leaves them to the other workers for a minute.");
    this.restTimer = setTimeout(() => this.worker.resume(), REST_MS);
    await this.worker.pause(true);
  }

  private async run(job: Job): Promise<unknown> {
    const workspace = await this.workspace();
    const name = checkedName(job.name);
    const { input, contest } = checkedData(workspace, name, job.data);
    const latest = contest && (await this.machine.redis.hget(limitsKey(this.id), contest));
    if (!latest || !("limit" in input)) return workspace.run(name, input);
    return workspace.run(name, { ...input, limit: Math.min(input.limit, checkedLimit(latest)) });
  }

  private workspace(): Promise<Workspace> {
    if (this.held) return this.held.workspace;
    const release = new AbortController();
    const workspace = this.fetchSpec().then((spec) => this.layOut(spec, release.signal));
    workspace.catch(() => this.dropWorkspace());
    this.held = { workspace, release };
    return workspace;
  }

  private dropWorkspace(): void {
    this.held?.release.abort();
    this.held = undefined;
  }

  private async fetchSpec(): Promise<GameSpec> {
    const json = await this.machine.redis.get(gameKey(this.id));
    if (json === null) throw new Error("The queue does not hold the search's game.");
    if (hashText(json) !== this.announcement.game)
      throw new Malformed("The game in the queue is not the one that the search named by its hash.");
    return checkedSpec(json);
  }

  /** The workspace lasts until `signal` is aborted, which also stops its jobs half way. */
  private layOut(spec: GameSpec, signal: AbortSignal): Promise<Workspace> {
    const { threads, reporter } = this.machine;
    const lists = `${counted(spec.guesses.length, "guess", "guesses")} and ${counted(spec.answers.length, "answer")}`;
    reporter.note(`Working on a search of ${lists}, in ${spec.mode} mode.`);
    return new Promise((resolve, reject) => {
      const hold = async (workspace: Workspace): Promise<void> => {
        signal.throwIfAborted();
        resolve(workspace);
        await once(signal, "abort");
      };
      withThreads(threads, (runner) =>
        runner.withWorkspace(spec, { ...this.announcement.needs, signal }, hold),
      ).catch(reject);
    });
  }
}

// Tells a job that fails from a machine that does. Such a machine takes jobs faster than a sound one, and would
// use up all their attempts.

class Failures {
  private readonly worker = randomUUID();
  /** The jobs that have failed here since the last success. */
  private readonly jobs = new Set<string | undefined>();

  constructor(
    private readonly redis: Redis,
    private readonly search: string,
  ) {}

  /** Notes a failure, and returns whether to leave the job to the others. If they all fail too, the fault is the search's. */
  async blamesThisMachine(job: string | undefined): Promise<boolean> {
    if (this.jobs.add(job).size < 2) return false;
    await this.redis.sadd(failingKey(this.search), this.worker);
    const workers = (await listWorkers(this.redis)).filter(({ version }) => version === SOLVER_VERSION);
    return (await this.redis.scard(failingKey(this.search))) < workers.length;
  }

  async forget(): Promise<void> {
    const wasFailing = this.jobs.size > 1;
    this.jobs.clear();
    if (wasFailing) await this.redis.srem(failingKey(this.search), this.worker);
  }
}
