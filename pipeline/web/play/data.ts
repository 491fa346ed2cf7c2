// What the pipeline put into the helper.
import type { Turn } from "../../game/colours.ts";
import { tilesOf } from "../../game/tiles.ts";
import { alphabet, lexicon, shown, textOf } from "../embedded.ts";

export { alphabet, lexicon, shown };
export const data: { listId: string } = JSON.parse(textOf("data"));
export const dictionary = new Set(lexicon.words);

export const colouredWord = (word: string, colours: readonly number[]): Turn => ({
  word,
  guess: tilesOf(word, lexicon.tiling),
  colours,
});

/** Without word counts, nothing says which words people know. */
export const knowsFamiliar = lexicon.familiar.length > 0;
