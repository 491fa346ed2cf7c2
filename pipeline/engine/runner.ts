// The solver asks its questions as jobs, and a runner decides where they run.

import type { GameSpec } from "../game/spec.ts";
import type { Reporter } from "../support/reporter.ts";
import type { JobInput, JobName, JobOutput } from "./jobs/list.ts";
import type { WorkspaceNeeds } from "./workspace/memory-map.ts";
import type { Numbering } from "./workspace/numbering.ts";

/** A search for the best, whose limit falls as it finds better openers. */
export interface Contest {
  /** Plain data that is the same for two contests only if they must have the same winners. */
  readonly terms: unknown;
  readonly limit: number;
}

export interface FinishedJob<Name extends JobName> {
  input: JobInput<Name>;
  output: JobOutput<Name>;
}

/** What a workspace offers whose long jobs go to workers on other machines. */
export interface Remote {
  /** How many jobs to keep handed out, so that no worker waits for one. */
  backlog: number;
  /** Waits for a first worker, before which the workspace's `threads` is nothing to plan by. */
  whenWorkerJoins(): Promise<void>;
  /** The jobs that workers finished for an earlier run of the same search, which was killed. */
  takeFinished<Name extends JobName>(name: Name): Promise<FinishedJob<Name>[]>;
}

/** A spec that a runner has made ready for jobs. */
export interface Workspace {
  spec: GameSpec;
  numbering: Numbering;
  /** How many jobs can run at a time. That changes as remote workers come and go. */
  readonly threads: number;
  remote?: Remote;
  /** A job's input and output are plain data. A job of a `contest` may run with a later limit than its input has. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>, contest?: Contest): Promise<JobOutput<Name>>;
}

/** How many jobs to hand out at a time. */
export const lanesOf = ({ remote, threads }: Workspace): number => remote?.backlog ?? threads;

/** Runs `work` once for each of the workspace's lanes, all at the same time. */
export async function onEachLane(workspace: Workspace, work: () => Promise<void>): Promise<void> {
  await Promise.all(Array.from({ length: lanesOf(workspace) }, work));
}

/**
 * Starts steps while a thread is free and `next` has one. This is for work in which the early steps may spare
 * the later ones, so that those should not be handed out ahead.
 */
export function onFreeThreads(workspace: Workspace, next: () => Promise<void> | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    let running = 0;
    const startSteps = (): void => {
      while (running < workspace.threads) {
        const step = next();
        if (!step) break;
        running++;
        step.then(() => {
          running--;
          startSteps();
        }, reject);
      }
      if (running === 0) resolve();
    };
    startSteps();
  });
}

export interface WorkspaceRequest extends WorkspaceNeeds {
  /** Once it is aborted, jobs fail with its reason. */
  signal?: AbortSignal;
}

export interface Runner {
  /** The workspace lasts until `work` has ended. Requests take turns. */
  withWorkspace<T>(
    spec: GameSpec,
    request: WorkspaceRequest,
    work: (workspace: Workspace) => Promise<T>,
  ): Promise<T>;
  close(): Promise<void>;
}

/** An open connection to the workers on other machines. */
export interface JobQueue {
  /**
   * The same call, with its long jobs sent to the workers and their number in its progress. `question` is plain data
   * that tells this search from others of the same game.
   */
  serve<Served extends { runner: Runner; reporter: Reporter }>(call: Served, question: unknown): Served;
}
