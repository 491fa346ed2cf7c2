// The quick filters, against the plain rules.
import fc from "fast-check";
import { expect, test } from "vitest";
import { fitting, legalGuesses } from "../../pipeline/game/candidates.ts";
import { fits, isLegal, MODES, RULES } from "../../pipeline/game/colours.ts";
import { turnOf, wordLists } from "../support/games.ts";
import { lexiconFor } from "../support/workspaces.ts";

test("the words that fit, and the legal guesses, are those of the plain rules", () =>
  fc.assert(
    fc.property(
      wordLists("abcd", 4, 30, 60),
      fc.constantFrom(...RULES),
      fc.integer({ min: 1, max: 3 }),
      (guesses, rule, played) => {
        const lexicon = lexiconFor({ guesses, rule });
        const turns = guesses
          .filter((_, i) => i % 9 === 0)
          .slice(0, played)
          .map((guess) => turnOf(guess, guesses.at(-4), rule));
        const plain = lexicon.entries.filter(({ tiles }) => turns.every((turn) => fits(tiles, turn, rule)));
        expect(fitting(lexicon.entries, turns, rule)).toEqual(plain);
        for (const mode of MODES) {
          expect(legalGuesses(lexicon, turns, mode)).toEqual(
            guesses.filter((word) => isLegal([...word], turns, mode, rule)),
          );
        }
      },
    ),
  ));
