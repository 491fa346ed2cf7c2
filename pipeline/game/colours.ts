// The plain colouring rule. The SQL and the SIMD code are tested against it.

export const RULES = ["wordle", "naive"] as const;
export type Rule = (typeof RULES)[number];

export const GREY = 0;
export const YELLOW = 1;
export const GREEN = 2;

/** The colour of each tile of `guess`. */
export function colours<T>(guess: readonly T[], answer: readonly T[], rule: Rule): number[] {
  const unmatched = answer.filter((tile, i) => tile !== guess[i]);
  return guess.map((tile, i) => {
    if (tile === answer[i]) return GREEN;
    if (rule === "naive") return answer.includes(tile) ? YELLOW : GREY;
    const match = unmatched.indexOf(tile);
    if (match < 0) return GREY;
    unmatched.splice(match, 1);
    return YELLOW;
  });
}

/** Colours as one number in base 3, with the first tile as the lowest digit. The kernels and the SQL store this. */
export function patternCode(tiles: readonly number[]): number {
  return tiles.reduceRight((code, tile) => code * 3 + tile, 0);
}

export function patternText(tiles: readonly number[]): string {
  return tiles.map((tile) => "BYG"[tile]).join("");
}

/** A guess with the colours that it got. */
export interface Turn<T = string> {
  /** The guess as it is spelt. */
  word: string;
  /** Its tiles. */
  guess: readonly T[];
  colours: readonly number[];
}

/** Whether `word` could be the answer, given the turn. */
export function fits<T>(word: readonly T[], turn: Turn<T>, rule: Rule): boolean {
  return colours(turn.guess, word, rule).every((colour, i) => colour === turn.colours[i]);
}

// The plain rule for legal guesses. The SIMD filter is tested against it.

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

/** The modes that the pipeline and its report cover. */
export const REPORTED_MODES: Mode[] = ["normal", "hard"];
