// The claims of the Monte Carlo study.
import { fixed, grouped } from "../../support/text.ts";
import { isAtMost } from "../statistics.ts";
import { type Claim, notTestable, verdictOf } from "./claim.ts";

/** What the study reports, for five-letter words. */
export const STUDY_POINTS = [
  { id: "M1", dictionary_size: 4612, mean: 4.579 },
  { id: "M2", dictionary_size: 2500, mean: 4.18 },
];
export const STUDY_LENGTH = 5;

const CLOSE = 0.05;
const NEAR = 0.15;

function meanClaim({ id, dictionary_size: size, mean: claimed }: (typeof STUDY_POINTS)[number]): Claim {
  return {
    id,
    claim: `Random play takes ${claimed} guesses on ${grouped(size)} common words`,
    method:
      `We play at random on the ${grouped(size)} most frequent words, with the studies' colours. ` +
      `The claim holds if it is within ${CLOSE} guesses of our result, and in part if it is within ${NEAR}.`,
    test({ dictionary_sweep, facts }) {
      if (facts.length !== STUDY_LENGTH) return notTestable("the claim is about words of five letters");
      const [naive, wordle] = ["naive", "wordle"].map((rule) =>
        dictionary_sweep.find((row) => row.rule === rule && row.dictionary_size === size),
      );
      if (!naive || !wordle) return notTestable(`fewer than ${grouped(size)} words have a count`);
      const gap = Math.abs(naive.mean - claimed);
      return {
        measured:
          `It takes ${fixed(naive.mean)} guesses (95% interval ${fixed(naive.ci_low)} to ${fixed(naive.ci_high)}), ` +
          `and ${fixed(wordle.mean)} with the game's colours.`,
        verdict: verdictOf(isAtMost(gap, CLOSE), isAtMost(gap, NEAR)),
      };
    },
  };
}

const smallerIsEasier: Claim = {
  id: "M3",
  claim: "The smaller the dictionary, the fewer the guesses",
  method:
    "We play at random on ever longer lists of the most frequent words. The claim holds if the longest list clearly takes " +
    "more guesses than the shortest, and no list clearly fewer than the one before it. It holds in part if only the first is so.",
  test({ dictionary_sweep }) {
    const sizes = dictionary_sweep.filter(({ rule }) => rule === "naive");
    if (sizes.length < 2) return notTestable("too few words have a count to compare sizes");
    const [first, last] = [sizes[0], sizes[sizes.length - 1]];
    const falls = sizes.slice(1).filter((size, i) => size.ci_high < sizes[i].ci_low).length;
    const rises = last.ci_low > first.ci_high;
    return {
      measured:
        `With the studies' colours, a game takes ${fixed(first.mean)} guesses on ${grouped(first.dictionary_size)} words and ${fixed(last.mean)} on ` +
        `${grouped(last.dictionary_size)}. The game's colours bring that last figure to ${fixed(dictionary_sweep.findLast(({ rule }) => rule === "wordle")?.mean ?? last.mean)}. Of the ${sizes.length - 1} steps up in size, ${falls || "none"} clearly ${falls > 1 ? "lower" : "lowers"} the average.`,
      verdict: verdictOf(rises && falls === 0, rises),
    };
  },
};

export const MONTE_CARLO_CLAIMS = [...STUDY_POINTS.map(meanClaim), smallerIsEasier];
