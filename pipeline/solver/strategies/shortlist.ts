// The few guesses that the `expected` strategy plays out, chosen by looking one step ahead.
import type { Player, Situation } from "./player.ts";
import { lowest } from "./strategy.ts";

/** Words are compared in pairs, so only this many of the heaviest are. */
const MOST_COMPARED = 64;
/** The share of the weight that a shortlist must take into account. */
const ENOUGH_WEIGHT = 0.95;
/** The weights are scaled to whole numbers with this sum, which fits the kernel's 16 bits. */
const WHOLE_WEIGHT = 60_000;
/** A word this much lighter than the heaviest does not sway the choice. */
const NEGLIGIBLE = 1 / 2000;

function heaviest(player: Player, answers: readonly number[], total: number): number[] {
  let [count, weight] = [0, 0];
  while (count < answers.length && weight < total * ENOUGH_WEIGHT) weight += player.weights[answers[count++]];
  return answers.slice(0, count);
}

/** For a large set: by entropy, with a bit's credit for a sure win. */
function byEntropy(player: Player, situation: Situation, total: number, count: number): number[] {
  const costs = player.costs(situation, "entropy");
  for (const answer of situation.answers) costs[player.guessOf[answer]] -= player.weights[answer] / total;
  return lowest(costs, count);
}

/** For a small set: by the weight that two guesses would miss, less the weight that this one wins. */
function byMisses(player: Player, situation: Situation, total: number, count: number): number[] {
  const weights = situation.answers.map((answer) =>
    Math.floor((player.weights[answer] / total) * WHOLE_WEIGHT),
  );
  return player.leastMisses(situation, weights, count);
}

/** The situation's answers must come heaviest first. */
export function shortlist(player: Player, situation: Situation, total: number, count: number): number[] {
  const heavy = heaviest(player, situation.answers, total);
  if (heavy.length > MOST_COMPARED) return byEntropy(player, { ...situation, answers: heavy }, total, count);
  const least = player.weights[situation.answers[0]] * NEGLIGIBLE;
  const answers = situation.answers
    .slice(0, MOST_COMPARED)
    .filter((answer) => player.weights[answer] >= least);
  return byMisses(player, { ...situation, answers }, total, count);
}
