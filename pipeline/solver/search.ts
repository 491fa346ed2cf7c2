// Cuts an exact search into jobs, and keeps what they find.
import { type Progress, type Reporter, withProgress } from "../reporter.ts";
import { byCodePoint } from "../rules/tiles.ts";
import { grouped } from "../text.ts";
import type { Finding, FindingStore, Result } from "./findings.ts";
import { type SearchJob, UNSOLVABLE } from "./jobs/search.ts";
import type { Board } from "./runner.ts";

/** About how many guess × answer pairs a job of hopeless guesses should cover. */
const PAIRS_PER_JOB = 40_000;

export interface SearchSettings extends SearchJob {
  reporter: Reporter;
  known?: readonly Finding[];
  store?: FindingStore;
}

interface QuickBound {
  guess: string;
  /** No strategy from this guess has a lower total. */
  bound: number;
}

export class Search {
  private readonly totals = new Map<string, number>();
  private readonly bounds = new Map<string, number>();
  /** The guesses whose totals were asked for, and not only found in passing. */
  private readonly asked = new Set<string>();
  private readonly limits: SearchJob;
  private readonly answers: Set<string>;

  constructor(
    private readonly board: Board,
    private readonly options: SearchSettings,
  ) {
    this.limits = { width: options.width, isMidGame: options.isMidGame };
    this.answers = new Set(board.spec.answers);
    this.note(options.known ?? []);
  }

  /** Each guess's total, in the order given. */
  async totalsOf(guesses: readonly string[]): Promise<Result[]> {
    const open = guesses.filter((guess) => !this.totals.has(guess));
    await withProgress(this.options.reporter, "solve", open.length, async (progress) => {
      // With few guesses, whole ones would leave threads idle and the bar still.
      if (open.length < 4 * this.board.threads)
        for (const guess of open) await this.evaluateByGroups(guess, progress);
      else await Promise.all(open.map((guess) => this.evaluate([guess], UNSOLVABLE, progress)));
    });
    return this.confirmed(guesses.map((guess) => this.resultOf(guess)));
  }

  /**
   * The `count` best of all guesses. A narrow search ranks the `width` most promising, and then the
   * next so many, so that asking for more does not change which guess leads.
   */
  async best(count: number): Promise<Result[]> {
    const bounds = await this.board.run("boundGuesses", null);
    const field = this.board.spec.guesses
      .map((guess, i) => ({ guess, bound: bounds[i] }))
      .sort((a, b) => a.bound - b.bound);
    const step = this.limits.width || field.length;
    const results: Result[] = [];
    for (let first = 0; first < Math.min(count, field.length); first += step) {
      results.push(...(await this.bestOf(field.slice(first, first + step), count - first)));
    }
    return results;
  }

  private async bestOf(field: QuickBound[], count: number): Promise<Result[]> {
    const { board } = this;
    // A guess matters only if it reaches the last place so far, since it may win the tie.
    const leaders: number[] = [];
    const admit = (guesses: string[]): void => {
      for (const guess of guesses) leaders.push(this.totals.get(guess) ?? UNSOLVABLE);
      leaders.sort((a, b) => a - b).splice(count);
    };
    const limit = (): number => Math.min((leaders[count - 1] ?? UNSOLVABLE) + 1, UNSOLVABLE);
    admit(field.map(({ guess }) => guess));

    const queue = field.filter(({ guess }) => !this.totals.has(guess));
    const mostPerJob = Math.ceil(PAIRS_PER_JOB / this.answers.size);
    let next = 0;
    const work = async (progress: Progress): Promise<void> => {
      while (next < queue.length) {
        // The first guesses go one by one, since each can lower the limit for the rest.
        const batch = queue.slice(next, next + Math.min(1 + Math.max((next - count) >> 4, 0), mostPerJob));
        next += batch.length;
        const open = batch.filter(({ guess }) => (this.bounds.get(guess) ?? 0) < limit());
        const guesses = open.filter(({ bound }) => bound < limit()).map(({ guess }) => guess);
        // These are out by their quick bounds. Recording that too lets a saved search show that it is complete.
        this.record(
          open.filter(({ bound }) => bound >= limit()).map(({ guess }) => guess),
          [],
          limit(),
        );
        progress.advance(batch.length - guesses.length);
        if (guesses.length > 0) await this.evaluate(guesses, limit(), progress, true);
        admit(guesses);
        const least = leaders[0] < UNSOLVABLE ? `, least ${grouped(leaders[0])}` : "";
        progress.describe?.(`${grouped(next)}/${grouped(queue.length)}${least}`);
      }
    };
    await withProgress(this.options.reporter, "solve", queue.length, (progress) =>
      Promise.all(Array.from({ length: board.threads }, () => work(progress))),
    );
    const finished = field.filter(({ guess }) => this.totals.has(guess));
    return this.confirmed(this.ranked(finished.map(({ guess }) => this.resultOf(guess))).slice(0, count));
  }

