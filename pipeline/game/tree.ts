// Strategy trees: as nested JSON, or with a line per answer, which has its guesses between commas or in Alex Selby's layout.

import { messageOf, UserError } from "../support/errors.ts";
import { GREEN, patternText } from "./colours.ts";
import { type Lexicon, playedWord } from "./lexicon.ts";
import { byCodePoint, tilesOf } from "./tiles.ts";
import { parseColours, turnAgainst } from "./turns.ts";

export function treeText(paths: readonly string[][]): string {
  return `${paths
    .map((path) => path.join(","))
    .sort(byCodePoint)
    .join("\n")}\n`;
}

/** Raise it only together with a reader of each earlier version. */
const JSON_VERSION = 1;

interface TreeNode {
  guess: string;
  /** By the colours that the guess gets. The node for all green is empty. */
  next: Record<string, TreeNode | Record<string, never>>;
}

function nodeOf(paths: readonly string[][], turn: number, lexicon: Lexicon): TreeNode {
  const guess = paths[0][turn];
  const groups = new Map<string, string[][]>();
  for (const path of paths) {
    const pattern = patternText(turnAgainst(guess, path[path.length - 1], lexicon).colours);
    groups.set(pattern, [...(groups.get(pattern) ?? []), path]);
  }
  const next = [...groups]
    .sort(([a], [b]) => byCodePoint(a, b))
    .map(([pattern, own]) => [pattern, own[0].length > turn + 1 ? nodeOf(own, turn + 1, lexicon) : {}]);
  return { guess, next: Object.fromEntries(next) };
}

export const treeJson = (paths: readonly string[][], lexicon: Lexicon): string =>
  `${JSON.stringify({ formatVersion: JSON_VERSION, ...nodeOf(paths, 0, lexicon) }, null, 1)}\n`;

/** One answer's game. */
export interface Line {
  /** Where it stands, such as "line 3". */
  place: string;
  path: string[];
  /** The colours of its turns, where the file has them. */
  patterns?: string[];
}

type Game = Omit<Line, "place">;

function linesInJson(node: unknown, above: Required<Game>, lexicon: Lexicon): Line[] {
  const placeOf = ({ path, patterns }: Required<Game>): string =>
    path.length > 0 ? `at ${path.map((word, i) => `${word}:${patterns[i]}`).join(" ")}` : "at its top";
  const { guess, next } = (node ?? {}) as Partial<TreeNode>;
  if (typeof guess !== "string" || typeof next !== "object" || next === null || Array.isArray(next))
    throw new UserError(
      `${placeOf(above)}: A "guess" and an object named "next" are needed there, with a key for each pattern.`,
    );
  const path = [...above.path, at(placeOf(above), () => playedWord(guess, lexicon))];
  return Object.entries(next).flatMap(([key, child]) => {
    const colours = at(placeOf(above), () => parseColours(key, lexicon.length));
    const game = { path, patterns: [...above.patterns, patternText(colours)] };
    return colours.every((colour) => colour === GREEN)
      ? { ...game, place: placeOf(game) }
      : linesInJson(child, game, lexicon);
  });
}

/** Puts the place in front of the message of any error. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UserError(`${place}: ${messageOf(error)}`);
  }
}

/** Lines as a spreadsheet or an editor leaves them: padded with commas, quoted, or between blank lines. */
function guessesOn(text: string, lexicon: Lexicon): string[] {
  // Where these signs are tiles, only its length tells where a word ends.
  if (/[,;"#`]/.test(lexicon.tiling.alphabet ?? "")) {
    const tiles = [...tilesOf(text.trim(), lexicon.tiling), ","];
    const step = lexicon.length + 1;
    const words = Array.from({ length: Math.ceil(tiles.length / step) }, (_, i) =>
      tiles.slice(i * step, (i + 1) * step),
    );
    if (words.every((word) => word[lexicon.length] === ","))
      return words.map((word) => playedWord(word.slice(0, -1).join(""), lexicon));
  }
  if (/^\s*(#(\s|$)|```|sep=.$)/.test(text)) return [];
  const cells = text.split(/[,;\t]/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  return cells.filter((cell) => cell !== "").map((cell) => playedWord(cell, lexicon));
}

/** Selby writes "salet BBBBB1 courd GGGGG2", and leaves out the turns that a line shares with the one above. */
function indentedGameOn(
  text: string,
  { path: above, patterns: aboveColours = [] }: Game,
  lexicon: Lexicon,
): Game | undefined {
  const parts = text.trim().split(/\s+/);
  const turnIn = (part: string): number => Number(/^[BYG]+(\d+)$/i.exec(part)?.[1] ?? 0);
  if (
    (parts.length < 2 && aboveColours.length === 0) ||
    !turnIn(parts[parts.length - 1]) ||
    /[,;#]/.test(parts[0])
  )
    return undefined;
  const shared = parts.length % 2 === 1 ? turnIn(parts[0]) : turnIn(parts[1]) - 1;
  const words = parts.slice(parts.length % 2).filter((_, i) => i % 2 === 0);
  const path = [...above.slice(0, shared), ...words.map((word) => playedWord(word, lexicon))];
  const patterns = [...aboveColours];
  for (const part of parts)
    if (turnIn(part)) patterns[turnIn(part) - 1] = part.replace(/\d+$/, "").toUpperCase();
  if (path.length === turnIn(parts[parts.length - 1])) return { path, patterns };
  throw new UserError("The numbers of its turns do not follow from the line above. A line may be missing.");
}

export function linesIn(text: string[], lexicon: Lexicon): Line[] {
  const whole = text.join("\n");
  if (
    (/^\s*[{[]\s*["{[\]}]/.test(whole) && !/[{[]/.test(lexicon.tiling.alphabet ?? "")) ||
    /^\s*\{\s*"(?:formatVersion|guess)":/.test(whole)
  ) {
    const tree = at("which is not valid JSON", () => JSON.parse(whole));
    if (tree.formatVersion > JSON_VERSION)
      throw new UserError("at its top: It is of a newer format. Upgrade Guesswork.");
    return linesInJson(tree, { path: [], patterns: [] }, lexicon);
  }
  const lines: Line[] = [];
  for (const [i, line] of text.entries()) {
    const [place, above] = [`line ${i + 1}`, lines.at(-1) ?? { path: [] }];
    const game = at(place, () => indentedGameOn(line, above, lexicon) ?? { path: guessesOn(line, lexicon) });
    if (game.path.length > 0) lines.push({ ...game, place });
  }
  return lines;
}
