import type { Difference } from "./statistics.ts";

export const fixed = (value: number, decimals = 3): string =>
  value
    .toFixed(decimals)
    .replace(/^-(?=[0.]+$)/, "")
    .replace("-", "−");

export const percent = (share: number, decimals = 1): string => `${(100 * share).toFixed(decimals)}%`;

/** A word in running text, where it could be mistaken for part of the sentence. */
export const quoted = (word: string): string => `“${word}”`;

export function signed(value: number): string {
  return `${Number(value.toFixed(3)) > 0 ? "+" : ""}${fixed(value)}`;
}

export function differenceText({ estimate, low, high }: Difference): string {
  return `${signed(estimate)} guesses (95% interval ${signed(low)} to ${signed(high)})`;
}

/** A word as the game shows it. Letters that would turn into two, such as ß, stay as they are. */
export function capitals(word: string, locale?: string): string {
  return Array.from(word, (letter) => {
    const capital = locale ? letter.toLocaleUpperCase(locale) : letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  }).join("");
}
