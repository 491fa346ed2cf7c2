// Says why an opener has no sure win: which words trap it, and what it costs if games may run on.
import { type GameSpec, totalWeight } from "../../rules/spec.ts";
import { byCodePoint, tilesOf } from "../../rules/tiles.ts";
import { MOST_GUESSES } from "../board/memory-map.ts";
import type { Call } from "../call.ts";
import { UNSOLVABLE } from "../jobs/search.ts";
import type { BoardRequest } from "../runner.ts";
import { groupsAfter } from "./by-groups.ts";
import { Search } from "./search.ts";

/** Fewer words than this that differ in one tile are no trap. */
const LEAST_FOR_FAMILY = 3;

/** Words that cannot all be found in time. */
export interface Family {
  /** Where they differ in just one tile: their other tiles around a blank, such as _atch. */
  name: string | null;
  words: string[];
}

export interface Trap {
  opener: string;
  family: Family;
  /** The least total and mean when a game may run past the limit. */
  total: number;
  mean: number;
  /** How many answers that strategy finds only after the limit. */
  failures: number;
}

/** The words of the smallest group that cannot all be found in time. */
export async function losingGroup(search: Search, opener: string): Promise<string[]> {
  const { board, job } = search;
  for (const group of await groupsAfter(board, opener, job)) {
    if ((await board.run("searchGroup", group)) >= UNSOLVABLE)
      return group.answers.map((answer) => board.spec.answers[answer]);
  }
  return [];
}

/** The largest set of words in the group that differ from a lost one in a single tile, or else the whole group. */
function familyIn(group: string[], lost: string[], { tiling }: GameSpec): Family {
  const namesOf = (word: string): string[] => {
    const tiles = tilesOf(word, tiling);
    return tiles.map((_, blank) => tiles.with(blank, "_").join(""));
  };
  const names = group.map(namesOf);
  const [largest] = lost
    .flatMap(namesOf)
    .map((name) => ({ name, words: group.filter((_, i) => names[i].includes(name)).sort(byCodePoint) }))
    .sort((a, b) => b.words.length - a.words.length);
  return largest?.words.length >= LEAST_FOR_FAMILY
    ? largest
    : { name: null, words: group.toSorted(byCodePoint) };
}

/** `groups` has each opener's losing group. One that cannot win within twenty guesses either is left out. */
export function trapsOf(
  groups: ReadonlyMap<string, string[]>,
  spec: GameSpec,
  { width, isMidGame, ...request }: BoardRequest & { width: number; isMidGame: boolean },
  { runner, reporter }: Pick<Call, "runner" | "reporter">,
): Promise<Trap[]> {
  return runner.withBoard({ ...spec, maxGuesses: MOST_GUESSES }, request, async (board) => {
    const search = new Search(board, { width, isMidGame, reporter });
    const traps: Trap[] = [];
    for (const { guess: opener, total } of await search.totalsOf([...groups.keys()])) {
      if (total === null) continue;
      const paths = await search.bestPlay({ guess: opener, total });
      const lost = spec.answers.filter((_, answer) => paths[answer].length > spec.maxGuesses);
      const group = groups.get(opener) ?? [];
      const family = familyIn(
        group,
        lost.filter((word) => group.includes(word)),
        spec,
      );
      traps.push({ opener, family, total, mean: total / totalWeight(spec), failures: lost.length });
    }
    return traps;
  });
}
