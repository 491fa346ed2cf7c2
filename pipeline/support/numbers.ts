export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[], weights?: readonly number[]): number =>
  weights ? sum(values.map((value, i) => value * weights[i])) / sum(weights) : sum(values) / values.length;

/**
 * `base ** exponent` for a fraction, whose last digit differs between versions of Node. Square roots and products
 * are exact to the last digit everywhere, so this takes one root for each binary digit of the fraction.
 */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let whole = Math.floor(exponent); whole > 0; whole--) result *= base;
  for (let [rest, root] = [exponent % 1, base]; rest > 0; rest %= 1) {
    root = Math.sqrt(root);
    rest *= 2;
    if (rest >= 1) result *= root;
  }
  return result;
}

/** Adds `games` games of this many guesses to a histogram, which is indexed by guesses. */
export function tally(histogram: number[], guesses: number, games = 1): void {
  while (histogram.length <= guesses) histogram.push(0);
  histogram[guesses] += games;
}

export function runningSums(values: readonly number[]): number[] {
  let total = 0;
  return values.map((value) => {
    total += value;
    return total;
  });
}

/** The first place at which some running sums are above `value`, or else the last. */
export function placeReaching(sums: readonly number[], value: number): number {
  let [low, high] = [0, sums.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sums[middle] > value) high = middle;
    else low = middle + 1;
  }
  return low;
}
