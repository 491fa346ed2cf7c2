// Orders and cuts a list of openers, so that the slowest does not leave the other threads idle at the end.
import type { SearchJob } from "../../engine/jobs/search.ts";
import { lanesOf, type Workspace } from "../../engine/runner.ts";

/** An opener's time grows as this power of the answers that it leaves. It is fitted: see docs/search.md. */
const POWER = 1.75;
/** With more openers than this, it is quicker to measure all words at once. */
const MOST_ONE_BY_ONE = 400;
/** An opener that would take more than this part of one thread's work is cut into its groups. */
const MOST_IN_ONE_JOB = 1 / 2;
/** With fewer openers than this for each thread, whole ones would leave threads idle and the bar still. */
const LEAST_PER_THREAD = 4;
/** One that would take more than this part of one lane's work goes first. */
const MOST_AT_THE_END = 1 / 50;
/** A screened search of one opener takes little longer than sending a job to a thread. */
const MOST_IN_A_BATCH = 64;

export interface Assignment {
  /** There is only one where it `isCut`. */
  openers: string[];
  /** Its expected time, beside that of the others. */
  cost: number;
  isCut: boolean;
}

async function answersLeftBy(workspace: Workspace, openers: number[][]): Promise<number[]> {
  const areGuesses = openers.every(
    ([first, second]) => second === undefined && first < workspace.spec.guesses.length,
  );
  if (openers.length <= MOST_ONE_BY_ONE || !areGuesses)
    return (await workspace.run("measureOpeners", { openers })).map(
      ({ expected_remaining }) => expected_remaining,
    );
  const left = await workspace.run("answersLeft", null);
  return openers.map(([word]) => left[word]);
}

/** A narrow search takes much the same time for any opener. */
async function costsOf(workspace: Workspace, openers: string[], { width }: SearchJob): Promise<number[]> {
  if (width > 0 || openers.length < 2) return openers.map(() => 1);
  const numbers = openers.map((opener) => workspace.numbering.numbersOf(opener));
  return (await answersLeftBy(workspace, numbers)).map((left) => left ** POWER);
}

/** For work that is quick, and much the same for every opener. */
export function inBatches({ threads }: Workspace, openers: string[]): Assignment[] {
  const size = Math.min(Math.ceil(openers.length / threads / LEAST_PER_THREAD ** 2), MOST_IN_A_BATCH);
  return Array.from({ length: Math.ceil(openers.length / size) || 0 }, (_, job) => {
    const own = openers.slice(job * size, (job + 1) * size);
    return { openers: own, cost: own.length, isCut: false };
  });
}

/** The slow openers, slowest first, and then the rest in the order given. */
export async function workloadOf(
  workspace: Workspace,
  openers: string[],
  job: SearchJob,
): Promise<Assignment[]> {
  const costs = await costsOf(workspace, openers, job);
  const whole = costs.reduce((sum, cost) => sum + cost, 0);
  if (openers.length > 0) await workspace.remote?.whenWorkerJoins();
  const areFew = openers.length < LEAST_PER_THREAD * workspace.threads;
  const assignments = openers.map((opener, i) => ({
    openers: [opener],
    cost: costs[i],
    isCut:
      workspace.numbering.has(opener) && (areFew || costs[i] > (MOST_IN_ONE_JOB * whole) / workspace.threads),
  }));
  const urgency = ({ cost }: Assignment): number =>
    Math.max(cost, (MOST_AT_THE_END * whole) / lanesOf(workspace));
  return assignments.sort((a, b) => urgency(b) - urgency(a));
}

// The order in which a search for the best takes its guesses.

/** The best is nearly always among this many of the most promising guesses for each place that is asked for. */
const LIKELY_PER_PLACE = 40;
/** About how many cells of the matrix a job of hopeless guesses should cover. */
const CELLS_PER_JOB = 200_000;
const LEAST_JOBS_PER_THREAD = 4;
/** Each batch of the likely guesses is larger than the last by this much of a guess. */
const GROWTH = 0.5;

export interface Contender {
  guess: string;
  number: number;
  /** No strategy from this guess has a lower total. */
  bound: number;
  /** Its share of the progress bar. A promising guess takes longer to rule out. */
  cost: number;
}

/**
 * The likely guesses go first and a few at a time, since each can lower the limit for the rest. Those then go in
 * the workspace's order, and each thread keeps to a stretch of it, because neighbours share their supersets.
 */
export class SearchOrder {
  private readonly likely: Contender[];
  private readonly stretches: Contender[][];
  private readonly count: number;

  /** The contenders come most promising first. */
  constructor(
    contenders: Contender[],
    places: number,
    private readonly workspace: Workspace,
  ) {
    this.likely = contenders.slice(0, places * LIKELY_PER_PLACE);
    this.stretches = [contenders.slice(this.likely.length).sort((a, b) => a.number - b.number)];
    this.count = contenders.length;
  }

  takeLikeliest(): Contender | undefined {
    return this.likely.shift();
  }

  /** One lane's batches. Once its stretch is done, it takes half of the longest that is left. */
  *batches(): Iterable<Contender[]> {
    const { spec, threads, remote } = this.workspace;
    const batchSize = Math.ceil(
      Math.min(CELLS_PER_JOB / spec.answers.length, this.count / threads / LEAST_JOBS_PER_THREAD),
    );
    for (let size = 1; this.likely.length > 0; size += GROWTH)
      yield this.likely.splice(0, Math.min(size, batchSize));
    // Any worker may take any job, so there the most that helps is to hand neighbours out one after another.
    while (remote && this.stretches[0].length > 0) yield this.stretches[0].splice(0, batchSize);
    for (;;) {
      const longest = this.stretches.reduce((a, b) => (b.length > a.length ? b : a));
      const own = longest.splice(longest.length >> 1);
      if (own.length === 0) return;
      this.stretches.push(own);
      while (own.length > 0) yield own.splice(0, batchSize);
    }
  }
}
