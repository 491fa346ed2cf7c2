import { HAS_CAPITAL, readEntries, summarise } from "./entries.ts";
import { findLayout } from "./layout.ts";
import { openTable } from "./open.ts";
import { Spelling } from "./spelling.ts";
import type { Source } from "./table.ts";
import type { ReadOptions, WordList } from "./types.ts";
import { findWordColumn } from "./word-column.ts";

const CAPITAL = /[\p{Lu}\p{Lt}]/u;

/** The words of a list, or of the word column of any table. */
export async function readWordList(path: string, options: ReadOptions = {}): Promise<WordList> {
  const source: Source = { path, options, spelling: new Spelling(options), notes: [] };
  const layout = findLayout(source, await openTable(source), "words");
  const words: string[] = [];
  // While the words ascend, none can be a repeat, and most large lists are sorted.
  let seen: Set<string> | undefined;
  const entries = readEntries(source, layout, findWordColumn(source, layout), (word, written) => {
    if (options.lowercaseOnly && word !== written && CAPITAL.test(written)) return HAS_CAPITAL;
    if (!seen && words.length > 0 && word <= words[words.length - 1]) seen = new Set(words);
    if (!seen || seen.size < seen.add(word).size) words.push(word);
    return undefined;
  });
  return { words, ...summarise(source, layout, entries, words) };
}
