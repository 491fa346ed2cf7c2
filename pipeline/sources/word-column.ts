import { UserError } from "../errors.ts";
import type { Layout } from "./layout.ts";
import { countNameScore, findName, measureNamed, wordNameScore } from "./names.ts";
import { isMissing, isNumber } from "./numbers.ts";
import { place, quote, type Source, share, textAt } from "./table.ts";

export function columnsOf({ width }: Layout): number[] {
  return Array.from({ length: width }, (_, column) => column);
}

/** Columns for a message: by name, or by number and first value. */
export function describeColumns({ names, sample }: Layout, columns: number[]): string {
  const described = columns.slice(0, 10).map((column) => {
    if (names[column]) return quote(names[column]);
    return sample[0] ? `${column + 1} (${quote(textAt(sample[0], column))})` : `${column + 1}`;
  });
  return described.join(", ") + (columns.length > described.length ? ", …" : "");
}

/** The start of a message about a table's columns. */
export function tablePlace(source: Source, { table, header, sample }: Layout): string {
  return place(source, table, (header ?? sample[0])?.line ?? 1);
}

/** The column that a flag gives by name or by number, or -1. */
export function flaggedColumn({ names, width }: Layout, flag: string): number {
  const number = /^\d+$/.test(flag.trim()) ? Number(flag) : 0;
  return number >= 1 && number <= width ? number - 1 : findName(names, flag);
}

export function findWordColumn(source: Source, layout: Layout): number {
  const { table, sample } = layout;
  if (table.wordColumn !== undefined) return table.wordColumn;
  const used = columnsOf(layout).filter((column) => sample.some((row) => textAt(row, column) !== ""));
  if (used.length < 2) return used[0] ?? 0;

  const candidates = columnsWithWords(source, layout, used);
  const flag = source.options.wordColumn;
  if (flag === undefined) return detect(source, layout, candidates.length > 0 ? candidates : used);

  const column = flaggedColumn(layout, flag);
  const holdsNumbers = share(sample, (row) => isNumber(textAt(row, column))) > 0.5;
  const isUsable = column >= 0 && (candidates.includes(column) || !holdsNumbers || candidates.length === 0);
  if (isUsable) return column;
  // The flag applies to every file of a run, so it may be meant for another.
  const start = `${tablePlace(source, layout)}: --word-column ${quote(flag)} is no column of words here`;
  if (candidates.length === 1) {
    source.notes.push(`${start}, so read the only one, ${describeColumns(layout, candidates)}.`);
    return candidates[0];
  }
  throw new UserError(
    `${start}. The columns are ${describeColumns(layout, used)}. ` +
      "For files with different headers, list a name for each: --word-column word,lemma.",
  );
}

function columnsWithWords({ spelling }: Source, { sample }: Layout, used: number[]): number[] {
  const having = (test: (text: string) => boolean) =>
    used.filter((column) => share(sample, (row) => test(textAt(row, column))) >= 0.3);
  const words = having((text) => spelling.isWord(text) && !isMissing(text));
  // Failing that, the entries that are most like words give the most useful complaint.
  return words.length > 0 ? words : having((text) => !isMissing(text) && !isNumber(text));
}

function detect(source: Source, layout: Layout, candidates: number[]): number {
  const { names, sample } = layout;
  const nameOf = (column: number) => names[column] ?? "";
  const named = bestBy(columnsOf(layout), (column) => {
    const score = wordNameScore(nameOf(column));
    return candidates.includes(column) || isPlainName(score) ? score : 0;
  });
  const isNamed = wordNameScore(nameOf(named[0])) > 0 && named.length < layout.width;
  const unclaimed = candidates.filter(
    (column) => !countNameScore(nameOf(column)) && !measureNamed(nameOf(column)),
  );
  const rivals = isNamed ? named : unclaimed.length > 0 ? unclaimed : candidates;
  if (rivals.length === 1) return rivals[0];

  // Parts of speech and the like repeat themselves, and digit words share a length as counts do not.
  const variety = (column: number) => {
    const words = sample.map((row) => textAt(row, column)).filter((text) => source.spelling.isWord(text));
    const isUneven = words.every(isNumber) && new Set(words.map((word) => word.length)).size > 1;
    const isRowNumber = words.every((word, i) => Number(word) === Number(words[0]) + i);
    return isUneven || isRowNumber ? 0 : new Set(words).size;
  };
  const most = Math.max(...rivals.map(variety));
  const varied = rivals.filter((column) => variety(column) > most * 0.7);
  if (varied.length === 1) return varied[0];
  if (!sample.some((row) => rivals.some((column) => source.spelling.isWord(textAt(row, column)))))
    return rivals[0];
  throw new UserError(
    `${tablePlace(source, layout)}: the words could be in any of the columns ` +
      `${describeColumns(layout, varied.length > 0 ? varied : rivals)}. Choose one with --word-column.`,
  );
}

/** A column named just "word" is the one even if --alphabet does not fit it. */
const isPlainName = (score: number) => score > 2;

export function bestBy(columns: number[], score: (column: number) => number): number[] {
  const scores = columns.map(score);
  const best = Math.max(...scores);
  return columns.filter((_, i) => scores[i] === best);
}
