import { openTable } from "../formats/open.ts";
import { textAt } from "../formats/table.ts";
import { findLayout } from "../layout/layout.ts";
import { findWordColumn } from "../layout/word-column.ts";
import type { ReadOptions, WordList } from "../types.ts";
import { readEntries } from "./entries.ts";
import { HAS_CAPITAL, summarise } from "./losses.ts";

const CAPITAL = /[\p{Lu}\p{Lt}]/u;
// Spreadsheets take these words for truth values, and save them in capitals and without quotes.
const TRUTH_VALUE = /^(?:TRUE|FALSE)$/;

/** The words of a list, or of the word column of any table. `path` may be FILE#NAME. */
export async function readWordList(path: string, options: ReadOptions = {}): Promise<WordList> {
  const layout = findLayout(await openTable(path, options, "words"));
  const column = findWordColumn(layout);
  const hasLowerCase = layout.sample.some((row) => !CAPITAL.test(textAt(row, column)));
  const words: string[] = [];
  const lines: number[] = [];
  // While the words ascend, none can be a repeat, and most large lists are sorted.
  let seen: Set<string> | undefined;
  const entries = readEntries(layout, column, (word, written, { line, text }) => {
    if (options.lowercaseOnly && word !== written && CAPITAL.test(written)) {
      if (!hasLowerCase || !TRUTH_VALUE.test(written) || text?.includes(`"${written}"`)) return HAS_CAPITAL;
    }
    if (!seen && words.length > 0 && word <= words[words.length - 1]) seen = new Set(words);
    if (seen && seen.size === seen.add(word).size) return undefined;
    words.push(word);
    lines.push(line);
  });
  return { words, lines, ...summarise(layout, entries, words) };
}
