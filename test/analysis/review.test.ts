// Reviews against brute force. That a review adds up shows nothing of its judge, since the sum telescopes.
import fc from "fast-check";
import { expect, test } from "vitest";
import { isLegal, MODES } from "../../pipeline/game/colours.ts";
import { review } from "../../pipeline/index.ts";
import { sum } from "../../pipeline/support/numbers.ts";
import { bruteForce } from "../support/brute-force.ts";
import { codeOf, turnOf, wordLists } from "../support/games.ts";
import { builtFrom, select } from "../support/project.ts";

const rule = "wordle";

/** Each guess's expected guesses to go, after `played` against `answer`. */
function plainValues(entries, played, answer, mode) {
  const turns = played.map((guess) => turnOf(guess, answer, rule));
  const guesses = entries.map(({ word }) => word).filter((word) => isLegal([...word], turns, mode, rule));
  const pool = entries.filter(({ word }) =>
    played.every((guess) => codeOf(guess, word, rule) === codeOf(guess, answer, rule)),
  );
  const totalOf = bruteForce({ guesses, pool, rule }, mode, 6 - played.length);
  return new Map(guesses.map((guess) => [guess, totalOf(guess) / sum(pool.map(({ weight }) => weight))]));
}

// On so few words, the lookahead's shortlists hold the best guess, so its estimates are exact too.
test.each([
  ["the exact search", { exact: true }, "1"],
  ["the lookahead, on equal answers", { pool: "answers" }, "1"],
  ["the lookahead, on words by their prior", { pool: "words" }, "prior"],
])("every figure of a review by %s is brute force's", async (_, options, weight) => {
  const [words] = fc.sample(wordLists("abcdefg", 3, 15, 15), 1);
  const dir = await builtFrom(words, { until: "ingest", prior: "frequency" });
  const entries = await select(dir, `select word, ${weight} as weight from words`);
  let losses = 0;
  for (const mode of MODES) {
    for (const answer of words.filter((_, i) => i % 3 === 1)) {
      // A careless player, who takes the first word that is legal and new.
      const guesses = [];
      while (guesses.length < 2 && !guesses.includes(answer)) {
        guesses.push(
          [...plainValues(entries, guesses, answer, mode).keys()].find((word) => !guesses.includes(word)),
        );
      }
      if (!guesses.includes(answer)) guesses.push(answer);

      const values = guesses.map((_, turn) => plainValues(entries, guesses.slice(0, turn), answer, mode));
      const least = [...values.map((byGuess) => Math.min(...byGuess.values())), 0];
      const { turns } = await review({ dir, guesses, answer, mode, ...options });
      for (const [i, turn] of turns.entries()) {
        const yours = values[i].get(turn.guess);
        expect([turn.expected_before, values[i].get(turn.best_guess), turn.guesses_lost, turn.luck]).toEqual(
          [least[i], least[i], yours - least[i], yours - 1 - least[i + 1]].map((value) =>
            expect.closeTo(value, 9),
          ),
        );
        losses += turn.guesses_lost;
      }
    }
  }
  expect(losses).toBeGreaterThan(1);
});
