// How many words are left, and which tile may be wrong. It is quick enough to be worked out without the worker.

import type { VNode } from "preact";
import type { WordsLeft } from "../../analysis/words-left.ts";
import { wordsLeftAfter } from "../../analysis/words-left.ts";
import { COLOUR_NAMES } from "../../game/candidates.ts";
import type { Turn } from "../../game/colours.ts";
import { familiarWords, lexiconWithout } from "../../game/lexicon.ts";
import { usualLivePool } from "../../game/pools.ts";
import type { Slip } from "../../game/slips.ts";
import { likelySlips } from "../../game/slips.ts";
import { isWin } from "../../game/turns.ts";
import { counted, grouped, guessesInWords } from "../../support/text.ts";
import { lexicon, shown } from "../embedded.ts";
import { knowsFamiliar } from "./data.ts";
import type { Standing } from "./questions.ts";

export interface Outcome extends WordsLeft {
  slips: Slip[];
}

export function outcomeOf({ turns, refused }: Standing): Outcome {
  const allowed = lexiconWithout(lexicon, refused);
  const left = wordsLeftAfter(allowed, turns, usualLivePool(lexicon));
  return {
    ...left,
    slips: left.candidates.length > 0 && turns.some(isWin) ? [] : likelySlips(allowed, turns, left.pool),
  };
}

export function statusText(
  { candidates, poolName, slips }: Outcome,
  turns: Turn[],
  isUncoloured: boolean,
): string {
  const { length: count } = candidates;
  if (count === 0 && isUncoloured) return "No word fits yet.";
  if (count === 0)
    return slips.length > 0
      ? "No word fits, so a tile is probably wrong."
      : "No word fits. Check the words and their colours. This page may also lack the answer.";
  if (turns.some(isWin)) return `Solved in ${counted(turns.findIndex(isWin) + 1, "guess", "guesses")}.`;
  const known = candidates.filter(({ word }) => familiarWords(lexicon).has(word)).length;
  const verb = turns.length === 0 ? "can be the answer" : count === 1 ? "fits" : "fit";
  const familiar =
    knowsFamiliar && count > 1 && known < count
      ? `, and most people know ${known === 0 ? "none" : grouped(known)} of them`
      : "";
  return [
    slips.length > 0
      ? `Only ${counted(count, "unlikely word")} ${verb}, so a tile may be wrong.`
      : `${counted(count, "word")} ${verb}${familiar}.`,
    poolName !== usualLivePool(lexicon) && slips.length === 0 && "No word of the answer list does.",
    turns.length >= lexicon.maxGuesses && `You have used all ${guessesInWords(lexicon.maxGuesses)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function Suspects({
  slips,
  turns,
  onFix,
}: {
  slips: Slip[];
  turns: Turn[];
  onFix(slip: Slip): void;
}): VNode {
  return (
    <ol class="suspects" aria-label="The tiles that may be wrong, likeliest first">
      {slips.map((slip) => {
        const { turn, position, colour, words } = slip;
        return (
          <li key={`${turn} ${position} ${colour}`}>
            <button type="button" onClick={() => onFix(slip)}>
              Make the {shown(turns[turn].guess[position])} of {shown(turns[turn].word)}{" "}
              {COLOUR_NAMES[colour]}
              <small>
                Guess {turn + 1}, letter {position + 1}. Then {counted(words.length, "word")} would fit.
              </small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
