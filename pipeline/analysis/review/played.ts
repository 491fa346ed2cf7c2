// A played game as people give it: its words, with or without their colours, and perhaps its answer.

import { patternText, type Turn } from "../../game/colours.ts";
import { type Lexicon, playedWord } from "../../game/lexicon.ts";
import {
  isBareWord,
  isColours,
  isWin,
  parseTurn,
  refuseShareGrid,
  turnAgainst,
  turnOf,
} from "../../game/turns.ts";
import { optionText, UserError } from "../../support/errors.ts";

export interface PlayedGame {
  guesses: string[];
  answer: string;
}

type Guess = Pick<Turn, "word"> & Partial<Turn>;

/** A text such as 10111 could be a word or the colours of the word before it, so the dictionary decides. */
export function guessesIn(parts: readonly string[], lexicon: Lexicon): Guess[] {
  refuseShareGrid(parts.join("\n"), lexicon.length);
  const guesses: Guess[] = [];
  for (const part of parts) {
    const last = guesses.at(-1);
    const isListed = isBareWord(part, lexicon) && lexicon.words.includes(playedWord(part, lexicon));
    if (last && !last.colours && !isListed && isColours(part, lexicon.length))
      Object.assign(last, turnOf(last.word, part, lexicon));
    else if (part.includes(":") && !isBareWord(part, lexicon)) guesses.push(parseTurn(part, lexicon));
    else guesses.push({ word: playedWord(part, lexicon) });
  }
  return guesses;
}

/** With `endsInAnswer`, a last word without colours is taken to have won. */
export function playedGame(
  parts: readonly string[],
  named: string | undefined,
  lexicon: Lexicon,
  endsInAnswer = false,
): PlayedGame {
  const guesses = guessesIn(parts, lexicon);
  const last = guesses.at(-1);
  const hasWon = last && (last.colours ? isWin(last as Turn) : endsInAnswer);
  const answer = named === undefined ? hasWon && last.word : playedWord(named, lexicon, "answer");
  if (!answer) {
    const allGreen = `${last?.word ?? "WORD"}:${"G".repeat(lexicon.length)}`;
    throw new UserError(
      `Name the game's answer with ${optionText("answer")}. If your last guess won, you can write it as ${allGreen} instead.`,
    );
  }
  if (!last)
    throw new UserError(`Give the guesses that you played, in order, as well as ${optionText("answer")}.`);
  if (guesses.slice(0, -1).some(({ word }) => word === answer))
    throw new UserError(`The game ended when you played ${answer}. Leave out the guesses after it.`);
  for (const [i, { word, colours }] of guesses.entries()) {
    const [typed, actual] = [colours, turnAgainst(word, answer, lexicon).colours].map(
      (tiles) => tiles && patternText(tiles),
    );
    if (typed && typed !== actual)
      throw new UserError(
        `At turn ${i + 1}, ${word} would get ${actual} against ${answer}, not ${typed}. Check the word, its colours and the answer.`,
      );
  }
  return { guesses: guesses.map(({ word }) => word), answer };
}
