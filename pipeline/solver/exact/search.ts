// Cuts an exact search into jobs, and keeps what they find.
import { type Reporter, withProgress } from "../../reporter.ts";
import { pairOf } from "../../rules/openers.ts";
import { byCodePoint } from "../../rules/tiles.ts";
import { grouped } from "../../text.ts";
import type { Finding, FindingStore, Result } from "../findings.ts";
import { type SearchJob, UNSOLVABLE } from "../jobs/search.ts";
import { type Board, type Contest, onEachLane } from "../runner.ts";
import { partOf, totalByGroups } from "./by-groups.ts";
import { Ledger } from "./ledger.ts";
import { Podium } from "./podium.ts";
import { type Entrant, RunningOrder } from "./running-order.ts";
import { workloadOf } from "./workload.ts";

export interface SearchSettings extends SearchJob {
  reporter: Reporter;
  known?: readonly Finding[];
  store?: FindingStore;
}

/** Each part of a strategy lists every answer, so more would cost more than they save. */
const MOST_PARTS = 64;

const effortOf = (items: { effort: number }[]): number => items.reduce((sum, { effort }) => sum + effort, 0);

export class Search {
  readonly ledger: Ledger;
  readonly job: SearchJob;

  constructor(
    readonly board: Board,
    readonly settings: SearchSettings,
  ) {
    this.job = { width: settings.width, isMidGame: settings.isMidGame, isHasty: settings.isHasty };
    this.ledger = new Ledger(settings.known, settings.store);
  }

  /** Each opener's total, in the order given. */
  async totalsOf(openers: readonly string[]): Promise<Result[]> {
    const { board, ledger } = this;
    await this.takeInFinished();
    const open = openers.filter((opener) => !ledger.totals.has(opener));
    const workload = await workloadOf(board, open, this.job);
    await withProgress(this.settings.reporter, "solve", effortOf(workload), (progress) => {
      const waiting = workload.values();
      let done = openers.length - open.length;
      return onEachLane(board, async () => {
        for (const { opener, effort, isCut } of waiting) {
          if (isCut) {
            const total = await totalByGroups(board, opener, this.job, partOf(progress, effort));
            ledger.record([opener], [total], UNSOLVABLE);
          } else {
            await this.evaluate([opener]);
            progress.advance(effort);
          }
          progress.describe?.(`${grouped(++done)}/${grouped(openers.length)} done`);
        }
      });
    });
    return ledger.confirmed(openers.map((opener) => ledger.resultOf(opener)));
  }

  /** Every guess's total, least first. After the slow ones, the most promising are searched first, so a run that is stopped has those. */
  async all(): Promise<Result[]> {
    const entrants = await this.entrants(this.board.spec.guesses);
    return this.ranked(await this.totalsOf(entrants.map(({ guess }) => guess)));
  }

  /** The `count` best of some guesses. A narrow search looks only at the most promising: its width, or `count` if that is more. */
  async best(count: number, among = this.board.spec.guesses): Promise<Result[]> {
    const field = await this.entrants(among);
    const { width } = this.job;
    return this.bestOf(width ? field.slice(0, Math.max(width, count)) : field, count);
  }

  /** The most promising first. */
  async entrants(guesses: readonly string[]): Promise<Entrant[]> {
    const bounds = await this.board.run("boundGuesses", null);
    const entrants = guesses.map((guess) => {
      const number = this.board.numbering.numberOf(guess);
      return { guess, number, bound: bounds[number], effort: 0 };
    });
    entrants.sort((a, b) => a.bound - b.bound);
    for (const [place, entrant] of entrants.entries()) entrant.effort = 1 / Math.sqrt(place + 1);
    return entrants;
  }

