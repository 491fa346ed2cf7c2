// The strategies that play the best of all legal guesses by one measure.
import type { Kernel, Position } from "../kernel.ts";
import { lowest, type Strategy } from "./strategy.ts";

/** In the order of the kernel's numbering. */
const MEASURES = ["entropy", "remaining", "minimax"] as const;
type Measure = (typeof MEASURES)[number];

const FEW_ANSWERS = 16;

/** A cost per guess, valid until the kernel's scratch is next used. Entropy comes negated. */
export function measureGuesses(kernel: Kernel, { answers, view }: Position, measure: Measure): Float64Array {
  return kernel.scoped(() => {
    const total = kernel.weightOf(answers);
    const shares = kernel.putFloats(answers.map((answer) => kernel.weights[answer] / total));
    const costs = kernel.call.take(kernel.board.stride * 8);
    kernel.call.scoreGuesses(
      view,
      kernel.putInts(answers),
      answers.length,
      shares,
      MEASURES.indexOf(measure),
      costs,
    );
    return kernel.floatsAt(costs, kernel.board.playableCount);
  });
}

function perfectScore(kernel: Kernel, answers: number[], measure: Measure): number {
  if (measure !== "entropy") return 1;
  const total = kernel.weightOf(answers);
  const shares = answers.map((answer) => kernel.weights[answer] / total);
  return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
}

function byMeasure(measure: Measure): Strategy {
  return ({ kernel }, position, count) => {
    const { answers } = position;
    const candidates = answers.map((answer) => kernel.guessOf[answer]);
    const tellsAllApart = (guess: number): boolean => kernel.split(answers, guess).size === answers.length;
    // Such a candidate is best by every measure and wins every tie, so most positions need no scan.
    const perfect = count === 1 && answers.length <= FEW_ANSWERS ? candidates.find(tellsAllApart) : undefined;
    if (perfect !== undefined) return [{ guess: perfect, score: perfectScore(kernel, answers, measure) }];

    const costs = measureGuesses(kernel, position, measure);
    return lowest(costs, count, candidates).map((guess) => ({ guess, score: Math.abs(costs[guess]) }));
  };
}

export const entropy = byMeasure("entropy");
export const remaining = byMeasure("remaining");
export const minimax = byMeasure("minimax");
