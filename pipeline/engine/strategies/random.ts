import type { Player } from "./player.ts";
import { type Choice, lowest, type Strategy } from "./strategy.ts";

/** A number in (0, 1) that depends only on the seed and the number of a word or a game (MurmurHash3's last step). */
export function chanceFor(seed: number, number: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b9) ^ number;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

/** Draws some of the answers, by their weight. */
export function drawn(player: Player, answers: readonly number[], count: number, seed: number): Choice[] {
  const { weights, guessOf } = player;
  const total = player.weightOf(answers);
  const waits = answers.map((answer) =>
    player.isOffered(guessOf[answer])
      ? -Math.log(chanceFor(seed, guessOf[answer])) / weights[answer]
      : Number.POSITIVE_INFINITY,
  );
  return lowest(waits, count).map((i) => ({
    guess: guessOf[answers[i]],
    score: weights[answers[i]] / total,
  }));
}

/** This serves advice; whole games on one board are played by `kernels/random/games.ts`. */
export const random: Strategy = {
  title: "Play any word that fits",
  aim: "comes up in a random draw from the words that fit",
  score: "the word's chance of being drawn",
  choose: (player, { answers }, count) => drawn(player, answers, count, player.settings.seed),
};
