// How many words are left, or why none are. It is quick enough to be worked out without the worker.
import type { VNode } from "preact";
import { type WordsLeft, wordsLeftAfter } from "../../analysis/words-left.ts";
import { COLOUR_NAMES, likeliestSlip, type Slip } from "../../game/candidates.ts";
import type { Turn } from "../../game/colours.ts";
import { familiarWords, lexiconWithout } from "../../game/lexicon.ts";
import { usualLivePool } from "../../game/pools.ts";
import { isWin } from "../../game/turns.ts";
import { counted, grouped, guessesInWords } from "../../support/text.ts";
import { knowsFamiliar, lexicon, shown } from "./data.ts";
import type { Standing } from "./questions.ts";

export interface Outcome extends WordsLeft {
  slip?: Slip;
}

export function outcomeOf({ turns, refused }: Standing): Outcome {
  const allowed = lexiconWithout(lexicon, refused);
  const left = wordsLeftAfter(allowed, turns, usualLivePool(lexicon));
  return { ...left, slip: left.candidates.length > 0 ? undefined : likeliestSlip(allowed, turns) };
}

function countText({ candidates, poolName }: Outcome, turns: Turn[]): string {
  const { length: count } = candidates;
  if (turns.some(isWin)) return `Solved in ${counted(turns.findIndex(isWin) + 1, "guess", "guesses")}.`;
  const known = candidates.filter(({ word }) => familiarWords(lexicon).has(word)).length;
  const verb = turns.length === 0 ? "can be the answer" : count === 1 ? "fits" : "fit";
  const familiar =
    knowsFamiliar && count > 1 && known < count
      ? `, and most people know ${known === 0 ? "none" : grouped(known)} of them`
      : "";
  return [
    `${counted(count, "word")} ${verb}${familiar}.`,
    poolName !== usualLivePool(lexicon) && "No word of the answer list does.",
    turns.length >= lexicon.maxGuesses && `You have used all ${guessesInWords(lexicon.maxGuesses)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

interface Props {
  outcome: Outcome;
  turns: Turn[];
  /** Until its tiles are touched, a new row's grey is no claim, and a lack of words is no mistake. */
  isUncoloured: boolean;
  onFix(slip: Slip): void;
}

export function Status({ outcome, turns, isUncoloured, onFix }: Props): VNode {
  const { candidates, slip } = outcome;
  if (candidates.length > 0) return <p>{countText(outcome, turns)}</p>;
  if (isUncoloured) return <p>No word fits yet.</p>;
  if (!slip)
    return (
      <p class="problem">
        No word fits. Check the words and their colours. The answer may also be missing from this page's
        dictionary.
      </p>
    );
  const { turn, position, colour, words } = slip;
  return (
    <>
      <p class="problem">
        No word fits. The {shown(turns[turn].guess[position])} in guess {turn + 1}, letter {position + 1}, is
        probably wrong: if it were {COLOUR_NAMES[colour]}, {counted(words.length, "word")} would fit.
      </p>
      <p class="actions">
        <button type="button" onClick={() => onFix(slip)}>
          Make it {COLOUR_NAMES[colour]}
        </button>
      </p>
    </>
  );
}
