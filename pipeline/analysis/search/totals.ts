// What a search knows of its openers so far. Whatever it learns is saved at once, if the user has asked for the search.

import { UNSOLVABLE } from "../../engine/jobs/search.ts";
import type { Contest } from "../../engine/runner.ts";
import { type GameSpec, isWeighted, totalWeight } from "../../game/spec.ts";
import { grouped } from "../../support/text.ts";
import type { Finding, Result, SavedSearch } from "../store.ts";

export class KnownTotals {
  readonly totals = new Map<string, number>();
  private readonly bounds = new Map<string, number>();
  /** The openers whose totals were asked for, and not only found in passing. */
  private readonly asked = new Set<string>();

  constructor(
    known: readonly Finding[] = [],
    private readonly saved?: SavedSearch,
  ) {
    this.note(known);
  }

  /** A total that the opener is known to reach at least. */
  floorOf(opener: string): number {
    return this.totals.get(opener) ?? this.bounds.get(opener) ?? 0;
  }

  resultOf(guess: string): Result {
    const total = this.totals.get(guess) ?? UNSOLVABLE;
    return { guess, total: total < UNSOLVABLE ? total : null };
  }

  /** The results whose totals were asked for. Unlike the rest, these are the same in every run. */
  askedResults(): Result[] {
    return Array.from(this.asked, (opener) => this.resultOf(opener));
  }

  /** An opener without a total below `limit` is ruled out. */
  record(openers: string[], totals: number[], limit: number, inPassing = false): void {
    const mark = inPassing ? { inPassing } : {};
    this.keep(
      openers.map((guess, i): Finding => {
        if (totals[i] < limit) return { guess, total: totals[i], ...mark };
        return limit === UNSOLVABLE ? { guess, total: null, ...mark } : { guess, atLeast: limit };
      }),
    );
  }

  /** Records that the openers take at least `limit`. */
  ruleOut(openers: string[], limit: number): void {
    this.record(
      openers,
      openers.map(() => limit),
      limit,
      true,
    );
  }

  /** Marks results as asked for. */
  confirmed(results: Result[]): Result[] {
    this.keep(results.filter(({ guess }) => !this.asked.has(guess)));
    return results;
  }

  private keep(findings: Finding[]): void {
    this.note(findings);
    if (findings.length > 0) this.saved?.add(findings);
  }

  private note(findings: readonly Finding[]): void {
    for (const finding of findings) {
      if ("total" in finding && !finding.inPassing) this.asked.add(finding.guess);
      if ("total" in finding) this.totals.set(finding.guess, finding.total ?? UNSOLVABLE);
      else this.bounds.set(finding.guess, Math.max(finding.atLeast, this.bounds.get(finding.guess) ?? 0));
    }
  }
}

/** The least totals so far in a search for the `places` best. */
export class BestSoFar implements Contest {
  readonly terms: unknown;
  private readonly totals: number[] = [];

  constructor(
    private readonly places: number,
    field: readonly string[] | "pairs",
  ) {
    this.terms = { places, field };
  }

  admit(totals: Iterable<number>): void {
    for (const total of totals) if (total < this.limit) this.totals.push(total);
    this.totals.sort((a, b) => a - b).splice(this.places);
  }

  /** An opener matters only below this. That includes the last place's total, since it may win the tie. */
  get limit(): number {
    return Math.min((this.totals[this.places - 1] ?? UNSOLVABLE) + 1, UNSOLVABLE);
  }

  /** What to show beside the progress bar. Without a spec, it shows no total. */
  status(done: number, all: number, spec?: GameSpec): string {
    const [least] = this.totals;
    const place = `${grouped(done)}/${grouped(all)}`;
    if (least === undefined || !spec) return place;
    return `${place}, least ${isWeighted(spec) ? (least / totalWeight(spec)).toFixed(4) : grouped(least)}`;
  }
}
