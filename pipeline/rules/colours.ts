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
