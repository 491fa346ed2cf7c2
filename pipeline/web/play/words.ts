// Reads what the player types or pastes.

import { guessesIn } from "../../analysis/review/played.ts";
import { MOST_GUESSES, playedWord } from "../../game/lexicon.ts";
import { foldWord, tilesOf } from "../../game/tiles.ts";
import { isColours, parseColours, rowsAnnounced, shareGridIn } from "../../game/turns.ts";
import { UserError } from "../../support/errors.ts";
import { counted } from "../../support/text.ts";
import { alphabet, dictionary, lexicon, shown } from "./data.ts";

export const MOST_ROWS = MOST_GUESSES;

/** A row of the board. One from a share grid has its colours before it has a word. */
export interface TypedRow {
  word: string;
  colours?: readonly number[];
}

export const typedTiles = (text: string): string[] =>
  tilesOf(foldWord(text.replace(/\s/g, ""), lexicon.tiling.locale), lexicon.tiling);

export const strayTileText = (tile: string): string => `No word of this game has “${shown(tile)}”.`;

export function checkedWord(text: string): string {
  const word = playedWord(text, lexicon);
  const stray = typedTiles(word).find((tile) => !alphabet.has(tile));
  if (stray) throw new UserError(strayTileText(stray));
  return word;
}

function gridIn(text: string): TypedRow[] | undefined {
  const [grid, announced] = [shareGridIn(text, lexicon.length), rowsAnnounced(text)];
  if (announced && grid.length !== announced) {
    throw new UserError(
      `The share grid should have ${counted(announced, "row")} of ${lexicon.length} squares, and has ${grid.length}.`,
    );
  }
  const hasWords = /[\p{L}\p{N}]/u.test(text.replace(/:\w+_square:|(https?:|www\.|#)\S*/g, ""));
  return announced || (grid.length > 0 && !hasWords)
    ? grid.map((colours) => ({ word: "", colours }))
    : undefined;
}

/** A text such as bybbg is taken for colours, unless it is a word. */
export const coloursAlone = (text: string): number[] | undefined =>
  isColours(text, lexicon.length) && !dictionary.has(text.trim().toLowerCase())
    ? parseColours(text, lexicon.length)
    : undefined;

/** The rows in a pasted text: words with or without their colours, or a share grid. There is at least one. */
export function rowsIn(text: string): TypedRow[] {
  const parts = text.split(alphabet.has(",") ? /\s+/ : /[\s,]+/).filter(Boolean);
  const rows =
    gridIn(text) ??
    guessesIn(parts, lexicon).map(({ word, colours }) => ({ word: checkedWord(word), colours }));
  if (rows.length === 0) throw new UserError("It has no words.");
  if (rows.length > MOST_ROWS) throw new UserError(`It has more than ${MOST_ROWS} guesses.`);
  return rows;
}
