// What `play` and `review` draw for a person at a terminal.
import { createInterface } from "node:readline";
import stringWidth from "string-width";
import type { Screen } from "../api/dialogue.ts";
import type { ShownTurn } from "../api/review.ts";
import { fixed, grouped, patternText, printable, type Turn, wrapped } from "../api/toolkit.ts";

const SCREEN_COLUMNS = 80;

/** A terminal would break a long line in the middle of a word. */
export const fitted = (text: string): string =>
  process.stderr.isTTY ? wrapped(text, SCREEN_COLUMNS).join("\n") : text;

/** Grey, yellow and green, as terminal styles. */
const TILE_STYLES = ["1;97;100", "1;30;43", "1;30;42"];

const hasColours = (): boolean => process.stdout.isTTY && process.stdout.hasColors();

const painted = (tiles: readonly string[], colours: readonly number[], padding = ""): string =>
  tiles
    .map((tile, i) => `\x1b[${TILE_STYLES[colours[i]]}m${padding}${printable(tile)}${padding}\x1b[0m`)
    .join("");

/** A turn as coloured tiles, with `padding` on each side of a letter. Its pattern follows, for those who cannot tell the colours apart. */
function tilesText({ word, guess, colours }: Turn, padding = " "): string {
  return `${hasColours() ? painted(guess, colours, padding) : printable(word)}  ${patternText(colours)}`;
}

/** A word, and its pattern on each board. A solved board leaves a gap. */
function boardsText(turns: (Turn | undefined)[]): string {
  const { word, guess } = turns.find((turn) => turn) as Turn;
  const patterns = turns.map((turn) => {
    if (!turn) return " ".repeat(guess.length);
    return hasColours() ? painted([...patternText(turn.colours)], turn.colours) : patternText(turn.colours);
  });
  return [printable(word), ...patterns].join("  ").trimEnd();
}

export async function withScreen(work: (screen: Screen) => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  const reader = createInterface({
    input: stdin,
    output: stdout,
    terminal: !!(stdin.isTTY && stdout.isTTY),
  });
  // Taken at once, so that no line of a pipe goes by unheard.
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.once("close", () => {
    isOpen = false;
  });
  const screen = {
    tilesOf: (turns: (Turn | undefined)[]): string =>
      turns.length === 1 && turns[0] ? tilesText(turns[0]) : boardsText(turns),
    say: (text: string): void => void stdout.write(`${text}\n`),
    async ask(prompt: string): Promise<string | undefined> {
      reader.setPrompt(prompt);
      if (isOpen) reader.prompt();
      else stdout.write(prompt);
      const { value, done } = await lines.next();
      // A pipe does not echo the Enter key.
      if (done || (!stdin.isTTY && prompt)) stdout.write("\n");
      return done ? undefined : value;
    },
  };
  try {
    await work(screen);
  } finally {
    reader.close();
  }
}

const LEGEND =
  "Cost is how many more guesses your word needs than the best one, on average. " +
  "Luck is how many the colours saved you, or cost you if it is negative.";

/** A review as tiles, with as much beside them as fits on the screen. */
export function reviewScreen(turns: ShownTurn[]): string {
  const linesWith = (padding: string): string[] => {
    const rows = [
      ["", "Your guess", "Words left", "Best guess", "Cost", "Luck"],
      ...turns.map(({ turn, played, wins, words_after, best_guess, guesses_lost, luck }) => [
        String(turn),
        tilesText(played, padding),
        wins ? "solved" : grouped(words_after),
        printable(best_guess),
        fixed(guesses_lost, 2),
        `${luck >= 0.005 ? "+" : ""}${fixed(luck, 2)}`,
      ]),
    ];
    const sizes = rows[0].map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column]))));
    const padded = (text: string, column: number): string => {
      const spaces = " ".repeat(sizes[column] - stringWidth(text));
      return column === 1 || column === 3 ? text + spaces : spaces + text;
    };
    return rows.map((row) => row.map(padded).join("  "));
  };
  const roomy = linesWith(" ");
  const lines = stringWidth(roomy[0]) <= SCREEN_COLUMNS ? roomy : linesWith("");
  return `${[...lines, "", ...wrapped(LEGEND, SCREEN_COLUMNS)].join("\n")}\n`;
}
