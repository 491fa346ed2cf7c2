// Reads what the player types or pastes.
import { UserError } from "../../errors.ts";
import { MOST_GUESSES, playedWord } from "../../rules/lexicon.ts";
import { foldWord, tilesOf } from "../../rules/tiles.ts";
import { rowsAnnounced, shareGridIn } from "../../rules/turns.ts";
import { guessesIn } from "../../solver/review/played.ts";
import { alphabet, lexicon, shown } from "./data.ts";

export const MOST_ROWS = MOST_GUESSES;

/** A row of the board. One from a share grid has its colours before it has a word. */
export interface Row {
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

/** The rows in a pasted text: words with or without their colours, or a share grid. */
export function rowsIn(text: string): Row[] {
  const grid = shareGridIn(text, lexicon.length);
  const hasWords = !rowsAnnounced(text) && /[\p{L}\p{N}]/u.test(text.replace(/:\w+_square:/g, ""));
  if (grid.length > 0 && !hasWords) return grid.slice(0, MOST_ROWS).map((colours) => ({ word: "", colours }));
  if (rowsAnnounced(text))
    throw new UserError(`It looks like a share grid, but it has no rows of ${lexicon.length} squares.`);
  const parts = text.split(alphabet.has(",") ? /\s+/ : /[\s,]+/).filter(Boolean);
  const rows = guessesIn(parts, lexicon).map(({ word, colours }) => ({ word: checkedWord(word), colours }));
  if (rows.length > MOST_ROWS) throw new UserError(`It has more than ${MOST_ROWS} words.`);
  return rows;
}
