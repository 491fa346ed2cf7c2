// Played turns, as people type and paste them.
import { UserError } from "../errors.ts";
import { counted } from "../text.ts";
import { colours, GREEN, GREY, patternText, type Turn, YELLOW } from "./colours.ts";
import { type Lexicon, playedWord } from "./lexicon.ts";
import { tilesOf } from "./tiles.ts";

// In high contrast, orange stands for green and blue for yellow.
const SIGNS: [number, string][] = [
  [GREEN, "g2🟩🟧"],
  [YELLOW, "y1🟨🟦"],
  [GREY, "b0⬛⬜◼◻◾◽"],
];
const SQUARE_NAMES: Record<string, string> = {
  green: "g",
  orange: "g",
  yellow: "y",
  blue: "y",
  black: "b",
  white: "b",
};

export function parseColours(text: string, length: number): number[] {
  const signs = text
    .toLowerCase()
    .replace(
      /:(?:large_)?([a-z]+)_(?:large_|medium_)?square:/g,
      (name, colour) => SQUARE_NAMES[colour] ?? name,
    )
    .replace(/\s|\p{Default_Ignorable_Code_Point}/gu, "");
  const parsed = Array.from(signs, (sign) => {
    const colour = SIGNS.find(([, known]) => [...known].includes(sign));
    if (colour) return colour[0];
    throw new UserError(
      `"${sign}" in "${text}" is not a colour. Use G, Y and B (green, yellow, grey), 2, 1 and 0, or pasted squares.`,
    );
  });
  if (parsed.length === length) return parsed;
  throw new UserError(
    `"${text}" has ${counted(parsed.length, "colour")}, and this game's words have ${length} tiles.`,
  );
}

/** Reads `crane:BYBBG`. The word is cut off by its length, since it may hold a colon itself. */
export function parseTurn(text: string, lexicon: Lexicon): Turn {
  const tiles = tilesOf(text.trim().normalize("NFC"));
  const cut = tiles[lexicon.length] === ":" ? lexicon.length : tiles.indexOf(":");
  if (cut < 0) {
    const example = "BYBBGBYBBG".slice(0, lexicon.length);
    throw new UserError(
      `"${text}" is not a turn. Write the word, a colon and its colours, such as WORD:${example}.`,
    );
  }
  const guess = tilesOf(playedWord(tiles.slice(0, cut).join(""), lexicon));
  // The colon may be the first of `:green_square:`.
  const rest = tiles.slice(cut + 1).join("");
  return { guess, colours: parseColours(/^\w+_square:/.test(rest) ? `:${rest}` : rest, lexicon.length) };
}

export const wordOf = (turn: Turn): string => turn.guess.join("");
export const turnText = (turn: Turn): string => `${wordOf(turn)}:${patternText(turn.colours)}`;
export const isWin = (turn: Turn): boolean => turn.colours.every((colour) => colour === GREEN);

/** The turn in which `guess` is played against `answer`. */
export function turnAgainst(guess: string, answer: string, { rule }: Lexicon): Turn {
  const tiles = tilesOf(guess);
  return { guess: tiles, colours: colours(tiles, tilesOf(answer), rule) };
}
