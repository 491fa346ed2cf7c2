// Plays a strategy that the caller wrote. A function cannot be sent to a thread, so it runs here, on plain words.
import { UserError } from "../errors.ts";
import { fitting, legalGuesses } from "../rules/candidates.ts";
import { colours, patternText, type Turn } from "../rules/colours.ts";
import { type Candidate, playedWord } from "../rules/lexicon.ts";
import { isLegal, type Mode } from "../rules/modes.ts";
import { wordsOfOpener } from "../rules/openers.ts";
import { tilesOf } from "../rules/tiles.ts";
import { isWin, turnText } from "../rules/turns.ts";
import { breather } from "./breathing.ts";
import type { Call } from "./call.ts";
import { exactRun, type Field, type Run } from "./runs.ts";

/** A strategy that rules nothing out for this many turns in a row is taken to go round in circles. */
const MOST_IDLE_TURNS = 20;

/** What the caller's strategy is shown at each turn. */
export interface GameState {
  /** The turns so far, such as "crane:BYBBG". */
  turns: string[];
  /** The words that still fit, likeliest first, each with its chance of being the answer. */
  candidates: { word: string; probability: number }[];
  /** The words that may be played. */
  readonly guesses: readonly string[];
}

/** Returns the word to play. Games with the same turns so far share one call. */
export type OwnStrategy = (state: GameState) => string | Promise<string>;

export async function playOwnStrategy(
  { lexicon, signal }: Call,
  strategy: OwnStrategy,
  field: Field,
  { mode, opener }: { mode: Mode; opener?: string },
): Promise<Run> {
  const breathe = breather(signal);
  const forced = opener ? wordsOfOpener(opener, lexicon) : [];
  const dictionary = new Set(lexicon.words);
  const paths = new Map<string, string[]>(field.targets.map(({ word }) => [word, []]));

  async function ask(turns: Turn[], pool: readonly Candidate[]): Promise<string> {
    const total = pool.reduce((sum, { weight }) => sum + weight, 0);
    const returned: unknown = await strategy({
      turns: turns.map(turnText),
      candidates: pool.map(({ word, weight }) => ({ word, probability: weight / total })),
      get guesses() {
        return [...legalGuesses(lexicon, turns, mode)];
      },
    });
    const word = typeof returned === "string" ? playedWord(returned, lexicon) : "";
    if (dictionary.has(word) && isLegal(tilesOf(word, lexicon.tiling), turns, mode, lexicon.rule))
      return word;
    const when = turns.length > 0 ? `after ${turns.map(turnText).join(" ")}` : "at the first turn";
    throw new UserError(
      `The strategy returned ${JSON.stringify(returned)} ${when}, which is no legal guess in ${mode} mode. It must return one of the state's guesses.`,
    );
  }

  async function play(turns: Turn[], pool: readonly Candidate[], idleTurns: number): Promise<void> {
    await breathe();
    if (idleTurns > MOST_IDLE_TURNS) {
      throw new UserError(
        `The strategy rules no word out, and never wins: ${turns.map(turnText).join(" ")}. Have it play a candidate.`,
      );
    }
    const word = forced[turns.length] ?? (await ask(turns, pool));
    const guess = tilesOf(word, lexicon.tiling);
    const outcomes = new Map<string, Turn>();
    for (const target of pool.filter(({ word }) => paths.has(word))) {
      paths.get(target.word)?.push(word);
      const turn = { word, guess, colours: colours(guess, target.tiles, lexicon.rule) };
      if (!isWin(turn)) outcomes.set(patternText(turn.colours), turn);
    }
    for (const turn of outcomes.values()) {
      const left = fitting(pool, [turn], lexicon.rule);
      await play([...turns, turn], left, left.length < pool.length ? 0 : idleTurns + 1);
    }
  }

  await play(
    [],
    field.pool.toSorted((a, b) => b.weight - a.weight),
    0,
  );
  return exactRun([...paths.values()], field, opener);
}
