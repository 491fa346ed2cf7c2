import { expected } from "./expected.ts";
import { entropy, minimax, remaining } from "./measured.ts";
import { random } from "./random.ts";
import type { Strategy } from "./strategy.ts";
import { strength, weightedStrength } from "./strength.ts";

export const STRATEGIES = {
  random,
  strength,
  "weighted-strength": weightedStrength,
  entropy,
  remaining,
  minimax,
  expected,
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as StrategyName[];
