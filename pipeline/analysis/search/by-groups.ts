// Searches one opener on all threads: a job for each of its groups, and several for a large one.

import { type GroupJob, type SearchJob, UNSOLVABLE } from "../../engine/jobs/search.ts";
import { onFreeThreads, type Workspace } from "../../engine/runner.ts";
import { heaviestFirst, totalWeight } from "../../game/spec.ts";
import type { Progress } from "../../support/reporter.ts";
import { counted } from "../../support/text.ts";

/** A smaller group is searched before a second thread could join in. */
const LEAST_TO_SHARE = 150;
/** Fewer answers take so little time that cutting them up only to show progress would not pay. */
const LEAST_TO_CUT = 300;
/** Each job first lays its group out, so jobs that end sooner than this are made larger. */
const SHORT_JOB_MS = 1000;
const GROWTH = 4;
/** Late moves are quick to rule out, so a job takes at least this share of the number before it. */
const LEAST_SHARE = 1 / 8;

/** The progress of some work that is `share` of the whole, and that counts up to one. */
export function partOf(progress: Progress, share: number): Progress {
  return {
    advance: (steps = 1) => progress.advance(steps * share),
    describe: (status) => progress.describe?.(status),
    stop() {},
  };
}

/** The groups that a word leaves, smallest first, because one without a win settles the matter soonest. */
export async function groupsAfter(workspace: Workspace, word: string, job: SearchJob): Promise<GroupJob[]> {
  const { spec, numbering } = workspace;
  const guess = numbering.numberOf(word);
  return (await workspace.run("split", { guess, answers: heaviestFirst(spec) }))
    .filter(({ answers }) => spec.answers[answers[0]] !== word)
    .sort((a, b) => a.answers.length - b.answers.length)
    .map((group) => ({ ...job, ...group, guess }));
}

async function totalInParts(workspace: Workspace, group: GroupJob, progress: Progress): Promise<number> {
  let [limit, next, size, end, done] = [UNSOLVABLE, 0, 1, Number.POSITIVE_INFINITY, 0];
  const tryNext = async (): Promise<void> => {
    const [first, started] = [next, performance.now()];
    const wanted = Math.min(size, (end - first) / workspace.threads);
    const last = first + Math.ceil(Math.max(wanted, size / GROWTH, first * LEAST_SHARE));
    next = last;
    const { least, movesLeft } = await workspace.run("tryMoves", { ...group, limit, first, end: last });
    limit = Math.min(limit, least);
    end = Math.min(end, last + movesLeft);
    if (performance.now() - started < SHORT_JOB_MS) size = Math.max(size, (last - first) * GROWTH);
    // The best moves come first, and take the longest to rule out.
    const reached = Math.max(Math.min(Math.log1p(last) / Math.log1p(end), 1), done);
    progress.advance(reached - done);
    progress.describe?.(
      `${counted(Math.min(last, end), "guess", "guesses")} tried on a group of ${counted(group.answers.length, "answer")}`,
    );
    done = reached;
  };
  // The first move gives all the others a limit.
  await tryNext();
  await onFreeThreads(workspace, () => (next < end ? tryNext() : undefined));
  progress.advance(1 - done);
  return limit;
}

export async function totalByGroups(
  workspace: Workspace,
  word: string,
  job: SearchJob,
  progress: Progress,
): Promise<number> {
  if (workspace.spec.answers.length < LEAST_TO_CUT) {
    const { totals } = await workspace.run("evaluateOpeners", {
      ...job,
      openers: [workspace.numbering.numbersOf(word)],
      limit: UNSOLVABLE,
    });
    progress.advance();
    return totals[0];
  }
  const groups = await groupsAfter(workspace, word, job);
  const costOf = ({ answers }: GroupJob): number => answers.length ** 2;
  const cost = groups.reduce((sum, group) => sum + costOf(group), 0);
  let total = totalWeight(workspace.spec);
  const addGroup = async (group: GroupJob): Promise<void> => {
    const share = costOf(group) / cost;
    const isShared =
      job.width === 0 &&
      !job.within &&
      group.answers.length >= (workspace.threads > 1 ? LEAST_TO_SHARE : LEAST_TO_CUT);
    const groupTotal = await (isShared
      ? totalInParts(workspace, group, partOf(progress, share))
      : workspace.run("searchGroup", group));
    total += groupTotal;
    if (!isShared) progress.advance(share);
  };
  await onFreeThreads(workspace, () => {
    const group = total < UNSOLVABLE ? groups.shift() : undefined;
    return group && addGroup(group);
  });
  // A group without a win leaves the larger ones unsearched.
  progress.advance(cost ? groups.reduce((sum, group) => sum + costOf(group), 0) / cost : 1);
  return Math.min(total, UNSOLVABLE);
}
