import { fixed } from "../text.ts";
import type { Difference } from "./statistics.ts";

/** A word in running text, where it could be mistaken for part of the sentence. */
export const quoted = (word: string): string => `“${word}”`;

export function signed(value: number): string {
  return `${Number(value.toFixed(3)) > 0 ? "+" : ""}${fixed(value)}`;
}

export function differenceText({ estimate, low, high }: Difference): string {
  return `${signed(estimate)} guesses (95% interval ${signed(low)} to ${signed(high)})`;
}

/** A credit may go on to speak of the report's files, which a chart or the helper does not come with. */
export const briefCredit = (credit: string): string => credit.replace(/ That licence also .*/, "");
