import { expect } from "vitest";
import { colour } from "../../pipeline/index.ts";
import { groupsOf } from "./games.ts";

/** Replays a run on several boards by the plain rule. */
export function expectSoundGames(run, { boards, answers, rule }) {
  const firstGuesses = new Map();
  for (const [game, path] of run.paths.entries()) {
    const hidden = run.answers[game];
    expect(new Set(hidden).size).toBe(boards);
    let open = hidden.map((answer) => ({ answer, left: answers }));
    let seen = "";
    for (const guess of path) {
      expect(open).not.toEqual([]);
      const certain = open.flatMap(({ left }) => (left.length === 1 ? left : []));
      if (certain.length > 0) expect(certain).toContain(guess);
      // A player that peeked at the answers would play differently after the same colours.
      if (run.strategy !== "random") expect(firstGuesses.get(seen) ?? guess).toBe(guess);
      firstGuesses.set(seen, guess);
      seen += ` ${open.map(({ answer }) => colour(guess, answer, { rule }))}`;
      open = open
        .filter(({ answer }) => answer !== guess)
        .map(({ answer, left }) => ({
          answer,
          left: groupsOf(guess, left, rule).find((group) => group.includes(answer)),
        }));
    }
    expect(open).toEqual([]);
  }
  const lengths = run.paths.map(({ length }) => length);
  expect(run.total_guesses).toBe(lengths.reduce((a, b) => a + b));
  expect(run.failures).toBe(lengths.filter((length) => length > boards + 5).length);
}
