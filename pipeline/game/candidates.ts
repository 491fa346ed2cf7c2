// Which words are left after some turns, and what went wrong where none are.
import { UserError } from "../support/errors.ts";
import { counted, listed } from "../support/text.ts";
import { colours, fits, GREY, isLegal, type Mode, type Rule, type Turn } from "./colours.ts";
import { type Entry, type Lexicon, wordsOf } from "./lexicon.ts";
import { turnText } from "./turns.ts";

export const COLOUR_NAMES = ["grey", "yellow", "green"];

/** A quick test that every word that fits passes, and few others: it has just the letters that were coloured. */
function sieveFor({ guess, colours }: Turn): (tiles: readonly string[]) => boolean {
  const isColoured = guess.map((tile) => guess.some((other, i) => other === tile && colours[i] !== GREY));
  return (tiles) => guess.every((tile, i) => tiles.includes(tile) === isColoured[i]);
}

export function fitting<T extends Entry>(
  entries: readonly T[],
  turns: readonly Turn[],
  rule: Rule,
): readonly T[] {
  return turns.reduce((left, turn) => {
    const passes = sieveFor(turn);
    return left.filter(({ tiles }) => passes(tiles) && fits(tiles, turn, rule));
  }, entries);
}

export function legalGuesses(
  { entries, words, rule }: Lexicon,
  turns: readonly Turn[],
  mode: Mode,
): readonly string[] {
  if (mode === "normal" || turns.length === 0) return words;
  if (mode === "strict") return wordsOf(fitting(entries, turns, rule));
  const hints = turns.flatMap(({ guess, colours }) => guess.filter((_, i) => colours[i] !== GREY));
  const hasHints = (tiles: readonly string[]): boolean => hints.every((tile) => tiles.includes(tile));
  return wordsOf(entries.filter(({ tiles }) => hasHints(tiles) && isLegal(tiles, turns, mode, rule)));
}

/** A tile that would let some words fit if it had another colour. */
export interface Slip {
  /** Both count from zero. */
  turn: number;
  position: number;
  colour: number;
  /** Those words, likeliest first. */
  words: string[];
}

/** The one tile whose change would let the most plausible words fit. */
export function likeliestSlip({ entries, rule }: Lexicon, turns: readonly Turn[]): Slip | undefined {
  const slips = new Map<string, Entry[]>();
  for (const entry of entries) {
    const differences = turns.flatMap((turn, t) =>
      colours(turn.guess, entry.tiles, rule).flatMap((colour, i) =>
        colour === turn.colours[i] ? [] : `${t} ${i} ${colour}`,
      ),
    );
    if (differences.length === 1) slips.set(differences[0], [...(slips.get(differences[0]) ?? []), entry]);
  }
  const plausibility = (words: Entry[]): number => words.reduce((sum, { prior }) => sum + prior, 0);
  const [best] = [...slips].sort((a, b) => plausibility(b[1]) - plausibility(a[1]));
  if (!best) return undefined;
  const [turn, position, colour] = best[0].split(" ").map(Number);
  return { turn, position, colour, words: wordsOf(best[1].toSorted((a, b) => b.prior - a.prior)) };
}

function remedyFor(slip: Slip | undefined, turns: readonly Turn[]): string {
  if (!slip) return "Check the words and their colours; or the answer is not in the dictionary.";
  const { turn, position, colour, words } = slip;
  const tile = `tile ${position + 1} (${turns[turn].guess[position]}) of turn ${turn + 1}`;
  return `A tile is probably mistyped: if ${tile} is ${COLOUR_NAMES[colour]}, ${listed(words, 3)} would fit.`;
}

/** The error for turns that no word of the dictionary fits. */
export function noWordFits(lexicon: Lexicon, turns: readonly Turn[]): UserError {
  let left = lexicon.entries;
  let culprit = 0;
  for (; culprit < turns.length - 1; culprit++) {
    const next = fitting(left, [turns[culprit]], lexicon.rule);
    if (next.length === 0) break;
    left = next;
  }
  const ruledOut =
    culprit === 0 ? "every word" : `the last ${counted(left.length, "word")} (${listed(wordsOf(left), 5)})`;
  return new UserError(
    `No word fits. Turn ${culprit + 1}, ${turnText(turns[culprit])}, rules out ${ruledOut}. ` +
      remedyFor(likeliestSlip(lexicon, turns), turns),
  );
}
