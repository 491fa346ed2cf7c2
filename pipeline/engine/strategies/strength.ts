// The Guess Strength study's player: it ranks the words that still fit against each other.
import type { Player } from "./player.ts";
import { lowest, type Strategy } from "./strategy.ts";

/**
 * Strength from letter counts alone. A tile is green as often as the answers have its letter there,
 * and a letter's k-th copy is coloured as often as they have k copies (one, by the naive rule).
 */
function strengths(player: Player, answers: readonly number[]): number[] {
  const { letters, weights, settings } = player;
  const { length, rule, alphabetSize } = player.game;
  const earlierCopies = (start: number, position: number): number => {
    let copies = 0;
    for (let i = 0; i < position; i++) if (letters[start + i] === letters[start + position]) copies++;
    return copies;
  };

  const total = player.weightOf(answers);
  const withLetterAt = new Float64Array(alphabetSize * length);
  const withCopies = new Float64Array(withLetterAt.length);
  for (const answer of answers) {
    for (let position = 0, start = answer * length; position < length; position++) {
      const slot = letters[start + position] * length;
      withLetterAt[slot + position] += weights[answer] / total;
      withCopies[slot + earlierCopies(start, position)] += weights[answer] / total;
    }
  }

  return answers.map((answer) => {
    let [greens, coloured] = [0, 0];
    for (let position = 0, start = answer * length; position < length; position++) {
      const slot = letters[start + position] * length;
      greens += withLetterAt[slot + position];
      coloured += withCopies[slot + (rule === "naive" ? 0 : earlierCopies(start, position))];
    }
    return coloured - greens + settings.greenWeight * greens;
  });
}

function byStrength(timesPrior: boolean, wording: Omit<Strategy, "choose">): Strategy {
  return {
    ...wording,
    weighsGreens: true,
    choose(player, { answers }, count) {
      const { priors, guessOf } = player;
      const costs = strengths(player, answers).map((strength, i) =>
        player.isOffered(guessOf[answers[i]])
          ? -strength * (timesPrior ? priors[answers[i]] : 1)
          : Number.POSITIVE_INFINITY,
      );
      return lowest(costs, count, { isAvoided: (i) => player.losesTies(guessOf[answers[i]]) }).map((i) => ({
        guess: guessOf[answers[i]],
        score: -costs[i],
      }));
    },
  };
}

export const strength = byStrength(false, {
  title: "Chase greens and yellows",
  aim: "can be the answer and gets the most greens and yellows",
  score: "Guess Strength against the words left; higher is better",
});
export const weightedStrength = byStrength(true, {
  title: "Chase colours, common words",
  aim: "is a likely answer and gets the most greens and yellows",
  score: "Guess Strength times the prior; higher is better",
});
