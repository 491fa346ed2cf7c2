import { Z_95 } from "../analysis/simulate/summary.ts";
import { TIE } from "../engine/strategies/strategy.ts";
import { mean, sum } from "../support/numbers.ts";

/** Rounding must not tip a figure that lies on a boundary. */
export const isAtMost = (value: number, limit: number): boolean => value <= limit + TIE;

/** In guesses a game. The charts and the claims both take two figures that are closer than this for equal. */
export const NEGLIGIBLE_GAP = 0.005;

/** The item with the least value; the first, of equals. There must be one. */
export function leastBy<T>(items: readonly T[], value: (item: T) => number): T {
  return items.reduce((least, item) => (value(item) < value(least) ? item : least));
}

/** The value that this share of the values does not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

function varianceOfMean(values: readonly number[], weights = values.map(() => 1)): number {
  const [centre, { length }] = [mean(values, weights), values];
  const squares = sum(values.map((value, i) => (weights[i] * (value - centre)) ** 2));
  return (squares / sum(weights) ** 2) * (length / Math.max(length - 1, 1));
}

/** A difference of means, with its 95% interval. */
export interface Difference {
  estimate: number;
  low: number;
  high: number;
}

function around(estimate: number, variance: number): Difference {
  const margin = Z_95 * Math.sqrt(variance);
  return { estimate, low: estimate - margin, high: estimate + margin };
}

/** `a` less `b`, for two players on the same answers in the same order. */
export function pairedDifference(a: readonly number[], b: readonly number[], weights?: number[]): Difference {
  const differences = a.map((value, i) => value - b[i]);
  return around(mean(differences, weights), varianceOfMean(differences, weights));
}

/** `a` less `b`, for two separate groups of answers. */
export function groupDifference(a: readonly number[], b: readonly number[]): Difference {
  return around(mean(a) - mean(b), varianceOfMean(a) + varianceOfMean(b));
}

/** Pearson's r; undefined where one side does not vary. */
export function correlation(xs: readonly number[], ys: readonly number[]): number | undefined {
  const [dx, dy] = [xs, ys].map((values) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  });
  const spread = Math.sqrt(sum(dx.map((d) => d * d)) * sum(dy.map((d) => d * d)));
  return spread > 1e-12 ? sum(dx.map((d, i) => d * dy[i])) / spread : undefined;
}
