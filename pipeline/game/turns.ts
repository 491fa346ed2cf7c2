// Played turns, as people type and paste them.
import { optionText, UserError } from "../support/errors.ts";
import { counted } from "../support/text.ts";
import { colours, GREEN, GREY, patternText, type Turn, YELLOW } from "./colours.ts";
import { type Lexicon, playedWord } from "./lexicon.ts";
import { foldWord, tilesOf } from "./tiles.ts";

// In high contrast, orange stands for green and blue for yellow. Nerdle's yellow is purple.
export const COLOUR_SIGNS: [number, string][] = [
  [GREEN, "g2🟩🟧"],
  [YELLOW, "y1🟨🟦🟪"],
  [GREY, "b0x.-⬛⬜◼◻◾◽"],
];
const SQUARE_NAMES: Record<string, string> = {
  green: "g",
  orange: "g",
  yellow: "y",
  blue: "y",
  purple: "y",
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

export function isColours(text: string, length: number): boolean {
  try {
    return parseColours(text, length).length > 0;
  } catch {
    return false;
  }
}

/** A played word, and its colours as they were typed. */
export type TypedTurn = [word: string, colours: string];

/** Cuts up `crane:BYBBG`. The word is cut off by its length, since it may hold a colon itself. */
function typedTurn(text: string, lexicon: Lexicon): TypedTurn {
  const typed = text.trim();
  const colons = Array.from(typed.matchAll(/:/g), ({ index }) => index);
  const cut = colons.find((colon) => isBareWord(typed.slice(0, colon), lexicon)) ?? colons[0] ?? -1;
  if (cut < 0) {
    const example = "BYBBGBYBBG".slice(0, lexicon.length);
    throw new UserError(
      `"${text}" is not a turn. Write the word, a colon and its colours, such as WORD:${example}.`,
    );
  }
  // The colon may be the first of `:green_square:`.
  const rest = typed.slice(cut + 1);
  return [playedWord(typed.slice(0, cut), lexicon), /^\w+_square:/.test(rest) ? `:${rest}` : rest];
}

export const parseTurn = (text: string, lexicon: Lexicon): Turn =>
  turnOf(...typedTurn(text, lexicon), lexicon);

/** Whether the text has a word's length, and so has no colours after it. */
export const isBareWord = (text: string, { tiling, length }: Lexicon): boolean =>
  tilesOf(foldWord(text.trim(), tiling.locale), tiling).length === length;

/** Cuts up turns that may each come in two parts, as in `crane bybbg`. */
export function typedTurns(parts: readonly string[], lexicon: Lexicon): TypedTurn[] {
  refuseShareGrid(parts.join("\n"), lexicon.length);
  const turns: TypedTurn[] = [];
  for (let i = 0; i < parts.length; i++) {
    const [word, ...signs] = parts[i].trim().split(/\s+/);
    const colours = signs.length > 0 ? signs.join(" ") : parts[i + 1];
    const isSpaced =
      isBareWord(word, lexicon) && colours !== undefined && (signs.length > 0 || !/^[^:]+:/.test(colours));
    if (isSpaced && signs.length === 0) i++;
    turns.push(typedTurn(isSpaced ? `${word}:${colours.trim().replace(/^:/, "")}` : parts[i], lexicon));
  }
  return turns;
}

export const parseTurns = (parts: readonly string[], lexicon: Lexicon): Turn[] =>
  typedTurns(parts, lexicon).map((typed) => turnOf(...typed, lexicon));

/** The line above a share grid, such as "Wordle 1,010 4/6*". It gives the number of rows, or X for all of them. */
export function rowsAnnounced(line: string): number | undefined {
  const [, rows, limit] = /\S\s+(\d{1,2}|X)\/(\d{1,2})\*?(?:\s|$)/i.exec(line) ?? [];
  return rows === undefined ? undefined : Number(rows) || Number(limit);
}

/** The colours of each whole row of squares in a text, as a game shares them. */
export function shareGridIn(text: string, length: number): number[][] {
  const runs = text.match(/(?::\w+_square:|\p{Extended_Pictographic}|\ufe0f)+/gu) ?? [];
  return runs.filter((run) => isColours(run, length)).map((run) => parseColours(run, length));
}

export function refuseShareGrid(text: string, length: number): void {
  const [first] = text.trim().split("\n");
  const isGrid = rowsAnnounced(first) || isColours(first, length);
  if (!isGrid || shareGridIn(rowsAnnounced(first) ? text : first, length).length === 0) return;
  throw new UserError(
    "That is a share grid, which has the colours but not the words. Paste it into `guesswork play`, which asks for them.",
  );
}

/** The turn in which a played word got the colours that were typed. */
export function turnOf(word: string, typed: string, { tiling, length }: Lexicon): Turn {
  if (typed.includes("/"))
    throw new UserError(
      `"${typed}" has the colours of several boards. For advice on those, give their number as ${optionText("boards")}.`,
    );
  return { word, guess: tilesOf(word, tiling), colours: parseColours(typed, length) };
}

export const turnText = (turn: Turn): string => `${turn.word}:${patternText(turn.colours)}`;
export const isWin = (turn: Turn): boolean => turn.colours.every((colour) => colour === GREEN);

/** The turn in which `guess` is played against `answer`. */
export function turnAgainst(word: string, answer: string, { rule, tiling }: Lexicon): Turn {
  const guess = tilesOf(word, tiling);
  return { word, guess, colours: colours(guess, tilesOf(answer, tiling), rule) };
}
