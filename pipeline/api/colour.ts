import * as check from "../checks.ts";
import { UserError } from "../errors.ts";
import { colours, patternText, RULES, type Rule } from "../game/feedback.ts";
import { foldWord, tilesOf } from "../game/tiles.ts";

export interface ColourOptions {
  rule?: Rule;
  locale?: string;
}

/** The pattern that `guess` gets against `answer`, such as "YBBBG". */
export function colour(
  guess: string,
  answer: string,
  { rule = "wordle", locale }: ColourOptions = {},
): string {
  const [played, hidden] = [guess, answer].map((word) =>
    tilesOf(foldWord(String(word), check.optional(locale, check.locale))),
  );
  if (played.length !== hidden.length) {
    throw new UserError(
      `"${guess}" has ${played.length} tiles and "${answer}" has ${hidden.length}. They must match.`,
    );
  }
  return patternText(colours(played, hidden, check.oneOf("rule", rule, RULES)));
}