  private async bestOf(field: Entrant[], count: number): Promise<Result[]> {
    const { board, ledger } = this;
    await this.takeInFinished();
    const words = field.map(({ guess }) => guess);
    const podium = new Podium(count, words);
    const admit = (guesses: string[]): void =>
      podium.admit(guesses.flatMap((guess) => ledger.totals.get(guess) ?? []));
    admit(words);

    const waiting = field.filter(({ guess }) => !ledger.totals.has(guess));
    const order = new RunningOrder(waiting, count, board);

    await withProgress(this.settings.reporter, "solve", effortOf(waiting), async (progress) => {
      // Until there is a limit, a second thread would search its guess in full for nothing.
      const first = podium.limit === UNSOLVABLE && order.takeLikeliest();
      if (first) {
        const total = await totalByGroups(board, first.guess, this.job, partOf(progress, first.effort));
        ledger.record([first.guess], [total], UNSOLVABLE, true);
        admit([first.guess]);
      }
      let done = first ? 1 : 0;
      await onEachLane(board, async () => {
        for (const batch of order.batches()) {
          const { limit } = podium;
          const open = batch.filter(({ guess }) => ledger.floorOf(guess) < limit);
          const guesses = open.filter(({ bound }) => bound < limit).map(({ guess }) => guess);
          // These are out by their quick bounds. Recording that too lets a saved search show that it is complete.
          ledger.ruleOut(
            open.filter(({ bound }) => bound >= limit).map(({ guess }) => guess),
            limit,
          );
          if (guesses.length > 0) await this.evaluate(guesses, podium);
          admit(guesses);
          done += batch.length;
          progress.advance(effortOf(batch));
          progress.describe?.(podium.status(done, waiting.length, board.spec));
        }
      });
    });
    return this.leadersAmong(words, count);
  }

  /** The `count` best of those openers that have a total. */
  leadersAmong(openers: readonly string[], count: number): Result[] {
    const { ledger } = this;
    const results = openers
      .filter((opener) => ledger.totals.has(opener))
      .map((opener) => ledger.resultOf(opener));
    return ledger.confirmed(this.ranked(results).slice(0, count));
  }

  /** Least total first. A slur loses every tie. Others go to a possible answer, then to code point order. */
  ranked(results: readonly Result[]): Result[] {
    const { spec, numbering } = this.board;
    const [avoided, answers] = [new Set(spec.avoided), new Set(spec.answers)];
    const demerits = new Map(
      results.map(({ guess }) => {
        const words = numbering.wordsOf(guess);
        return [guess, 2 * Number(words.some((word) => avoided.has(word))) + Number(!answers.has(words[0]))];
      }),
    );
    return results.toSorted(
      (a, b) =>
        (a.total ?? UNSOLVABLE) - (b.total ?? UNSOLVABLE) ||
        (demerits.get(a.guess) ?? 0) - (demerits.get(b.guess) ?? 0) ||
        byCodePoint(a.guess, b.guess),
    );
  }

  /** Each answer's guesses, from an opener that is known to win. They must add up to its total, which may be a stored one. */
  async bestPlay({ guess, total }: Result, breaksTies = true): Promise<string[][]> {
    const { numbering, spec } = this.board;
    const parts = Math.min(this.board.threads, MOST_PARTS);
    const job = { ...this.job, opener: numbering.numbersOf(guess), breaksTies, parts };
    const written = await Promise.all(
      Array.from({ length: parts }, (_, part) => this.board.run("bestPlay", { ...job, part })),
    );
    const paths = spec.answers.map((_, answer) =>
      written.map((own) => own[answer]).reduce((a, b) => (b.length > a.length ? b : a)),
    );
    const sum = paths.reduce((sum, path, answer) => sum + path.length * spec.weights[answer], 0);
    if (sum === total) return paths.map((path) => numbering.wordsAt(path));
    throw (
      this.settings.store?.refusalOf({ guess, total }) ??
      new Error(`The strategy for ${guess} does not add up to ${total}`)
    );
  }

  /** In a contest, an opener is followed only as long as it may still get a place. */
  private async evaluate(openers: string[], contest?: Contest): Promise<void> {
    const numbers = openers.map((opener) => this.board.numbering.numbersOf(opener));
    const job = { ...this.job, openers: numbers, limit: contest?.limit ?? UNSOLVABLE };
    const { totals, limit } = await this.board.run("evaluateOpeners", job, contest);
    this.ledger.record(openers, totals, limit, contest !== undefined);
  }

  private async takeInFinished(): Promise<void> {
    const { remote, numbering } = this.board;
    for (const { input, output } of (await remote?.takeFinished("evaluateOpeners")) ?? []) {
      const openers = input.openers
        .map((numbers) => numbering.wordsAt(numbers))
        .map(([first, second]) => (second === undefined ? first : pairOf(first, second)));
      this.ledger.record(openers, output.totals, output.limit, true);
    }
  }
}
