import fc from "fast-check";
import { colours, patternCode, RULES } from "../../pipeline/game/colours.ts";
import { byCodePoint, tilesOf } from "../../pipeline/game/tiles.ts";

const PLAIN = {};

/** More letters than a byte can number. */
export const HAN = Array.from({ length: 400 }, (_, i) => String.fromCodePoint(0x4e00 + i));

/** Distinct words in code point order. A small alphabet makes for many repeated letters. */
export function wordLists(alphabet, length, least, most) {
  const word = fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });
  return fc
    .uniqueArray(word, { minLength: least, maxLength: most, size: "max" })
    .map((words) => words.sort(byCodePoint));
}

/** Small games: guesses, with at least `leastAnswers` of them in the pool. */
export function games(lists, leastAnswers = 1, mostAnswers = Number.POSITIVE_INFINITY) {
  return lists.chain((guesses) =>
    fc.record({
      rule: fc.constantFrom(...RULES),
      guesses: fc.constant(guesses),
      pool: fc
        .subarray(guesses, { minLength: leastAnswers, maxLength: Math.min(mostAnswers, guesses.length) })
        .map((answers) => answers.map((word) => ({ word, prior: 1, weight: 1 }))),
    }),
  );
}

export const turnOf = (guess, answer, rule) => ({
  guess: tilesOf(guess, PLAIN),
  colours: colours(tilesOf(guess, PLAIN), tilesOf(answer, PLAIN), rule),
});

export const codeOf = (guess, answer, rule) => patternCode(turnOf(guess, answer, rule).colours);

/** The answers in groups, by the colours that they give. */
export function groupsOf(guess, answers, rule) {
  const groups = new Map();
  for (const answer of answers) {
    const code = codeOf(guess, answer, rule);
    groups.set(code, [...(groups.get(code) ?? []), answer]);
  }
  return [...groups.values()];
}

/** The same games, with whole weights: a few values that tie, or ones as far apart as words' counts are. */
export function weighted(unweighted) {
  const scales = fc.constantFrom(
    fc.integer({ min: 1, max: 3 }),
    fc.integer({ min: 0, max: 30 }).map((bits) => 2 ** bits + bits),
  );
  return fc.tuple(unweighted, scales).chain(([game, weight]) =>
    fc.array(weight, { minLength: game.pool.length, maxLength: game.pool.length }).map((weights) => ({
      ...game,
      pool: game.pool.map(({ word }, i) => ({ word, prior: weights[i] / 2 ** 31, weight: weights[i] })),
    })),
  );
}
