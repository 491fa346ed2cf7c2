// Games such as Dordle, Quordle and Octordle, in which each guess plays on several boards at once.

import { optionText, UserError } from "../support/errors.ts";
import { optional, wholeNumber } from "../support/options.ts";
import { counted } from "../support/text.ts";
import { patternText, type Turn } from "./colours.ts";
import type { Lexicon } from "./lexicon.ts";
import { isWin, type TypedTurn, turnOf } from "./turns.ts";

export const BOARDS_OPTION = optional(
  wholeNumber(2, 8),
  "Play on N boards at once, as in Dordle, Quordle and Octordle, with a guess more for each board after the first",
  "one board",
);

export const guessLimitOn = (boards: number, { maxGuesses }: Lexicon): number => maxGuesses + boards - 1;

/** A played word, with its turn on each board. A board that is solved already has none. */
export interface Row {
  word: string;
  turns: (Turn | undefined)[];
}

export const turnsOn = (board: number, rows: readonly Row[]): Turn[] =>
  rows.flatMap(({ turns }) => turns[board] ?? []);

export const rowText = ({ word, turns }: Row): string =>
  `${word}:${turns.map((turn) => (turn ? patternText(turn.colours) : "")).join("/")}`;

/** Runs `work`, whose errors are then told as those of one board. */
export function onBoard<T>(board: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Board ${board + 1}: ${error.message}`) : error;
  }
}

/** Reads a turn with a place for each board, such as `BYBBG//BBBBB`, that follows some `earlier` rows. */
export function rowOf(
  [word, typed]: TypedTurn,
  earlier: readonly Row[],
  boards: number,
  lexicon: Lexicon,
): Row {
  if (boards === 1) return { word, turns: [turnOf(word, typed, lexicon)] };
  const places = typed.split("/").map((place) => place.trim());
  const turn = `turn ${earlier.length + 1} (${word})`;
  if (places.every((_, board) => turnsOn(board, earlier).some(isWin)) && places.length === boards)
    throw new UserError(`Every board is solved before ${turn}. Leave it out.`);
  if (places.length !== boards)
    throw new UserError(
      `There ${places.length === 1 ? "is" : "are"} ${counted(places.length, "pattern")} for ${boards} boards in ${turn}, so ` +
        `${places.length < boards ? `board ${places.length + 1} has none` : `board ${boards + 1} is one too many`}. ` +
        `Put a / between the boards, and leave a solved board's place empty. ${optionText("boards")} sets their number.`,
    );
  const turnOn = (place: string, board: number): Turn | undefined => {
    const won = turnsOn(board, earlier).find(isWin);
    if (won && place)
      throw new UserError(`It was solved by ${won.word}, so leave its place empty in ${turn}.`);
    if (!won && !place) throw new UserError(`It is not solved yet, so it needs its colours in ${turn}.`);
    return won ? undefined : turnOf(word, place, lexicon);
  };
  return { word, turns: places.map((place, board) => onBoard(board, () => turnOn(place, board))) };
}

export function rowsOf(typed: readonly TypedTurn[], boards: number, lexicon: Lexicon): Row[] {
  const rows: Row[] = [];
  for (const one of typed) rows.push(rowOf(one, rows, boards, lexicon));
  return rows;
}
