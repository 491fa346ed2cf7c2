import { colours, patternText } from "../game/colours.ts";
import { GAME_OPTIONS, TILING_OPTIONS } from "../game/options.ts";
import { foldWord, tilesOf } from "../game/tiles.ts";
import { UserError } from "../support/errors.ts";
import { type Given, knownOf, settingsOf } from "../support/options.ts";

const COLOUR_OPTIONS = { rule: GAME_OPTIONS.rule, ...TILING_OPTIONS };
export type ColourOptions = Given<typeof COLOUR_OPTIONS>;

/** The pattern that `guess` gets against `answer`, such as "YBBBG". */
export function colour(guess: string, answer: string, options: ColourOptions = {}): string {
  const { rule, ...tiling } = settingsOf(COLOUR_OPTIONS, knownOf(COLOUR_OPTIONS, options));
  const [played, hidden] = [guess, answer].map((word) =>
    tilesOf(foldWord(String(word), tiling.locale), tiling),
  );
  if (played.length === hidden.length) return patternText(colours(played, hidden, rule));
  throw new UserError(
    `"${guess}" has ${played.length} tiles and "${answer}" has ${hidden.length}. They must match.`,
  );
}
