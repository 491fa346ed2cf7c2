// The few guesses that the `expected` strategy plays out, chosen by looking one step ahead.
import type { Kernel, Position } from "../kernel.ts";
import { measureGuesses } from "./measured.ts";
import { lowest } from "./strategy.ts";

/** Words are compared in pairs, so only this many of the heaviest are. */
const MOST_COMPARED = 64;
/** The share of the weight that a shortlist must take into account. */
const ENOUGH_WEIGHT = 0.95;
/** The weights are scaled to whole numbers with this sum, which fits the kernel's 16 bits. */
const WHOLE_WEIGHT = 60_000;
/** A word this much lighter than the heaviest does not sway the choice. */
const NEGLIGIBLE = 1 / 2000;

function heaviest(kernel: Kernel, answers: readonly number[], total: number): number[] {
  let [count, weight] = [0, 0];
  while (count < answers.length && weight < total * ENOUGH_WEIGHT) weight += kernel.weights[answers[count++]];
  return answers.slice(0, count);
}

/** For a large set: by entropy, with a bit's credit for a sure win. */
function byEntropy(kernel: Kernel, position: Position, total: number, count: number): number[] {
  const costs = measureGuesses(kernel, position, "entropy");
  for (const answer of position.answers) costs[kernel.guessOf[answer]] -= kernel.weights[answer] / total;
  return lowest(costs, count);
}

/** For a small set: by the weight that two guesses would miss, less the weight that this one wins. */
function byMisses(kernel: Kernel, { answers, view }: Position, total: number, count: number): number[] {
  return kernel.scoped(() => {
    const weights = answers.map((answer) => Math.floor((kernel.weights[answer] / total) * WHOLE_WEIGHT));
    const [set, least] = [kernel.putInts(answers), kernel.call.take(count * 4)];
    const found = kernel.call.leastMisses(view, set, answers.length, kernel.putInts(weights), count, least);
    return Array.from(kernel.intsAt(least, found));
  });
}

/** The position's answers must come heaviest first. */
export function shortlist(kernel: Kernel, position: Position, total: number, count: number): number[] {
  const heavy = heaviest(kernel, position.answers, total);
  if (heavy.length > MOST_COMPARED) return byEntropy(kernel, { ...position, answers: heavy }, total, count);
  const least = kernel.weights[position.answers[0]] * NEGLIGIBLE;
  const answers = position.answers
    .slice(0, MOST_COMPARED)
    .filter((answer) => kernel.weights[answer] >= least);
  return byMisses(kernel, { ...position, answers }, total, count);
}
