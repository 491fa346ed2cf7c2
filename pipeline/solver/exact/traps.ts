// Says why an opener has no sure win: which words trap it, and what it costs if games may run on.
import { familiesOf } from "../../rules/families.ts";
import { MOST_GUESSES } from "../../rules/lexicon.ts";
import { type GameSpec, heaviestFirst, totalWeight } from "../../rules/spec.ts";
import { byCodePoint } from "../../rules/tiles.ts";
import type { Call } from "../call.ts";
import { type GroupJob, type SearchJob, UNSOLVABLE } from "../jobs/search.ts";
import type { BoardRequest } from "../runner.ts";
import { groupsAfter } from "./by-groups.ts";
import { Search } from "./search.ts";

/** A full search of a larger group could take minutes. */
const MOST_TO_SETTLE = 150;
const WIDENING = 5;

/** With a larger family, as short words have, games run so long that a wide search of them would not end. */
const MOST_IN_FAMILY = 10;

export const isFullOfTraps = ({ answers, tiling }: GameSpec): boolean =>
  familiesOf(answers, tiling)[0]?.words.length > MOST_IN_FAMILY;

/** The width at which to search games that run past the limit, where `wanted` is that of the search within it. */
export const runOnWidth = (spec: GameSpec, wanted: number): number =>
  isFullOfTraps(spec) ? (spec.mode === "normal" ? 4 : 2) : wanted;

export interface Trap {
  opener: string;
  /** Words that cannot all be found in time, and their family's name if they are one. */
  words: string[];
  family: string | null;
  /** The least total and mean when a game may run past the limit. */
  total: number;
  mean: number;
  /** How many answers that strategy finds only after the limit. */
  failures: number;
}

/** The outcome of a second look at a word for which a search found no sure win. */
export interface Verdict {
  /** Its total, where it has a sure win after all. */
  total: number | null;
  /** Otherwise: answers that it leaves together, and that were not all found in time. */
  losing: string[];
  /** Whether no strategy at all finds those in time. */
  isProven: boolean;
}

/** Looks again at the words for which a search has found no sure win. */
export class TrapFinder {
  /** Those with more words than there are guesses left after the first. Each has its answers heaviest first. */
  private readonly families: number[][];

  constructor(private readonly search: Search) {
    const { spec } = search.board;
    const places = new Map(heaviestFirst(spec).map((answer) => [spec.answers[answer], answer]));
    this.families = familiesOf([...places.keys()], spec.tiling)
      .filter(({ words }) => words.length >= spec.maxGuesses)
      .map(({ words }) => words.map((word) => places.get(word) ?? 0));
  }

  /** If a family cannot be found in time, nor can the group that holds it. That takes far less time to prove. */
  async lostFamily(word: string): Promise<Verdict | undefined> {
    for (const family of await this.familiesAfter(word))
      if ((await this.search.board.run("searchGroup", family)) >= UNSOLVABLE) return this.lost(family, true);
    return undefined;
  }

  /** Where a narrow search fails on a group, a full one decides, or else a wider one. */
  async byGroups(word: string): Promise<Verdict> {
    const { board, job } = this.search;
    let total = totalWeight(board.spec);
    for (const group of await groupsAfter(board, word, job)) {
      let own = await board.run("searchGroup", group);
      const width = group.answers.length <= MOST_TO_SETTLE ? 0 : job.width * WIDENING;
      if (own >= UNSOLVABLE) own = await board.run("searchGroup", { ...group, width });
      if (own >= UNSOLVABLE) return this.lost(group, width === 0);
      total += own;
    }
    return { total, losing: [], isProven: false };
  }

  private lost({ answers }: GroupJob, isProven: boolean): Verdict {
    return { total: null, losing: answers.map((answer) => this.search.board.spec.answers[answer]), isProven };
  }

  /** The large parts of families that the word's colours do not tell apart, smallest first. */
  private async familiesAfter(word: string): Promise<GroupJob[]> {
    const { board, job } = this.search;
    const guess = board.numbering.numberOf(word);
    const parts = await Promise.all(this.families.map((answers) => board.run("split", { guess, answers })));
    return parts
      .flat()
      .filter(({ answers }) => answers.length >= Math.max(board.spec.maxGuesses, 2))
      .sort((a, b) => a.answers.length - b.answers.length)
      .map((part) => ({ ...job, ...part, guess, width: 0 }));
  }
}

/** `losing` has each opener's losing words, if they are known. One that cannot win within twenty guesses either is left out. */
export function trapsOf(
  losing: ReadonlyMap<string, string[]>,
  spec: GameSpec,
  { width, isMidGame, isHasty, ...request }: BoardRequest & SearchJob,
  { runner, reporter }: Pick<Call, "runner" | "reporter">,
): Promise<Trap[]> {
  return runner.withBoard({ ...spec, maxGuesses: MOST_GUESSES }, request, async (board) => {
    const search = new Search(board, { width, isMidGame, isHasty, reporter });
    const results = await search.totalsOf([...losing.keys()]);
    const traps = results.map(async ({ guess: opener, total }): Promise<Trap[]> => {
      if (total === null) return [];
      const paths = await search.bestPlay({ guess: opener, total }, false);
      const late = spec.answers.filter((_, answer) => paths[answer].length > spec.maxGuesses);
      const known = losing.get(opener) ?? [];
      const group = known.length > 0 ? known : late;
      const family = familiesOf(known.length > 0 ? known : spec.answers, spec.tiling).find(({ words }) =>
        words.some((word) => late.includes(word)),
      );
      const words = (family?.words ?? group).toSorted(byCodePoint);
      return [
        {
          opener,
          words,
          family: family?.name ?? null,
          total,
          mean: total / totalWeight(spec),
          failures: late.length,
        },
      ];
    });
    return (await Promise.all(traps)).flat();
  });
}