  /** Least total first. A slur loses every tie. Others go to a possible answer, then to code point order. */
  ranked(results: readonly Result[]): Result[] {
    const avoided = new Set(this.board.spec.avoided);
    return results.toSorted(
      (a, b) =>
        (a.total ?? UNSOLVABLE) - (b.total ?? UNSOLVABLE) ||
        Number(avoided.has(a.guess)) - Number(avoided.has(b.guess)) ||
        Number(this.answers.has(b.guess)) - Number(this.answers.has(a.guess)) ||
        byCodePoint(a.guess, b.guess),
    );
  }

  /** Each answer's guesses, from a guess that is known to win. They must add up to its total, which may be a stored one. */
  async bestPlay({ guess, total }: Result): Promise<string[][]> {
    const { numbering } = this.board;
    const paths = await this.board.run("bestPlay", { ...this.limits, guess: numbering.numberOf(guess) });
    if (paths.flat().length === total) return paths.map((path) => numbering.wordsAt(path));
    throw (
      this.options.store?.refusalOf({ guess, total }) ??
      new Error(`The strategy for ${guess} does not add up to ${total}`)
    );
  }

  private resultOf(guess: string): Result {
    const total = this.totals.get(guess) ?? UNSOLVABLE;
    return { guess, total: total < UNSOLVABLE ? total : null };
  }

  private confirmed(results: Result[]): Result[] {
    this.keep(results.filter(({ guess }) => !this.asked.has(guess)));
    return results;
  }

  private keep(findings: Finding[]): void {
    this.note(findings);
    if (findings.length > 0) this.options.store?.add(findings);
  }

  private note(findings: readonly Finding[]): void {
    for (const finding of findings) {
      if ("total" in finding && !finding.inPassing) this.asked.add(finding.guess);
      if ("total" in finding) this.totals.set(finding.guess, finding.total ?? UNSOLVABLE);
      else this.bounds.set(finding.guess, Math.max(finding.atLeast, this.bounds.get(finding.guess) ?? 0));
    }
  }

  /** A guess without a total below `limit` is recorded as at least that. */
  private record(guesses: string[], totals: number[], limit: number, inPassing = false): void {
    const mark = inPassing ? { inPassing } : {};
    const findings = guesses.map((guess, i): Finding => {
      if (totals[i] < limit) return { guess, total: totals[i], ...mark };
      return limit === UNSOLVABLE ? { guess, total: null, ...mark } : { guess, atLeast: limit };
    });
    this.keep(findings);
  }

  private async evaluate(
    guesses: string[],
    limit: number,
    progress: Progress,
    inPassing = false,
  ): Promise<void> {
    const numbers = guesses.map((guess) => this.board.numbering.numberOf(guess));
    const totals = await this.board.run("evaluateGuesses", { ...this.limits, guesses: numbers, limit });
    this.record(guesses, totals, limit, inPassing);
    progress.advance(guesses.length);
  }

  /** One guess on all threads: a job per group. */
  private async evaluateByGroups(word: string, progress: Progress): Promise<void> {
    const { board, limits } = this;
    const { answers } = board.spec;
    const guess = board.numbering.numberOf(word);
    // Small groups go first, because one without a win settles the matter soonest.
    const groups = (await board.run("split", { guess, answers: [...answers.keys()] }))
      .filter((group) => answers[group.answers[0]] !== word)
      .sort((a, b) => a.answers.length - b.answers.length);
    const effort = groups.reduce((sum, group) => sum + group.answers.length ** 2, 0);

    let total = answers.length;
    const work = async (): Promise<void> => {
      for (let group = groups.shift(); group && total < UNSOLVABLE; group = groups.shift()) {
        const groupTotal = await board.run("searchGroup", { ...limits, ...group, guess });
        total += groupTotal;
        progress.advance(group.answers.length ** 2 / effort);
      }
    };
    await Promise.all(Array.from({ length: board.threads }, work));
    this.record([word], [total], UNSOLVABLE);
  }
}
