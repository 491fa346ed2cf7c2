// Finds the tile that a player has probably given the wrong colour.

import { UserError } from "../support/errors.ts";
import { sum } from "../support/numbers.ts";
import { counted, listed } from "../support/text.ts";
import { COLOUR_NAMES, fitting } from "./candidates.ts";
import type { Rule, Turn } from "./colours.ts";
import { colours, fits } from "./colours.ts";
import type { Entry, Lexicon } from "./lexicon.ts";
import { wordsOf } from "./lexicon.ts";
import { isWin, turnText } from "./turns.ts";

const MOST_SUSPECTS = 3;
/** About how often a tile gets one particular wrong colour. */
const SLIP_CHANCE = 1 / 200;
/** A word that is not on the list of answers is this much less likely than its prior says. */
const UNLISTED = { ownAnswers: 0.01, byPrior: 0.5 };
/** A player sees the true colours, so a later guess that fits only those makes a slip this much likelier. */
const BORNE_OUT = 10;

/** A tile that would let some words fit if it had another colour. */
export interface Slip {
  /** Both count from zero. */
  turn: number;
  position: number;
  colour: number;
  /** Those words, likeliest first. */
  words: string[];
}

const weightOf = ({ prior, isAnswer }: Entry, { hasOwnAnswers }: Lexicon): number =>
  prior * (isAnswer ? 1 : hasOwnAnswers ? UNLISTED.ownAnswers : UNLISTED.byPrior);

/** The one tile in which the turns differ from those that the word would give. */
function onlyDifference(word: readonly string[], turns: readonly Turn[], rule: Rule): string | undefined {
  let found: string | undefined;
  for (const [turn, { guess, colours: typed }] of turns.entries())
    for (const [position, colour] of colours(guess, word, rule).entries()) {
      if (colour === typed[position]) continue;
      if (found) return undefined;
      found = `${turn} ${position} ${colour}`;
    }
  return found;
}

/** The likeliest slips first, if one of them is likelier than that the turns are right. `left` has the words that fit them. */
export function likelySlips(lexicon: Lexicon, turns: readonly Turn[], left: readonly Entry[] = []): Slip[] {
  const { entries, rule, slurs } = lexicon;
  const total = (words: readonly Entry[]): number => sum(words.map((entry) => weightOf(entry, lexicon)));
  // This spares the search wherever a plausible word fits.
  if (total(left) > BORNE_OUT * SLIP_CHANCE || (left.length > 0 && turns.some(isWin))) return [];
  const byChange = new Map<string, Entry[]>();
  for (const entry of entries) {
    const change = onlyDifference(entry.tiles, turns, rule);
    if (change) byChange.set(change, [...(byChange.get(change) ?? []), entry]);
  }
  const slips = Array.from(byChange, ([change, words]) => {
    const [turn, position, colour] = change.split(" ").map(Number);
    const mended = { ...turns[turn], colours: turns[turn].colours.with(position, colour) };
    const isBorneOut = turns.slice(turn + 1).some(({ guess }) => fits(guess, mended, rule));
    const named = wordsOf(words.toSorted((a, b) => b.prior - a.prior)).filter(
      (word) => !slurs.includes(word),
    );
    return {
      turn,
      position,
      colour,
      words: named,
      odds: total(words) * SLIP_CHANCE * (isBorneOut ? BORNE_OUT : 1),
    };
  }).filter(({ words, odds }) => words.length > 0 && odds > total(left));
  return slips.sort((a, b) => b.odds - a.odds).slice(0, MOST_SUSPECTS);
}

/** "If tile 2 (l) of turn 1 is grey, doing and going would fit.", for each slip. */
export function slipsText(slips: readonly Slip[], turns: readonly Turn[]): string {
  const sentences = slips.map(
    ({ turn, position, colour, words }) =>
      `If tile ${position + 1} (${turns[turn].guess[position]}) of turn ${turn + 1} is ${COLOUR_NAMES[colour]}, ${listed(words, 3)} would fit.`,
  );
  return sentences.join(" ");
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
  const slips = likelySlips(lexicon, turns);
  return new UserError(
    `No word fits. Turn ${culprit + 1}, ${turnText(turns[culprit])}, rules out ${ruledOut}. ` +
      (slips.length > 0
        ? `A tile is probably mistyped. ${slipsText(slips, turns)}`
        : "Check the words and their colours; or the answer is not in the dictionary."),
  );
}
