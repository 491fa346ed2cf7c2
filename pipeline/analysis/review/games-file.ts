// A file of games has one on each line: its guesses in order, and `--answer WORD` unless the last of them won.

import { MODES, type Mode } from "../../game/colours.ts";
import { type Lexicon, playedWord } from "../../game/lexicon.ts";
import { isBareWord, isColours, turnAgainst, turnText } from "../../game/turns.ts";
import { messageOf, UserError } from "../../support/errors.ts";
import { type PlayedGame, playedGame } from "./played.ts";

export interface ListedGame extends PlayedGame {
  /** Each is there only where the line has its flag. */
  mode?: Mode;
  familiar?: boolean;
}

/** What a line says of its game before the guesses, as it was written. */
export interface Heading {
  /** A name, or a puzzle's number. */
  label: string | null;
  date: string | null;
}

/** A date or a puzzle's number: 2026-03-01, #1010 or Wordle 1,010. */
const NUMBERED = /^[\s,;]*"?((?:\p{L}+\s+)?#?\d+(?:[/.-]\d+|,\d{3})*)"?:?(?=[\s,;])/u;
const DATE = /\d+([/.-])\d+\1\d+/;
/** Any text that ends in a colon. */
const NAMED = /^([^:]*[^\s:]):"?[\s,;]+"?([^\s,;"]+)/;

const isListed = (text: string, lexicon: Lexicon): boolean =>
  isBareWord(text, lexicon) && lexicon.words.includes(playedWord(text, lexicon));

/** Cuts a line into its heading and its game. `isNamed` tells whether a colon has marked where the game begins. */
function splitHeading(line: string, lexicon: Lexicon): Heading & { rest: string; isNamed: boolean } {
  const [, name, next = ""] = NAMED.exec(line) ?? [];
  // The colon may be that of a turn, as in "crane: BYBBG".
  const isNamed = name !== undefined && (isListed(next, lexicon) || !isColours(next, lexicon.length));
  if (
    isNamed &&
    name.split(/[\s,;"]+/).filter((part) => part === part.toLowerCase() && isListed(part, lexicon))[1]
  )
    throw new UserError(`"${name}" could be a label or guesses. Put a label first, or a remark after " # ".`);
  let rest = isNamed ? line.slice(name.length + 1).replace(/^"/, "") : line;
  const [whole = "", numbered = ""] = NUMBERED.exec(rest) ?? [];
  // In a game of digits, what looks like a number may be the first guess.
  const isGuess = isListed(numbered.split(/[\s,]/)[0], lexicon);
  if (!isGuess) rest = rest.slice(whole.length);
  const heading = `${isNamed ? name : ""} ${isGuess ? "" : numbered}`;
  const [date = null] = DATE.exec(heading) ?? [];
  const label = heading.replace(DATE, "").replace(/^[\s,;"]+|[\s,;"]+$/g, "") || null;
  return { label, date, rest, isNamed };
}

/** A first word without colours may be somebody's name. */
function checkFirstWord([first, ...others]: string[], lexicon: Lexicon): void {
  if (others.length === 0 || !isBareWord(first, lexicon) || isColours(others[0], lexicon.length)) return;
  const hasCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
  const standsOut = hasCapital(first) && !others.some(hasCapital);
  if (isListed(first, lexicon) && !standsOut) return;
  const cause = standsOut ? "only it has a capital" : "the dictionary lacks it";
  throw new UserError(
    `"${first}" could be a name or a guess, as ${cause}. If it is a name, put a colon after it. ` +
      `If it is a guess, put a label such as "me:" before it.`,
  );
}

export function lineOf({ guesses, answer, mode = "normal" }: ListedGame, lexicon: Lexicon): string {
  const { words } = lexicon;
  const isImplied = guesses.at(-1) === answer && words.includes(answer);
  // Its colours show that an unknown word is a guess, and not a name.
  const first = words.includes(guesses[0]) ? guesses[0] : turnText(turnAgainst(guesses[0], answer, lexicon));
  const flags = [!isImplied && `--answer ${answer}`, mode !== "normal" && `--mode ${mode}`];
  return [first, ...guesses.slice(1), ...flags].filter(Boolean).join(" ");
}

/** A game without a heading. With `mayHaveName`, it refuses one whose first word is in doubt. */
export function gameIn(line: string, lexicon: Lexicon, mayHaveName = false): ListedGame {
  const { alphabet = "" } = lexicon.tiling;
  // A spreadsheet puts commas or semicolons between the words, and quotes around them.
  const gaps = [...`,;"`].filter((sign) => !alphabet.includes(sign)).join("");
  const parts = line
    .replace(/(--\w+)=/g, "$1 ")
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
  const offer = parts.findIndex((part) => /^--(?:no-)?familiar$/i.test(part));
  const familiar = offer < 0 ? undefined : !/no-/i.test(parts.splice(offer, 1)[0]);
  if (mayHaveName) checkFirstWord(parts, lexicon);
  const game = playedGame(parts, answer, lexicon, true);
  // With no colours to check it by, a heading or a slip would be taken for a game that was won.
  if (answer === undefined && !lexicon.words.includes(game.answer))
    throw new UserError(
      `The last word, ${game.answer}, is not in the dictionary. If it was the answer, add --answer ${game.answer}.`,
    );
  return { ...game, mode, familiar };
}

export function gamesIn(
  file: string,
  lines: readonly string[],
  lexicon: Lexicon,
): (ListedGame & Heading & { line: number })[] {
  const games = lines.flatMap((text, i) => {
    if (/^[\s,;"]*(#(?!\d).*|sep=.)?$/.test(text)) return [];
    try {
      const { rest, isNamed, ...heading } = splitHeading(text.replace(/\s#\s.*/, ""), lexicon);
      return { ...gameIn(rest, lexicon, !isNamed), ...heading, line: i + 1 };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const remedy = i === 0 ? " If that line is a heading, put # before it." : "";
      throw new UserError(`${file}, line ${i + 1}: ${messageOf(error)}${remedy}`, { cause: error });
    }
  });
  if (games.length === 0)
    throw new UserError(`${file} has no games. Write each on a line, as its guesses in order.`);
  const isOneWord = ({ guesses, answer, mode, familiar }: ListedGame): boolean =>
    guesses.join() === answer && (mode ?? familiar) === undefined;
  if (games.length > 1 && games.every(isOneWord))
    throw new UserError(
      `${file} has one word on each line. Write all the guesses of a game on one line, with spaces between them. If each did win at once, add --mode normal to a line.`,
    );
  return games;
}
