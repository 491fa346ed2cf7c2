// An opener is a first word, or a fixed pair such as soare+clint. Both words of a pair are played, unless the first wins.
import { optionText, UserError } from "../support/errors.ts";
import type { Mode } from "./colours.ts";
import { type Lexicon, playedWord } from "./lexicon.ts";
import { foldWord, tilesOf } from "./tiles.ts";

export const pairOf = (first: string, second: string): string => `${first}+${second}`;

/** Only its length tells a pair from a word that has a plus among its tiles. */
export function wordsOfOpener(
  opener: string,
  { length, tiling }: Pick<Lexicon, "length" | "tiling">,
): string[] {
  for (const { index } of opener.matchAll(/\+/g)) {
    const words = [opener.slice(0, index), opener.slice(index + 1)];
    if (words.every((word) => tilesOf(word.trim(), tiling).length === length)) return words;
  }
  return [opener];
}

/** An opener as the user typed it, as the dictionary spells it. */
export function playedOpener(text: string, lexicon: Lexicon): string {
  const words = wordsOfOpener(foldWord(text, lexicon.tiling.locale), lexicon);
  if (words.length > 1) return pairOf(playedWord(words[0], lexicon), playedWord(words[1], lexicon));
  if (text.includes("+") && !lexicon.tiling.alphabet?.includes("+")) {
    throw new UserError(
      `The opener "${text}" is no fixed pair. A pair is two words of ${lexicon.length} tiles with a + between them.`,
    );
  }
  return playedWord(text, lexicon, "opener");
}

export function refusePairsIn(mode: Mode): void {
  if (mode === "normal") return;
  throw new UserError(
    `A fixed pair plays its second word whatever the colours, which ${mode} mode does not allow. Leave out ${optionText("mode")}.`,
  );
}
