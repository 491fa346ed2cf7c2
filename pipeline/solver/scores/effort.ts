// How hard to search a game when many openers are wanted. It follows from the game's size, and never from the clock.
import type { Lexicon } from "../../rules/lexicon.ts";
import type { Mode } from "../../rules/modes.ts";

/** Up to this many pairs, every opener is searched in full. */
const SMALL_SIZE = 10_000;
/** Up to this many pairs, nothing is cut. */
const FULL_SIZE = 50_000_000;

const pairsIn = ({ entries }: Lexicon): number =>
  entries.length * entries.filter(({ isAnswer }) => isAnswer).length;

export function sizeOf(lexicon: Lexicon): "small" | "usual" | "large" {
  if (pairsIn(lexicon) <= SMALL_SIZE) return "small";
  return pairsIn(lexicon) <= FULL_SIZE ? "usual" : "large";
}

/** The share of the usual work that the game can afford. */
export const affordableShare = (lexicon: Lexicon): number => Math.min(FULL_SIZE / pairsIn(lexicon), 1);

/** How the openers that may be the best are searched. */
export const LEADING_EFFORTS = {
  small: { openers: Number.POSITIVE_INFINITY, width: 0 },
  usual: { openers: 40, width: 100 },
  large: { openers: 6, width: 8 },
};

/** For all the others. Hard mode has few ways past each trap, so a search must be wider to find one. */
export function scoringWidth(lexicon: Lexicon, mode: Mode): number {
  return { small: 0, usual: mode === "normal" ? 10 : 40, large: 8 }[sizeOf(lexicon)];
}

/** Past either, traps are everywhere, and settling them all would take longer than the rest of a build. */
const SECOND_LOOKS = { mostOpeners: 40, mostAnswers: 4000 };

export const affordsSecondLooks = (lexicon: Lexicon, openers: number): boolean =>
  openers <= SECOND_LOOKS.mostOpeners &&
  sizeOf(lexicon) !== "large" &&
  pairsIn(lexicon) / lexicon.words.length <= SECOND_LOOKS.mostAnswers;
