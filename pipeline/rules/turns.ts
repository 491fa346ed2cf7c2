// Played turns, as people type and paste them.
import { UserError } from "../errors.ts";
import { counted } from "../text.ts";
import { colours, GREEN, GREY, patternText, type Turn, YELLOW } from "./colours.ts";
import { type Lexicon, playedWord } from "./lexicon.ts";
import { foldWord, tilesOf } from "./tiles.ts";

// In high contrast, orange stands for green and blue for yellow.
export const COLOUR_SIGNS: [number, string][] = [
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
    const colour = COLOUR_SIGNS.find(([, known]) => [...known].includes(sign));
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
  const typed = text.trim();
  const colons = Array.from(typed.matchAll(/:/g), ({ index }) => index);
  const endsWord = (colon: number): boolean =>
    tilesOf(foldWord(typed.slice(0, colon), lexicon.tiling.locale), lexicon.tiling).length === lexicon.length;
  const cut = colons.find(endsWord) ?? colons[0] ?? -1;
  if (cut < 0) {
    const example = "BYBBGBYBBG".slice(0, lexicon.length);
    throw new UserError(
      `"${text}" is not a turn. Write the word, a colon and its colours, such as WORD:${example}.`,
    );
  }
  // The colon may be the first of `:green_square:`.
  const rest = typed.slice(cut + 1);
  return turnOf(
    playedWord(typed.slice(0, cut), lexicon),
    /^\w+_square:/.test(rest) ? `:${rest}` : rest,
    lexicon,
  );
}

/** The turn in which a played word got the colours that were typed. */
export function turnOf(word: string, typed: string, { tiling, length }: Lexicon): Turn {
  return { word, guess: tilesOf(word, tiling), colours: parseColours(typed, length) };
}

export const turnText = (turn: Turn): string => `${turn.word}:${patternText(turn.colours)}`;
export const isWin = (turn: Turn): boolean => turn.colours.every((colour) => colour === GREEN);

/** The turn in which `guess` is played against `answer`. */
export function turnAgainst(word: string, answer: string, { rule, tiling }: Lexicon): Turn {
  const guess = tilesOf(word, tiling);
  return { word, guess, colours: colours(guess, tilesOf(answer, tiling), rule) };
}
