// Replays a strategy tree that a user gives, and says what is wrong with one that no player could follow.

import { messageOf, optionText, UserError } from "../support/errors.ts";
import { counted, grouped, listed } from "../support/text.ts";
import { isLegal, type Mode, patternText, type Turn } from "./colours.ts";
import type { Lexicon } from "./lexicon.ts";
import { at, type Line, linesIn } from "./tree.ts";
import { turnAgainst, turnText } from "./turns.ts";

/** Checks lines one by one, and against each other. */
class Referee {
  private readonly dictionary: Set<string>;
  private readonly played = new Map<string, { guess: string; place: string }>();
  private readonly endings = new Map<string, string>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly mode: Mode,
  ) {
    this.dictionary = new Set(lexicon.words);
  }

  check({ place, path, patterns }: Line): void {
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
      const written = patterns?.[turns.length] ?? patternText(turn.colours);
      if (written !== patternText(turn.colours))
        throw new UserError(
          `It gives ${guess} the colours ${written}, but against ${answer} they are ${patternText(turn.colours)} by the ${lexicon.rule} rule.`,
        );
      if (!isLegal(turn.guess, turns, mode, lexicon.rule)) {
        throw new UserError(`${guess} is an illegal guess in ${mode} mode after${history}.`);
      }
      const earlier = this.played.get(history) ?? { guess, place };
      if (earlier.guess !== guess) {
        throw new UserError(
          `It plays ${guess} ${history ? `after${history}` : "first"}, where ${earlier.place} plays ` +
            `${earlier.guess}. The same turns must lead to the same guess; or one of the lines is incomplete.`,
        );
      }
      this.played.set(history, earlier);
      turns.push(turn);
      history += ` ${turnText(turn)}`;
    }
    const twin = this.endings.get(answer);
    if (twin)
      throw new UserError(`It ends in ${answer}, as ${twin} does. One of them is incomplete, or a repeat.`);
    this.endings.set(answer, place);
  }
}

export interface Replay {
  /** Each target's guesses. */
  paths: string[][];
  /** The last words of the lines that are for no target. */
  others: string[];
}

const answerOf = ({ path }: Line): string => path[path.length - 1];

/** More lines than this that end in no answer are not slips. */
const MOST_CUT_SHORT = 3;

/** Replays a tree on the targets. `file` is what messages call it. */
export function replayTree(
  file: string,
  text: string[],
  targets: string[],
  lexicon: Lexicon,
  mode: Mode,
): Replay {
  const inFile = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      throw new UserError(`${file}, ${messageOf(error)}`);
    }
  };
  const lines = inFile(() => linesIn(text, lexicon));
  const wanted = new Set(targets);
  const byAnswer = new Map(lines.map((line) => [answerOf(line), line.path]));
  const missing = [...wanted].filter((target) => !byAnswer.has(target));
  const strays = lines.filter((line) => !wanted.has(answerOf(line)));
  const gap = `no game ends in ${listed(missing, 5)}`;
  const remedy = `name the answers that it covers with ${optionText("targets")}`;
  const [stray] = strays;
  const isCutShort =
    stray && !stray.patterns && strays.length === missing.length && strays.length <= MOST_CUT_SHORT;
  if (isCutShort)
    throw new UserError(
      `${file}, ${stray.place}: It is incomplete: ${answerOf(stray)} is not an answer, and ${gap}. If the tree is for other answers, ${remedy}.`,
    );
  if (stray && missing.length > 0)
    throw new UserError(
      `${file} is for other answers. It has ${grouped(strays.length)} that this game lacks, such as ${answerOf(stray)}, and ${gap}. Build with its own lists, or ${remedy}.`,
    );

  const referee = new Referee(lexicon, mode);
  for (const line of lines) inFile(() => at(line.place, () => referee.check(line)));
  if (missing.length > 0)
    throw new UserError(
      `${file} is incomplete: it has ${counted(lines.length, "game")}, and ${gap}. Add a game for each answer, or ${remedy}.`,
    );
  return { paths: targets.map((target) => byAnswer.get(target) ?? []), others: strays.map(answerOf) };
}
