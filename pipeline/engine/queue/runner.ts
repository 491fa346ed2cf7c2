// The runner that sends long jobs to workers on other machines, and leaves the brief ones to the threads here.

import type { GameSpec } from "../../game/spec.ts";
import { hashText, shortHash } from "../../support/node/hash.ts";
import type { Reporter } from "../../support/reporter.ts";
import { counted } from "../../support/text.ts";
import type { JobInput, JobName } from "../jobs/list.ts";
import type { Contest, JobQueue, Remote, Runner, Workspace, WorkspaceRequest } from "../runner.ts";
import { addressOf } from "./address.ts";
import { checkedData, checkedOutput, type JobData, REMOTE_JOBS, type RemoteJob } from "./checks.ts";
import { connect, endsInTime } from "./connection.ts";
import { Dispatch, type Link, type Posting } from "./dispatch.ts";
import { withPace } from "./progress.ts";
import { SOLVER_VERSION } from "./searches.ts";
import { Workers } from "./workers.ts";

/** Enough for several hundred cores, and for a few to work on for a good while if this process is killed. */
const BACKLOG = 2048;
/** A smaller group is searched in less time than it takes to send. */
const LEAST_TO_SEND = 24;

function isWorthSending(name: JobName, input: JobInput<JobName>): boolean {
  const isSmallGroup = input && "answers" in input && input.answers.length < LEAST_TO_SEND;
  return REMOTE_JOBS.includes(name as RemoteJob) && !isSmallGroup;
}

/** The same search gets the same id in every run, which is how a run finds what a killed one left. */
function postingOf(spec: GameSpec, { signal: _, ...needs }: WorkspaceRequest, question: unknown): Posting {
  const game = JSON.stringify(spec);
  const announcement = { version: SOLVER_VERSION, game: hashText(game), needs };
  const id = shortHash([{ ...announcement, needs: { ...needs, cacheBytes: undefined } }, question]);
  return { id, announcement, game };
}

function workspaceOver(local: Workspace, dispatch: Dispatch, { workers, reporter }: Link): Workspace {
  const send = async (name: RemoteJob, input: JobInput<RemoteJob>, contest?: Contest): Promise<unknown> => {
    const { data, output } = await dispatch.run(name, input, contest);
    return checkedOutput(local, name, data as JobData, output);
  };
  const takeFinished = async (name: RemoteJob): Promise<unknown[]> => {
    const jobs = await dispatch.takeFinished(name);
    if (jobs.length > 0)
      reporter.note(`Taking in ${counted(jobs.length, "job")} that the workers finished meanwhile.`);
    return jobs.map((job) => {
      const data = checkedData(local, name, job.data);
      return { input: data.input, output: checkedOutput(local, name, data, job.output) };
    });
  };
  return {
    ...local,
    get threads() {
      return Math.max(workers.threads, 1);
    },
    run: (name, input, contest) =>
      (isWorthSending(name, input) ? (send as Workspace["run"]) : local.run)(name, input, contest),
    remote: {
      backlog: BACKLOG,
      whenWorkerJoins: () => dispatch.whenWorkerJoins(),
      takeFinished: takeFinished as Remote["takeFinished"],
    },
  };
}

function runnerOver(local: Runner, question: unknown, link: Link): Runner {
  return {
    async withWorkspace(spec, request, work) {
      const { signal } = request;
      signal?.throwIfAborted();
      const dispatch = new Dispatch(postingOf(spec, request, question), link);
      const stop = (): void => dispatch.stop(signal?.reason);
      signal?.addEventListener("abort", stop);
      try {
        return await local.withWorkspace(spec, request, (workspace) =>
          work(workspaceOver(workspace, dispatch, link)),
        );
      } finally {
        signal?.removeEventListener("abort", stop);
        const isCleared = await endsInTime(dispatch.close()).catch(() => false);
        if (!isCleared && dispatch.isAnnounced)
          link.reporter.warn(
            "The search's keys could not be removed from the queue. Its next run will remove them.",
          );
      }
    },
    close: () => local.close(),
  };
}

export async function withQueue<T>(
  url: string,
  reporter: Reporter,
  work: (queue: JobQueue) => Promise<T>,
): Promise<T> {
  const address = addressOf(url);
  const redis = await connect(address, reporter);
  const link = { redis, reporter, workers: new Workers(redis, address, reporter) };
  try {
    return await work({
      serve: (call, question) => ({
        ...call,
        runner: runnerOver(call.runner, question, link),
        reporter: withPace(call.reporter, link.workers),
      }),
    });
  } finally {
    redis.disconnect();
  }
}
