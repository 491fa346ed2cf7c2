/** The normal distribution's 97.5th percentile. */
export const Z_95 = 1.959963984540054;

export interface Summary {
  games: number;
  total_guesses: number;
  mean: number;
  /** The 95% interval of a sampled mean; null where the mean is exact. */
  ci_low: number | null;
  ci_high: number | null;
  median: number;
  worst: number;
  /** Games that took more guesses than the game allows. */
  failures: number;
}

export function summarise(histogram: readonly number[], isSampled: boolean, maxGuesses: number): Summary {
  const sum = (term: (guesses: number) => number): number =>
    histogram.reduce((total, games, guesses) => total + games * term(guesses), 0);
  const games = sum(() => 1);
  const total = sum((guesses) => guesses);
  const mean = total / games;
  const margin = Z_95 * Math.sqrt(sum((guesses) => (guesses - mean) ** 2) / (games - 1) / games);
  const hasInterval = isSampled && games > 1;
  const nthGame = (n: number): number =>
    histogram.findIndex((_, most) => sum((guesses) => Number(guesses <= most)) >= n);
  return {
    games,
    total_guesses: total,
    mean,
    ci_low: hasInterval ? mean - margin : null,
    ci_high: hasInterval ? mean + margin : null,
    median: (nthGame(Math.ceil(games / 2)) + nthGame(Math.floor(games / 2) + 1)) / 2,
    worst: nthGame(games),
    failures: sum((guesses) => Number(guesses > maxGuesses)),
  };
}
