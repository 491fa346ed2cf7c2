// A review as a terminal shows it: tiles, and as much beside them as fits in 80 columns.
import stringWidth from "string-width";
import { SCREEN_COLUMNS } from "../output/terminal.ts";
import { tilesText } from "../output/tiles.ts";
import type { Lexicon } from "../rules/lexicon.ts";
import { turnAgainst } from "../rules/turns.ts";
import type { DetailedReview } from "../solver/review/types.ts";
import { fixed, grouped, printable, wrapped } from "../text.ts";

const LEGEND =
  "Cost is how many more guesses your word needs than the best one, on average. " +
  "Luck is how many the colours saved you, or cost you if it is negative.";

export function reviewScreen(
  { turns, answer }: DetailedReview,
  lexicon: Lexicon,
  isColoured: boolean,
): string {
  const linesWith = (padding: string): string[] => {
    const rows = [
      ["", "Your guess", "Words left", "Best guess", "Cost", "Luck"],
      ...turns.map(({ turn, guess, words_after, best_guess, guesses_lost, luck }) => [
        String(turn),
        tilesText(turnAgainst(guess, answer, lexicon), isColoured, padding),
        guess === answer ? "solved" : grouped(words_after),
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
