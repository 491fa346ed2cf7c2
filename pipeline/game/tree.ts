// Strategy trees. Each has a line per answer: its guesses between commas, or with their colours in Alex Selby's layout.
import { messageOf, optionText, UserError } from "../support/errors.ts";
import { counted, listed } from "../support/text.ts";
import type { Turn } from "./colours.ts";
import { isLegal, type Mode } from "./colours.ts";
import { type Lexicon, playedWord } from "./lexicon.ts";
import { byCodePoint, tilesOf } from "./tiles.ts";
import { turnAgainst, turnText } from "./turns.ts";

export function treeText(paths: readonly string[][]): string {
  return `${paths
    .map((path) => path.join(","))
    .sort(byCodePoint)
    .join("\n")}\n`;
}

interface Line {
  number: number;
  path: string[];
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
function indentedGuessesOn(text: string, above: string[], lexicon: Lexicon): string[] | undefined {
  const parts = text.trim().split(/\s+/);
  const turnIn = (part: string): number => Number(/^[BYG]+(\d+)$/i.exec(part)?.[1] ?? 0);
  if (parts.length < 2 || !turnIn(parts[parts.length - 1]) || /[,;#]/.test(parts[0])) return undefined;
  const shared = parts.length % 2 === 1 ? turnIn(parts[0]) : turnIn(parts[1]) - 1;
  const words = parts.slice(parts.length % 2).filter((_, i) => i % 2 === 0);
  const path = [...above.slice(0, shared), ...words.map((word) => playedWord(word, lexicon))];
  if (path.length === turnIn(parts[parts.length - 1])) return path;
  throw new UserError("The numbers of its turns do not follow from the line above. A line may be missing.");
}

/** Checks lines one by one, and against each other. */
class Referee {
  private readonly dictionary: Set<string>;
  private readonly played = new Map<string, { guess: string; number: number }>();
  private readonly endings = new Map<string, number>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly mode: Mode,
  ) {
    this.dictionary = new Set(lexicon.words);
  }

  check({ number, path }: Line): void {
    const { lexicon, mode } = this;
    const answer = path[path.length - 1];
    if (path.indexOf(answer) < path.length - 1) throw new UserError(`It plays on after finding ${answer}.`);
    const turns: Turn[] = [];
    let history = "";
    for (const guess of path) {
      // An opener may be any word, as with --opener.
      if (turns.length > 0 && !this.dictionary.has(guess)) {
        throw new UserError(`${guess} is an illegal guess: it is not in the dictionary.`);
      }
      const turn = turnAgainst(guess, answer, lexicon);
      if (!isLegal(turn.guess, turns, mode, lexicon.rule)) {
        throw new UserError(`${guess} is an illegal guess in ${mode} mode after${history}.`);
      }
      const earlier = this.played.get(history) ?? { guess, number };
      if (earlier.guess !== guess) {
        throw new UserError(
          `It plays ${guess} ${history ? `after${history}` : "first"}, where line ${earlier.number} plays ` +
            `${earlier.guess}. The same turns must lead to the same guess; or one of the lines is incomplete.`,
        );
      }
      this.played.set(history, earlier);
      turns.push(turn);
      history += ` ${turnText(turn)}`;
    }
    const twin = this.endings.get(answer);
    if (twin)
      throw new UserError(
        `It ends in ${answer}, as line ${twin} does. One of them is incomplete, or a repeat.`,
      );
    this.endings.set(answer, number);
  }
}

export interface Replay {
  /** Each target's guesses. */
  paths: string[][];
  /** The last words of the lines that are for no target. */
  others: string[];
}

/** Replays a tree on the targets. `file` is what messages call it. */
export function replayTree(
  file: string,
  text: string[],
  targets: string[],
  lexicon: Lexicon,
  mode: Mode,
): Replay {
  const atLine = <T>(number: number, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new UserError(`${file}, line ${number}: ${messageOf(error)}`);
    }
  };
  const lines: Line[] = [];
  for (const [i, line] of text.entries()) {
    const above = lines.at(-1)?.path ?? [];
    const path = atLine(i + 1, () => indentedGuessesOn(line, above, lexicon) ?? guessesOn(line, lexicon));
    if (path.length > 0) lines.push({ number: i + 1, path });
  }
  const answerOf = ({ path }: Line): string => path[path.length - 1];

  const wanted = new Set(targets);
  const byAnswer = new Map(lines.map((line) => [answerOf(line), line.path]));
  const missing = targets.filter((target) => !byAnswer.has(target));
  const strays = lines.filter((line) => !wanted.has(answerOf(line)));
  const gap = `no line ends in ${listed(missing, 5)}`;
  if (missing.length > 0 && strays.length > 0) {
    throw new UserError(
      `${file}, line ${strays[0].number}: It is incomplete: ${answerOf(strays[0])} is not an answer, and ${gap}. ` +
        `If the tree is for other answers, name them with ${optionText("targets")}.`,
    );
  }
  const referee = new Referee(lexicon, mode);
  for (const line of lines) atLine(line.number, () => referee.check(line));
  if (missing.length > 0) {
    throw new UserError(
      `${file} is incomplete: it has ${counted(lines.length, "line")}, and ${gap}. ` +
        `Add a line for each answer, or name the answers that it covers with ${optionText("targets")}.`,
    );
  }
  return { paths: targets.map((target) => byAnswer.get(target) ?? []), others: strays.map(answerOf) };
}
