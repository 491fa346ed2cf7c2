import { isLegal } from "../../pipeline/rules/modes.ts";
import { codeOf, turnOf } from "./games.ts";

export const NO_WIN = Number.POSITIVE_INFINITY;

/**
 * The least total of a first guess or a fixed pair, by trying every legal guess in every position. Each answer counts by
 * its weight in the pool.
 */
export function bruteForce({ guesses, pool, rule }, mode, maxGuesses) {
  const codes = new Map(
    guesses.map((guess) => [guess, new Map(guesses.map((word) => [word, codeOf(guess, word, rule)]))]),
  );
  const weights = new Map(pool.map(({ word, weight }) => [word, weight]));
  const known = new Map();

  function totalAfter([guess, second], left, legal, depth) {
    if (depth === 0) return NO_WIN;
    const groups = new Map();
    for (const answer of left.filter((word) => word !== guess)) {
      const code = codes.get(guess).get(answer);
      groups.set(code, [...(groups.get(code) ?? []), answer]);
    }
    let total = left.reduce((sum, word) => sum + weights.get(word), 0);
    for (const group of groups.values())
      total += second
        ? totalAfter([second], group, legal, depth - 1)
        : leastTotal(group, legal, turnOf(guess, group[0], rule), depth - 1);
    return total;
  }

  function leastTotal(left, legalBefore, turn, depth) {
    if (depth === 0) return NO_WIN;
    if (left.length === 1) return weights.get(left[0]);
    const legal = legalBefore.filter((word) => isLegal([...word], [turn], mode, rule));
    const key = `${depth} ${left} ${mode === "normal" || legal}`;
    if (!known.has(key))
      known.set(key, Math.min(...legal.map((guess) => totalAfter([guess], left, legal, depth))));
    return known.get(key);
  }
  return (opener) => totalAfter(opener.split("+"), [...weights.keys()], guesses, maxGuesses);
}

/** The mean of random play, by following every draw for every target. `targets` has each one's weight. */
export function bruteRandomMean({ pool, rule }, opener = [], targets = pool) {
  const known = new Map();
  function guessesFor(target, left, [forced, ...later]) {
    const after = (guess) =>
      guess === target
        ? 1
        : 1 +
          guessesFor(
            target,
            left.filter(({ word }) => codeOf(guess, word, rule) === codeOf(guess, target, rule)),
            later,
          );
    if (forced) return after(forced);
    const key = `${target} ${left.map(({ word }) => word)}`;
    if (!known.has(key))
      known.set(
        key,
        meanOf(left, ({ word }) => after(word)),
      );
    return known.get(key);
  }
  return meanOf(targets, ({ word }) => guessesFor(word, pool, opener));
}

function meanOf(words, figureOf) {
  const sum = (term) => words.reduce((total, one) => total + one.weight * term(one), 0);
  return sum(figureOf) / sum(() => 1);
}
