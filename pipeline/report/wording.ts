import type { Lexicon } from "../game/lexicon.ts";
import { USUAL_GUESSES } from "../game/lexicon.ts";
import { dayText } from "../support/dates.ts";
import { counted, fixed, listed } from "../support/text.ts";
import { type Facts, ownSourcesIn, usedSourcesIn } from "../warehouse/facts.ts";
import type { Difference } from "./statistics.ts";

export function signed(value: number): string {
  return `${Number(value.toFixed(3)) > 0 ? "+" : ""}${fixed(value)}`;
}

/** "0.256 fewer guesses (95% interval: 0.220 fewer to 0.293 fewer)". Beside two printed means, `shown` is the gap between those. */
export function differenceText({ estimate, low, high }: Difference, shown = estimate): string {
  const [middle, ...ends] = [shown, ...(estimate < 0 ? [high, low] : [low, high])].map(
    (value) => `${fixed(Math.abs(value))} ${value < 0 ? "fewer" : "more"}`,
  );
  return `${middle} guesses (95% interval: ${ends.join(" to ")})`;
}

export const filesOf = (facts: Facts, role: string): string =>
  listed(usedSourcesIn(facts).flatMap((source) => (source.role === role ? source.name : [])));

/** "12,972 legal guesses from a.txt, and 2,315 answers from b.txt". */
export function listsText(facts: Facts): string {
  const answers = filesOf(facts, "answers") ? `from ${filesOf(facts, "answers")}` : "chosen from those";
  return (
    `${counted(facts.guesses, "legal guess", "legal guesses")} from ${filesOf(facts, "dictionary")}, and ` +
    `${counted(facts.answers, "answer")} ${answers}${facts.as_of ? `, with the past answers in ${filesOf(facts, "history")}, as of ${dayText(facts.as_of)}` : ""}`
  );
}

/** How a sentence about the game's rules begins. */
export function gameName({ length, maxGuesses, words }: Lexicon): string {
  const isWordle =
    length === 5 && maxGuesses === USUAL_GUESSES && !words.some((word) => /[^\p{L}\p{M}]/u.test(word));
  return isWordle ? "In Wordle," : "In this game, as in Wordle,";
}

/** Whether the legal guesses are ours, and not from a list of the user's. */
export const hasDefaultGuesses = (facts: Facts): boolean =>
  !ownSourcesIn(facts).some(({ role }) => role === "dictionary");

export const dictionaryName = (facts: Facts): string =>
  hasDefaultGuesses(facts) ? "a Scrabble dictionary" : filesOf(facts, "dictionary");
