import { isLegal } from "../../pipeline/game/colours.ts";
import { codeOf, turnOf } from "./games.ts";

export const NO_WIN = Number.POSITIVE_INFINITY;

/**
 * The least total of a first guess or a fixed pair, by trying every legal guess in every position. Each answer counts by
 * its weight in the pool. With `countsMisses`, the total is instead the weight of the answers that are not found in time.
 */
export function bruteForce({ guesses, pool, rule }, mode, maxGuesses, countsMisses = false) {
  const codes = new Map(
    guesses.map((guess) => [guess, new Map(guesses.map((word) => [word, codeOf(guess, word, rule)]))]),
  );
  const weights = new Map(pool.map(({ word, weight }) => [word, weight]));
  const outOfTurns = (left) =>
    countsMisses ? left.reduce((sum, word) => sum + weights.get(word), 0) : NO_WIN;
  const everyWord = { words: guesses, after: new Map(), totals: new Map() };
  const legalSets = new Map([[guesses.join(), everyWord]]);

  /** The words that stay legal after a turn, with all that is known of positions in which just those are. */
  function legalAfter(before, guess, answer) {
    const key = `${guess} ${codes.get(guess).get(answer)}`;
    if (!before.after.has(key)) {
      const turn = turnOf(guess, answer, rule);
      const words = before.words.filter((word) => isLegal([...word], [turn], mode, rule));
      if (!legalSets.has(words.join()))
        legalSets.set(words.join(), { words, after: new Map(), totals: new Map() });
      before.after.set(key, legalSets.get(words.join()));
    }
    return before.after.get(key);
  }

  function totalAfter([guess, second], left, legal, depth) {
    if (depth === 0) return outOfTurns(left);
    const groups = new Map();
    let total = 0;
    for (const answer of left) {
      const code = codes.get(guess).get(answer);
      if (!countsMisses) total += weights.get(answer);
      if (answer !== guess) groups.get(code)?.push(answer) ?? groups.set(code, [answer]);
    }
    for (const group of groups.values()) {
      total += second
        ? totalAfter([second], group, legal, depth - 1)
        : leastTotal(group, legalAfter(legal, guess, group[0]), depth - 1);
    }
    return total;
  }

  function leastTotal(left, legal, depth) {
    if (depth === 0) return outOfTurns(left);
    if (left.length === 1) return countsMisses ? 0 : weights.get(left[0]);
    const key = `${depth} ${left}`;
    if (!legal.totals.has(key))
      legal.totals.set(key, Math.min(...legal.words.map((guess) => totalAfter([guess], left, legal, depth))));
    return legal.totals.get(key);
  }
  return (opener) => totalAfter(opener.split("+"), [...weights.keys()], everyWord, maxGuesses);
}

/** The mean of random play, by following every draw for every target. `targets` has each one's weight. */
export function bruteRandomMean({ pool, rule }, opener = [], targets = pool) {
  const known = new Map();
  const codes = new Map(
    [...opener, ...pool.map(({ word }) => word)].map((guess) => [
      guess,
      new Map(pool.map(({ word }) => [word, codeOf(guess, word, rule)])),
    ]),
  );
  function guessesFor(target, left, [forced, ...later]) {
    const after = (guess) =>
      guess === target
        ? 1
        : 1 +
          guessesFor(
            target,
            left.filter(({ word }) => codes.get(guess).get(word) === codes.get(guess).get(target)),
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
