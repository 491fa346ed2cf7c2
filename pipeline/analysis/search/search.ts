// Cuts a search into jobs, and keeps what they find.

import { type SearchJob, UNSOLVABLE } from "../../engine/jobs/search.ts";
import { type Contest, onEachLane, type Workspace } from "../../engine/runner.ts";
import { pairOf } from "../../game/openers.ts";
import { type Reporter, withProgress } from "../../support/reporter.ts";
import { grouped } from "../../support/text.ts";
import { tieBreakIn } from "../score.ts";
import type { Result, SavedSearch } from "../store.ts";
import { partOf, totalByGroups } from "./by-groups.ts";
import { type Contender, inBatches, SearchOrder, workloadOf } from "./order.ts";
import { BestSoFar, KnownTotals } from "./totals.ts";

/** Each part of a strategy lists every answer, so more would cost more than they save. */
const MOST_PARTS = 64;

const costOf = (items: { cost: number }[]): number => items.reduce((sum, { cost }) => sum + cost, 0);

export class Search {
  /** `saved` is where the known totals came from, if not from this search. */
  constructor(
    readonly workspace: Workspace,
    readonly job: SearchJob,
    readonly reporter: Reporter,
    readonly known = new KnownTotals(),
    private readonly saved?: SavedSearch,
  ) {}

  /** Each opener's total, in the order given. */
  async totalsOf(openers: readonly string[]): Promise<Result[]> {
    const { workspace, known } = this;
    await this.takeInFinished();
    const open = openers.filter((opener) => !known.totals.has(opener));
    const workload = this.job.isScreened
      ? inBatches(workspace, open)
      : await workloadOf(workspace, open, this.job);
    await withProgress(this.reporter, "solve", costOf(workload), (progress) => {
      const waiting = workload.values();
      let done = openers.length - open.length;
      return onEachLane(workspace, async () => {
        for (const { openers: own, cost, isCut } of waiting) {
          if (isCut) {
            const total = await totalByGroups(workspace, own[0], this.job, partOf(progress, cost));
            known.record(own, [total], UNSOLVABLE);
          } else {
            await this.findTotals(own);
            progress.advance(cost);
          }
          done += own.length;
          progress.describe?.(`${grouped(done)}/${grouped(openers.length)} done`);
        }
      });
    });
    return known.confirmed(openers.map((opener) => known.resultOf(opener)));
  }

  /** Every guess's total, least first. After the slow ones, the most promising are searched first, so a run that is stopped has those. */
  async all(): Promise<Result[]> {
    const contenders = await this.contenders(this.workspace.spec.guesses);
    return this.ranked(await this.totalsOf(contenders.map(({ guess }) => guess)));
  }

  /** The `count` best of some guesses. A narrow search looks only at the most promising: its width, or `count` if that is more. */
  async best(count: number, among = this.workspace.spec.guesses): Promise<Result[]> {
    const candidates = await this.contenders(among);
    const { width } = this.job;
    return this.bestOf(width ? candidates.slice(0, Math.max(width, count)) : candidates, count);
  }

  /** The most promising first. */
  async contenders(guesses: readonly string[]): Promise<Contender[]> {
    const bounds = await this.workspace.run("boundGuesses", null);
    const contenders = guesses.map((guess) => {
      const number = this.workspace.numbering.numberOf(guess);
      return { guess, number, bound: bounds[number], cost: 0 };
    });
    contenders.sort((a, b) => a.bound - b.bound);
    for (const [place, contender] of contenders.entries()) contender.cost = 1 / Math.sqrt(place + 1);
    // These bounds are on the mean, so for another objective they only give an order.
    return this.job.within ? contenders.map((contender) => ({ ...contender, bound: 0 })) : contenders;
  }

