// Sums reviews up in words.

import type { Candidate } from "../../game/lexicon.ts";
import { mean, sum } from "../../support/numbers.ts";
import { chanceText, counted } from "../../support/text.ts";

/** Less than this many guesses is not worth a word. */
export const NOTICEABLE = 0.005;

type Shown = (word: string) => string;
type Findings = Omit<DetailedReview, "verdict">;

/** One game, as `review --file` prints it. */
export interface GameTotals {
  answer: string;
  guesses: number;
  guesses_lost: number;
  luck: number;
}

export const totalsOf = ({ turns, answer }: Findings): GameTotals => ({
  answer,
  guesses: turns.length,
  guesses_lost: sum(turns.map(({ guesses_lost }) => guesses_lost)),
  luck: sum(turns.map(({ luck }) => luck)),
});

function fortuneText(luck: number, unit = ""): string {
  if (Math.abs(luck) < NOTICEABLE) return "luck evened out";
  return `${luck > 0 ? "luck saved you" : "bad luck cost you"} ${Math.abs(luck).toFixed(2)}${unit}`;
}

/** Why the guess that won is said to have cost something, if it is. */
function winningGuessNote({ turns, details, answer }: Findings, shown: Shown): string | undefined {
  const [{ guess, best_guess, guesses_lost }, { chance }] = [
    turns[turns.length - 1],
    details[turns.length - 1],
  ];
  if (guess !== answer || guesses_lost < NOTICEABLE) return undefined;
  return (
    `You won with ${shown(guess)}, but when you played it, its chance of being the answer was ${chanceText(chance)}. ` +
    `Over all the words that still fitted, ${shown(best_guess)} would have finished sooner on average, so the win counts as luck.`
  );
}

export function verdictOn(findings: Findings, shown: Shown = String): string {
  const { turns, answer, stillToGo } = findings;
  const { guesses_lost: lost, luck } = totalsOf(findings);
  const worst = turns.reduce((most, turn) => (turn.guesses_lost > most.guesses_lost ? turn : most));
  const taken = counted(turns.length, "guess", "guesses");
  const outcome =
    stillToGo > 0
      ? `You had not found ${shown(answer)} after ${taken}, and would have needed about ${stillToGo.toFixed(2)} more.`
      : `You found ${shown(answer)} in ${taken}.`;
  const choices =
    lost < NOTICEABLE
      ? `Your choices cost nothing, and ${fortuneText(luck, " guesses")}.`
      : `Your choices cost ${lost.toFixed(2)} guesses, and ${fortuneText(luck)}. The costliest was ${shown(worst.guess)}, where ${shown(worst.best_guess)} was best.`;
  const par = `The best play takes ${turns[0].expected_before.toFixed(2)} guesses on average.`;
  return [outcome, par, choices, winningGuessNote(findings, shown)].filter(Boolean).join(" ");
}

export function summaryOf(games: readonly (GameTotals & { isWon: boolean })[]): string {
  const perGame = (figure: "guesses" | "guesses_lost" | "luck"): number =>
    mean(games.map((game) => game[figure]));
  const won = games.filter(({ isWon }) => isWon).length;
  const choices =
    perGame("guesses_lost") < NOTICEABLE ? "nothing" : `${perGame("guesses_lost").toFixed(2)} guesses a game`;
  return (
    `You won ${won} of ${counted(games.length, "game")}, and played ${perGame("guesses").toFixed(2)} guesses a game. ` +
    `Your choices cost ${choices}, and ${fortuneText(perGame("luck"), " a game")}.`
  );
}

// What a review finds.

export interface ReviewedTurn {
  turn: number;
  guess: string;
  pattern: string;
  words_before: number;
  words_after: number;
  best_guess: string;
  expected_before: number;
  guesses_lost: number;
  luck: number;
}

export interface Review {
  turns: ReviewedTurn[];
  verdict: string;
}

/** What the terminal and the page show beyond the rows. */
export interface DetailedReview extends Review {
  answer: string;
  /** Whether the answer was found within the guess limit. */
  isWon: boolean;
  /** The guesses that were still to be expected when the game stopped. */
  stillToGo: number;
  /** Per turn: the chance that the guess was the answer, and the words that fitted before it. */
  details: { chance: number; pool: readonly Candidate[] }[];
}
