// The strategies that play the best of all legal guesses by one measure.
import type { Player, SplitMeasure } from "./player.ts";
import { lowest, type Strategy } from "./strategy.ts";

const FEW_ANSWERS = 16;

function perfectScore(player: Player, answers: number[], measure: SplitMeasure): number {
  if (measure !== "entropy") return 1;
  const total = player.weightOf(answers);
  const shares = answers.map((answer) => player.weights[answer] / total);
  return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
}

function byMeasure(measure: SplitMeasure, wording: Omit<Strategy, "choose">): Strategy {
  return {
    ...wording,
    choose(player, situation, count) {
      const [{ answers }, { losesTies: isAvoided }] = [situation, player];
      const candidates = answers.map((answer) => player.guessOf[answer]).filter(player.isOffered);
      // Such a candidate is best by every measure and wins every tie, so most turns need no scan.
      const isQuick = count === 1 && answers.length <= FEW_ANSWERS;
      const perfect = isQuick
        ? candidates.find((guess) => !isAvoided(guess) && player.tellsAllApart(answers, guess))
        : undefined;
      if (perfect !== undefined) return [{ guess: perfect, score: perfectScore(player, answers, measure) }];

      const costs = player.costs(situation, measure, count === 1);
      return lowest(costs, count, { preferred: candidates, isAvoided }).map((guess) => ({
        guess,
        score: Math.abs(costs[guess]),
      }));
    },
  };
}

export const entropy = byMeasure("entropy", {
  title: "Learn the most each turn",
  aim: "tells the most about the answer",
  score: "the information in bits; higher is better",
});
export const remaining = byMeasure("remaining", {
  title: "Leave the fewest answers",
  aim: "leaves the fewest words, on average",
  score: "the words left afterwards, on average; lower is better",
});
export const minimax = byMeasure("minimax", {
  title: "Prepare for the worst",
  aim: "leaves the fewest words in the worst case",
  score: "the most words left afterwards; lower is better",
});
