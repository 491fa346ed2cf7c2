// What the pipeline put into the page.
import type { Turn } from "../../rules/colours.ts";
import { type PackedLexicon, unpacked } from "../../rules/packed.ts";
import { tilesOf } from "../../rules/tiles.ts";
import { capitals } from "../../text.ts";

export const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const data: { lexicon: PackedLexicon; listId: string; credits: string[] } = JSON.parse(textOf("data"));
export const lexicon = unpacked(data.lexicon);
export const dictionary = new Set(lexicon.words);
export const alphabet = new Set<string>();
for (const { tiles } of lexicon.entries) for (const tile of tiles) alphabet.add(tile);

export const shown = (word: string): string => capitals(word, lexicon.tiling.locale);
export const colouredWord = (word: string, colours: readonly number[]): Turn => ({
  word,
  guess: tilesOf(word, lexicon.tiling),
  colours,
});
