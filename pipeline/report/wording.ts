import { dayText } from "../support/dates.ts";
import { counted, fixed, listed } from "../support/text.ts";
import { type Facts, usedSourcesIn } from "../warehouse/facts.ts";
import type { Difference } from "./statistics.ts";

export function signed(value: number): string {
  return `${Number(value.toFixed(3)) > 0 ? "+" : ""}${fixed(value)}`;
}

/** "0.256 fewer guesses (95% interval: 0.220 fewer to 0.293 fewer)". */
export function differenceText({ estimate, low, high }: Difference): string {
  const [middle, ...ends] = [estimate, ...(estimate < 0 ? [high, low] : [low, high])].map(
    (value) => `${fixed(Math.abs(value))} ${value < 0 ? "fewer" : "more"}`,
  );
  return `${middle} guesses (95% interval: ${ends.join(" to ")})`;
}

/** A credit may go on to speak of the report's files, which a chart or the helper does not come with. */
export const briefCredit = (credit: string): string => credit.replace(/ That licence also .*/, "");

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
