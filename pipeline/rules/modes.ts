// The plain rule for legal guesses. The SIMD filter is tested against it.
import { fits, GREEN, GREY, type Rule, type Turn } from "./colours.ts";

export const MODES = ["normal", "hard", "strict"] as const;
export type Mode = (typeof MODES)[number];

function keepsHints<T>(word: readonly T[], { guess, colours }: Turn<T>, rule: Rule): boolean {
  return guess.every((tile, i) => {
    if (colours[i] === GREY) return true;
    if (colours[i] === GREEN && word[i] !== tile) return false;
    // The naive rule colours every copy, so its colours do not tell how many the answer has.
    const needed =
      rule === "naive" ? 1 : guess.filter((other, j) => other === tile && colours[j] !== GREY).length;
    return word.filter((other) => other === tile).length >= needed;
  });
}

export function isLegal<T>(word: readonly T[], turns: readonly Turn<T>[], mode: Mode, rule: Rule): boolean {
  if (mode === "normal") return true;
  return turns.every((turn) => (mode === "hard" ? keepsHints(word, turn, rule) : fits(word, turn, rule)));
}
