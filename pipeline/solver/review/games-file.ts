// A file of games has one on each line: its guesses in order, and `--answer WORD` unless the last of them won.
import { messageOf, UserError } from "../../errors.ts";
import { type Lexicon, playedWord } from "../../rules/lexicon.ts";
import { MODES, type Mode } from "../../rules/modes.ts";
import { isBareWord } from "../../rules/turns.ts";
import { type PlayedGame, playedGame } from "./played.ts";

export interface ListedGame extends PlayedGame {
  /** Where the line names one. */
  mode?: Mode;
}

/** A date or a puzzle's number, which a line may begin with: 2026-03-01, #1010 or Wordle 1,010. */
const LABEL = /^\s*"?(?:\p{L}+\s+)?#?\d+(?:[/.-]\d+|,\d{3})*"?:?(?=[\s,;])/u;

/** In a game of digits, what looks like a label may be the first guess. */
function withoutLabel(line: string, lexicon: Lexicon): string {
  const [label = ""] = LABEL.exec(line) ?? [];
  const [first] = label
    .trim()
    .replace(/^"/, "")
    .split(/[\s,"]/);
  return isBareWord(first, lexicon) && lexicon.words.includes(playedWord(first, lexicon))
    ? line
    : line.slice(label.length);
}

export function lineOf({ guesses, answer, mode = "normal" }: ListedGame, { words }: Lexicon): string {
  const isImplied = guesses.at(-1) === answer && words.includes(answer);
  const flags = [!isImplied && `--answer ${answer}`, mode !== "normal" && `--mode ${mode}`];
  return [...guesses, ...flags].filter(Boolean).join(" ");
}

export function gameIn(line: string, lexicon: Lexicon): ListedGame {
  const { alphabet = "" } = lexicon.tiling;
  // A spreadsheet puts commas or semicolons between the words, and quotes around them.
  const gaps = [...`,;"`].filter((sign) => !alphabet.includes(sign)).join("");
  const parts = withoutLabel(line, lexicon)
    .replace(/(--\w+)=/g, "$1 ")
    .replace(/\s#\s.*/, "")
    .split(new RegExp(`[\\s${gaps}]+`))
    .filter(Boolean);
  const [answer, typedMode] = ["--answer", "--mode"].map((flag) => {
    const place = parts.findIndex((part) => part.toLowerCase() === flag);
    if (place >= 0 && place === parts.length - 1) throw new UserError(`${flag} needs a word after it.`);
    return place < 0 ? undefined : parts.splice(place, 2)[1];
  });
  const mode = MODES.find((name) => name === typedMode?.toLowerCase());
  if (typedMode && !mode)
    throw new UserError(`--mode must be one of ${MODES.join(", ")}, not "${typedMode}".`);
  const game = playedGame(parts, answer, lexicon, true);
  // With no colours to check it by, a heading or a slip would be taken for a game that was won.
  if (answer === undefined && !lexicon.words.includes(game.answer))
    throw new UserError(
      `The last word, ${game.answer}, is not in the dictionary. If it was the answer, add --answer ${game.answer}.`,
    );
  return { ...game, mode };
}

export function gamesIn(
  file: string,
  lines: readonly string[],
  lexicon: Lexicon,
): (ListedGame & { line: number })[] {
  const games = lines.flatMap((text, i) => {
    if (/^[\s,;"]*(#(?!\d).*|sep=.)?$/.test(text)) return [];
    try {
      return { ...gameIn(text, lexicon), line: i + 1 };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const remedy = i === 0 ? " If that line is a heading, put # before it." : "";
      throw new UserError(`${file}, line ${i + 1}: ${messageOf(error)}${remedy}`, { cause: error });
    }
  });
  if (games.length === 0)
    throw new UserError(`${file} has no games. Write each on a line, as its guesses in order.`);
  const isOneWord = ({ guesses, answer }: ListedGame): boolean => guesses.join() === answer;
  if (games.length > 1 && games.every(isOneWord))
    throw new UserError(
      `${file} has one word on each line. Write all the guesses of a game on one line, with spaces between them.`,
    );
  return games;
}
