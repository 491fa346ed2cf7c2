// What a review finds.
import type { Candidate } from "../../rules/lexicon.ts";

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
