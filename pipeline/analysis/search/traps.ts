// Says why an opener has no sure win: which words it leaves that cannot all be found in time.

import { type GroupJob, UNSOLVABLE } from "../../engine/jobs/search.ts";
import { familiesOf } from "../../game/families.ts";
import { type GameSpec, heaviestFirst } from "../../game/spec.ts";
import { byCodePoint } from "../../game/tiles.ts";
import { withProgress } from "../../support/reporter.ts";
import type { Score } from "../score.ts";
import { groupsAfter } from "./by-groups.ts";
import type { Search } from "./search.ts";

/** Answers that an opener leaves together, and that no strategy finds all in time. */
export type Trap = string[];

const trapIn = ({ answers }: GroupJob, { workspace }: Search): Trap =>
  answers.map((answer) => workspace.spec.answers[answer]);

/** The families with more words than there are guesses left after the first. Each has its answers heaviest first. */
function largeFamilies(spec: GameSpec): number[][] {
  const places = new Map(heaviestFirst(spec).map((answer) => [spec.answers[answer], answer]));
  return familiesOf([...places.keys()], spec.tiling)
    .filter(({ words }) => words.length >= spec.maxGuesses)
    .map(({ words }) => words.map((word) => places.get(word) ?? 0));
}

/** If a family cannot be found in time, nor can the group that holds it. That takes far less time to prove. */
async function lostFamily(search: Search, word: string, families: number[][]): Promise<Trap | null> {
  const { workspace, job } = search;
  const guess = workspace.numbering.numberOf(word);
  const parts = await Promise.all(families.map((answers) => workspace.run("split", { guess, answers })));
  const smallestFirst = parts
    .flat()
    .filter(({ answers }) => answers.length >= Math.max(workspace.spec.maxGuesses, 2))
    .sort((a, b) => a.answers.length - b.answers.length)
    .map((part) => ({ ...job, ...part, guess }));
  for (const part of smallestFirst)
    if ((await workspace.run("searchGroup", part)) >= UNSOLVABLE) return trapIn(part, search);
  return null;
}

async function lostGroup(search: Search, word: string): Promise<Trap | null> {
  const { workspace, job } = search;
  for (const group of await groupsAfter(workspace, word, job))
    if ((await workspace.run("searchGroup", group)) >= UNSOLVABLE) return trapIn(group, search);
  return null;
}

/** Each word's first trap among the families, or among all its groups. It is null where there is none. The search must be exact. */
export function eachTrap(
  search: Search,
  words: string[],
  where: "families" | "groups",
): Promise<(Trap | null)[]> {
  const families = where === "families" ? largeFamilies(search.workspace.spec) : undefined;
  return withProgress(search.reporter, "traps", words.length, (progress) =>
    Promise.all(
      words.map((word) =>
        (families ? lostFamily(search, word, families) : lostGroup(search, word)).finally(() =>
          progress.advance(),
        ),
      ),
    ),
  );
}

/** The words to blame, from those of a trap if one is known, and those that best play finds too late. */
export function blameIn({
  answers,
  tiling,
}: GameSpec): (late: string[], trap?: Trap) => NonNullable<Score["trapped"]> {
  const families = familiesOf(answers, tiling);
  return (late, trap) => {
    const isLate = new Set(late);
    const family = (trap ? familiesOf(trap, tiling) : families).find(({ words }) =>
      words.some((word) => isLate.has(word)),
    );
    return { words: (family?.words ?? trap ?? late).toSorted(byCodePoint), family: family?.name ?? null };
  };
}
