// What the pipeline puts into each of its pages.

import "./trouble.ts";
import { speakOfFlags } from "../support/errors.ts";
import { capitals } from "../support/text.ts";
import { type PackedLexicon, unpacked } from "./packed.ts";

speakOfFlags();

export const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const packedLexicon: PackedLexicon = JSON.parse(textOf("lexicon"));
export const lexicon = unpacked(packedLexicon);
export const alphabet = new Set<string>();
for (const { tiles } of lexicon.entries) for (const tile of tiles) alphabet.add(tile);
export const shown = (word: string): string => capitals(word, lexicon.tiling.locale);