  private async bestOf(candidates: Contender[], count: number): Promise<Result[]> {
    const { workspace, known } = this;
    await this.takeInFinished();
    const words = candidates.map(({ guess }) => guess);
    const bestSoFar = new BestSoFar(count, words);
    const admit = (guesses: string[]): void =>
      bestSoFar.admit(guesses.flatMap((guess) => known.totals.get(guess) ?? []));
    admit(words);

    const waiting = candidates.filter(({ guess }) => !known.totals.has(guess));
    const order = new SearchOrder(waiting, count, workspace);

    await withProgress(this.reporter, "solve", costOf(waiting), async (progress) => {
      // Until there is a limit, a second thread would search its guess in full for nothing.
      const first = bestSoFar.limit === UNSOLVABLE && order.takeLikeliest();
      if (first) {
        const total = await totalByGroups(workspace, first.guess, this.job, partOf(progress, first.cost));
        known.record([first.guess], [total], UNSOLVABLE, true);
        admit([first.guess]);
      }
      let done = first ? 1 : 0;
      await onEachLane(workspace, async () => {
        for (const batch of order.batches()) {
          const { limit } = bestSoFar;
          const open = batch.filter(({ guess }) => known.floorOf(guess) < limit);
          const guesses = open.filter(({ bound }) => bound < limit).map(({ guess }) => guess);
          // These are out by their quick bounds. Recording that too lets a saved search show that it is complete.
          known.ruleOut(
            open.filter(({ bound }) => bound >= limit).map(({ guess }) => guess),
            limit,
          );
          if (guesses.length > 0) await this.findTotals(guesses, bestSoFar);
          admit(guesses);
          done += batch.length;
          progress.advance(costOf(batch));
          progress.describe?.(
            bestSoFar.status(done, waiting.length, this.job.within ? undefined : workspace.spec),
          );
        }
      });
    });
    return this.leadersAmong(words, count);
  }

  /** The `count` best of those openers that have a total. */
  leadersAmong(openers: readonly string[], count: number): Result[] {
    const { known } = this;
    const results = openers
      .filter((opener) => known.totals.has(opener))
      .map((opener) => known.resultOf(opener));
    return known.confirmed(this.ranked(results).slice(0, count));
  }

  /** Least total first. */
  ranked(results: readonly Result[]): Result[] {
    const tieBreak = tieBreakIn(this.workspace.spec);
    return results.toSorted(
      (a, b) => (a.total ?? UNSOLVABLE) - (b.total ?? UNSOLVABLE) || tieBreak(a.guess, b.guess),
    );
  }

  /** Each answer's guesses, from an opener that is known to win. They must add up to its total, which may be a stored one. */
  async bestPlay({ guess, total }: Result, breaksTies = true): Promise<string[][]> {
    const { numbering, spec } = this.workspace;
    const parts = Math.min(this.workspace.threads, MOST_PARTS);
    const job = { ...this.job, opener: numbering.numbersOf(guess), breaksTies, parts };
    const written = await Promise.all(
      Array.from({ length: parts }, (_, part) => this.workspace.run("bestPlay", { ...job, part })),
    );
    const paths = spec.answers.map((_, answer) =>
      written.map((own) => own[answer]).reduce((a, b) => (b.length > a.length ? b : a)),
    );
    const sum = paths.reduce((sum, path, answer) => sum + path.length * spec.weights[answer], 0);
    if (sum === total) return paths.map((path) => numbering.wordsAt(path));
    throw (
      this.saved?.refusalOf({ guess, total }) ??
      new Error(`The strategy for ${guess} does not add up to ${total}`)
    );
  }

  /** For each of some openers that are known to win, the answers for which its strategy takes more than `limit` guesses. */
  async lateAnswers(openers: string[], limit: number): Promise<string[][]> {
    const { workspace, job } = this;
    const found = await Promise.all(
      inBatches(workspace, openers).map((part) =>
        workspace.run("lateAnswers", {
          ...job,
          openers: part.openers.map((one) => workspace.numbering.numbersOf(one)),
          limit,
        }),
      ),
    );
    return found.flat().map((late) => late.map((answer) => workspace.spec.answers[answer]));
  }

  /** In a contest, an opener is followed only as long as it may still get a place. */
  private async findTotals(openers: string[], contest?: Contest): Promise<void> {
    const numbers = openers.map((opener) => this.workspace.numbering.numbersOf(opener));
    const job = { ...this.job, openers: numbers, limit: contest?.limit ?? UNSOLVABLE };
    const { totals, limit } = await this.workspace.run("evaluateOpeners", job, contest);
    this.known.record(openers, totals, limit, contest !== undefined);
  }

  private async takeInFinished(): Promise<void> {
    const { remote, numbering } = this.workspace;
    for (const { input, output } of (await remote?.takeFinished("evaluateOpeners")) ?? []) {
      const openers = input.openers
        .map((numbers) => numbering.wordsAt(numbers))
        .map(([first, second]) => (second === undefined ? first : pairOf(first, second)));
      this.known.record(openers, output.totals, output.limit, true);
    }
  }
}
