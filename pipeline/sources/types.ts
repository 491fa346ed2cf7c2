import type { Tiling } from "../game/tiles.ts";
import type { Reporter } from "../support/reporter.ts";

/** How to read a file and which of its entries are words: the flags of the same names. */
export interface ReadOptions extends Tiling {
  lowercaseOnly?: boolean;
  wordColumn?: string;
  frequencyColumn?: string;
  encoding?: string;
  /** The file that holds the download, where the path is an address. */
  copy?: string;
  /** Whether a word that stands twice is listed twice. */
  keepsRepeats?: boolean;
  /** Shows how far a large workbook has been read. */
  progress?: Reporter["progress"];
}

export interface Rejection {
  line: number;
  /** The offending cell, and never the rest of its row. It is empty for a title, or a row that has no cells. */
  text: string;
  reason: string;
}

/** What a reader found besides words. `read` = distinct words + `merged` + rejections. */
export interface Reading {
  read: number;
  /** Entries that repeat an earlier word, in any case. */
  merged: number;
  rejected: Rejection[];
  /** Choices that the reader made and the user should hear of. */
  notes: string[];
}

export interface WordList extends Reading {
  /** Distinct folded words of every length, in the file's order. */
  words: string[];
  /** The line, row or item where each of `words` first stands. */
  lines: number[];
}

export interface WordCounts extends Reading {
  /** Folded words of every length. NULL where the word is listed and its count is missing. */
  counts: Map<string, number | null>;
  /** Words mostly written with a capital, where the file tells the cases apart. */
  names: Set<string>;
}
